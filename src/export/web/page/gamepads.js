/* Gamepads, with the editor's buttons: see input/gamepads-sdl.c. */
/* global KEYS, tryTo, useInput */
/* exported Gamepads */
'use strict';

/** @type {Record<number, string>} the standard gamepad's A, B, Y, right trigger, Start and directional pad */
const PAD_BUTTONS = { 0: 'confirm', 1: 'cancel', 3: 'restart', 7: 'trigger', 9: 'pause', 12: 'up', 13: 'down', 14: 'left', 15: 'right' };
const STICK_DIRECTIONS = [['left', 'right'], ['stickUp', 'down']];
const IDLE_READS = 6; // until there is a gamepad, only one read in so many asks for them
const STICK_THRESHOLD = 0.4;
const TRIGGER_THRESHOLD = 0.25;

class Gamepads {
  /** @param {(command: string) => void} obey */
  constructor(obey) {
    this.obey = obey;
    /** @type {Set<string>} what was down at the last read */
    this.down = new Set();
    /** @type {Set<string>} what is down, but not for steering */
    this.spent = new Set();
    /** @type {Map<string, {isUsed: boolean, centred: boolean[]}>} */
    this.devices = new Map();
    this.reads = 0;
    addEventListener('gamepaddisconnected', () => obey('interrupt'));
  }

  /**
   * Pedals and throttles rest off centre. So an axis counts only once it has been seen at its
   * centre, and on an unknown device only after a button has been pressed.
   * @param {Gamepad} pad
   * @returns {string[]}
   */
  listDown(pad) {
    const name = `${pad.index} ${pad.id}`;
    const device = this.devices.get(name) || { isUsed: pad.mapping === 'standard', centred: [] };
    this.devices.set(name, device);
    const down = pad.buttons.flatMap(({ pressed, value }, i) => ((pressed || value > TRIGGER_THRESHOLD) && PAD_BUTTONS[i]) || []);
    if (down.length > 0) device.isUsed = true;
    pad.axes.slice(0, 2).forEach((value, axis) => {
      if (Math.abs(value) <= STICK_THRESHOLD) device.centred[axis] = true;
      else if (device.centred[axis] && device.isUsed) down.push(STICK_DIRECTIONS[axis][value < 0 ? 0 : 1]);
    });
    return down;
  }

  release() {
    this.spent = new Set(this.down);
  }

  /**
   * Obeys what has been pressed, and returns the SkrovKeys that are held.
   * @param {boolean} drifts whether the stick pushes up and down too
   */
  read(drifts) {
    if (this.devices.size === 0 && this.reads++ % IDLE_READS !== 0) return 0;
    const before = this.down;
    // A browser may have none, and a frame may not be allowed them.
    const pads = tryTo(() => [...navigator.getGamepads()]) || [];
    this.down = new Set(pads.flatMap((pad) => (pad ? this.listDown(pad) : [])));
    for (const control of [...this.down].filter((each) => !before.has(each))) {
      useInput('pad');
      this.spent.delete(control);
      if (control !== 'trigger') this.obey(control === 'stickUp' ? 'up' : control);
    }
    const holds = (/** @type {string} */ control) => this.down.has(control) && !this.spent.has(control);
    const thrusts = ['confirm', 'trigger', 'up'].some(holds) || (drifts && holds('stickUp'));
    return (thrusts ? KEYS.W : 0) | (holds('left') ? KEYS.A : 0) | (holds('down') ? KEYS.S : 0) | (holds('right') ? KEYS.D : 0);
  }
}
