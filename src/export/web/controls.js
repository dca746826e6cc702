/* global KEYS */
/* exported Controls */
'use strict';

/** @type {Record<string, number>} by the key's place, so that any layout works */
const KEY_CODES = {
  KeyW: KEYS.W, KeyA: KEYS.A, KeyS: KEYS.S, KeyD: KEYS.D,
  ArrowUp: KEYS.W, ArrowLeft: KEYS.A, ArrowDown: KEYS.S, ArrowRight: KEYS.D,
};

/** The buttons of the standard gamepad: A, the right trigger, and the directional pad. */
const PAD_BUTTONS = [[0, KEYS.W], [7, KEYS.W], [12, KEYS.W], [13, KEYS.S], [14, KEYS.A], [15, KEYS.D]];
/** @type {[number, Command][]} */
const PAD_COMMANDS = [[1, 'restart'], [8, 'restart'], [9, 'next']];

/** @typedef {'restart' | 'next' | 'pause'} Command */

function listPads() {
  try {
    return navigator.getGamepads();
  } catch {
    return []; // The browser has none, or the page's frame may not use them.
  }
}

/** The keyboard, the touch buttons and any gamepad, as one set of SkrovKeys. */
class Controls {
  /** @param {(command: Command) => void} obey */
  constructor(obey) {
    /** @type {Map<string | number, number>} by key code or pointer */
    this.held = new Map();
    /** A tap that is over before the next tick still counts for that tick. */
    this.tapped = 0;
    /** @type {Command | undefined} */
    this.padCommand = undefined;
    this.obey = obey;
    addEventListener('keydown', (event) => this.onKey(event));
    addEventListener('keyup', (event) => this.held.delete(event.code));
    addEventListener('pointerup', (event) => this.held.delete(event.pointerId));
    addEventListener('pointercancel', (event) => this.held.delete(event.pointerId));
    addEventListener('blur', () => {
      this.held.clear();
      obey('pause');
    });
    for (const button of document.querySelectorAll('[data-key]')) {
      const key = KEYS[button.getAttribute('data-key') || ''];
      button.addEventListener('pointerdown', (event) => this.press(/** @type {PointerEvent} */ (event).pointerId, key));
      button.addEventListener('contextmenu', (event) => event.preventDefault());
    }
  }

  /**
   * @param {string | number} source
   * @param {number} key
   */
  press(source, key) {
    this.held.set(source, key);
    this.tapped |= key;
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    if (event.code in KEY_CODES) {
      event.preventDefault();
      this.press(event.code, KEY_CODES[event.code]);
    } else if (event.code === 'KeyR' && !event.repeat) {
      this.obey('restart');
    } else if (event.code === 'KeyP' || event.key === 'Escape') {
      this.obey('pause');
    } else if (event.key === 'Enter' && event.target === document.body) {
      this.obey('next');
    }
  }

  /** @param {boolean} drifts whether the stick pushes up and down too */
  readPads(drifts) {
    let keys = 0;
    /** @type {Command | undefined} */
    let command;
    for (const pad of listPads()) {
      if (!pad) continue;
      const isDown = (/** @type {number} */ index) => index < pad.buttons.length && pad.buttons[index].pressed;
      const [x, y] = pad.axes;
      for (const [index, key] of PAD_BUTTONS) keys |= isDown(index) ? key : 0;
      for (const [index, name] of PAD_COMMANDS) command = isDown(index) ? name : command;
      if (Math.abs(x) > 0.4) keys |= x < 0 ? KEYS.A : KEYS.D;
      if (Math.abs(y) > 0.4 && drifts) keys |= y < 0 ? KEYS.W : KEYS.S;
    }
    this.held.set('pads', keys);
    if (command && command !== this.padCommand) this.obey(command);
    this.padCommand = command;
  }

  peek() {
    return [...this.held.values()].reduce((all, key) => all | key, this.tapped);
  }

  /** The keys for one tick. */
  take() {
    const keys = this.peek();
    this.tapped = 0;
    return keys;
  }
}
