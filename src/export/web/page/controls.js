/* The keyboard, and what it has in common with the touch buttons and the gamepads. */
/* global Gamepads, KEYS, TouchButtons */
/* exported Controls, useInput */
'use strict';

/** @type {Record<string, string>} by the key's place, so that any layout works */
const STEERING_CODES = { KeyW: 'W', KeyA: 'A', KeyS: 'S', KeyD: 'D', ArrowUp: 'W', ArrowLeft: 'A', ArrowDown: 'S', ArrowRight: 'D' };
/** @type {Record<string, string>} by what is printed on the key */
const KEY_COMMANDS = { r: 'restart', p: 'pause', m: 'mute', f: 'fullscreen', Escape: 'back', Enter: 'confirm' };
/** @type {Record<string, string>} */
const DIRECTIONS = { W: 'up', A: 'left', S: 'down', D: 'right' };

/** @param {'keys' | 'touch' | 'pad'} input what the page's words and buttons are for */
function useInput(input) {
  if (document.body.dataset.input !== input) document.body.dataset.input = input;
}

/** Every source of input, as one set of SkrovKeys and as commands. */
class Controls {
  /** @param {(command: string) => void} obey */
  constructor(obey) {
    /** @type {Map<string | number, number>} by key code or pointer */
    this.held = new Map();
    /** A tap that is over before the next tick still counts for that tick. */
    this.tapped = 0;
    /** Whether the ship is pushed in four directions. Otherwise "down" is no key at all. */
    this.drifts = false;
    this.obey = obey;
    this.gamepads = new Gamepads(obey);
    this.touch = new TouchButtons(this);
    useInput(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys');
    addEventListener('keydown', (event) => this.onKey(event));
    // A Mac reports no release of a key while Cmd is down.
    addEventListener('keyup', (event) => (event.key === 'Meta' ? this.held.clear() : this.held.delete(event.code)));
    addEventListener('blur', () => this.leave());
    document.addEventListener('visibilitychange', () => this.leave());
  }

  leave() {
    this.release();
    this.obey('interrupt');
  }

  /** What is down now counts only once it is pressed again. */
  release() {
    this.held.clear();
    this.tapped = 0;
    this.gamepads.release();
    this.touch.release();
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
    if (event.metaKey) this.held.clear();
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    const isTyping = event.target instanceof HTMLTextAreaElement;
    const steering = STEERING_CODES[event.code];
    const letter = /^[a-z]$/i.test(event.key) ? event.key : event.code.replace('Key', '');
    const command = KEY_COMMANDS[event.key] || KEY_COMMANDS[letter.toLowerCase()];
    if (isTyping && command !== 'back' && command !== 'confirm') return;
    if (!isTyping) useInput('keys');
    if (steering || command) event.preventDefault();
    if (steering) {
      this.press(event.code, KEYS[steering]);
      // A key that is still down from the flight must not wander through a menu.
      if (!event.repeat) this.obey(DIRECTIONS[steering]);
    } else if (command && !event.repeat) {
      this.obey(command);
    } else if (event.code === 'Space' && event.target === document.body) {
      event.preventDefault(); // It would scroll the page round a frame.
    }
  }

  poll() {
    this.held.set('pads', this.gamepads.read(this.drifts));
  }

  peek() {
    const keys = [...this.held.values()].reduce((all, key) => all | key, this.tapped);
    return this.drifts ? keys : keys & ~KEYS.S;
  }

  /** The keys for one tick. */
  take() {
    const keys = this.peek();
    this.tapped = 0;
    return keys;
  }
}
