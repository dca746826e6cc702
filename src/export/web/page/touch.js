/* The buttons on a touch screen. A thumb holds the one that it is nearest to, so it can slide. */
/* global KEYS, clamp, get, getAll, measure, useInput */
/* exported TouchButtons */
'use strict';

const THUMB_REACH = 44; // CSS pixels beyond a button's edge

class TouchButtons {
  /** @param {Controls} controls */
  constructor(controls) {
    this.controls = controls;
    this.buttons = getAll('[data-key]');
    /** @type {Map<number, HTMLElement | undefined>} by pointer */
    this.thumbs = new Map();
    addEventListener('pointerdown', (event) => {
      if (event.pointerType === 'touch') useInput('touch');
    }, true);
    for (const id of ['touch', 'view']) {
      get(id).addEventListener('pointerdown', (event) => this.move(event));
      // These would bring up a menu or a magnifier, and take the focus.
      for (const type of ['contextmenu', 'selectstart']) get(id).addEventListener(type, (event) => event.preventDefault());
      get(id).addEventListener('touchstart', (event) => event.cancelable && event.preventDefault(), { passive: false });
    }
    addEventListener('pointermove', (event) => this.thumbs.has(event.pointerId) && this.move(event));
    addEventListener('pointerup', (event) => this.lift(event.pointerId));
    addEventListener('pointercancel', (event) => this.lift(event.pointerId));
  }

  /** @param {PointerEvent} event */
  move({ pointerId, clientX: x, clientY: y }) {
    const distances = this.buttons.map((button) => {
      const { left, right, top, bottom, width } = button.getBoundingClientRect();
      return width > 0 ? measure({ x, y }, { x: clamp(x, left, right), y: clamp(y, top, bottom) }) : Infinity;
    });
    const button = this.buttons[distances.indexOf(Math.min(...distances, THUMB_REACH))];
    this.thumbs.set(pointerId, button);
    if (button) this.controls.press(pointerId, KEYS[button.dataset.key || '']);
    else this.controls.held.delete(pointerId);
    this.light();
  }

  /** @param {number} pointer */
  lift(pointer) {
    this.thumbs.delete(pointer);
    this.controls.held.delete(pointer);
    this.light();
  }

  release() {
    this.thumbs.clear();
    this.light();
  }

  light() {
    const held = [...this.thumbs.values()];
    for (const button of this.buttons) button.classList.toggle('held', held.includes(button));
  }
}
