/* What part of the level the screen shows. */
/* global REDUCED_MOTION, clamp, measureToBox */
/* exported Camera */
'use strict';

const LEAD_TICKS = 40; // the camera looks at where the ship will be by then
const LONGEST_LEAD = 0.22; // of the screen
const EASING = 3; // per second

class Camera {
  /**
   * @param {Level} level
   * @param {Box} bounds
   * @param {number} shipRadius
   */
  constructor(level, bounds, shipRadius) {
    this.level = level;
    this.bounds = bounds;
    this.shipRadius = shipRadius;
    /** The level's pixel in the middle of the screen. */
    this.centre = { x: 0, y: 0 };
    /** From the ship to the centre. */
    this.lead = { x: 0, y: 0 };
    /** Above 1 it shows more than a player may see. */
    this.wide = 1;
    /** In CSS pixels. The gauges cover `top`, and the touch buttons `bottom`. */
    this.screen = { width: 1, height: 1, top: 0, bottom: 0 };
    this.usualZoom = 1;
  }

  /**
   * Fills any screen, with about as much of the level as the game's own view has.
   * @param {Camera['screen']} screen
   */
  fit(screen) {
    const { width, height } = screen;
    const [across, down] = this.level.view;
    const zoom = Math.min(Math.sqrt(width * height / (across * down)), width / (0.7 * across), height / down);
    const covering = Math.max(width / this.bounds.right, height / this.bounds.bottom);
    this.usualZoom = covering < 1.25 * zoom ? Math.max(zoom, covering) : zoom;
    this.screen = screen;
  }

  /** CSS pixels to one of the level's. */
  get zoom() {
    return this.usualZoom / this.wide;
  }

  /**
   * @param {number} share of the screen, about its middle
   * @returns {Box}
   */
  getView(share = 1) {
    const { x, y } = this.centre;
    const [across, down] = [this.screen.width, this.screen.height].map((side) => side / this.zoom / 2 * share);
    return { left: x - across, top: y - down, right: x + across, bottom: y + down };
  }

  /** @param {Point} point */
  toScreen({ x, y }) {
    return { x: (x - this.centre.x) * this.zoom + this.screen.width / 2, y: (y - this.centre.y) * this.zoom + this.screen.height / 2 };
  }

  /**
   * The centre for looking at `aim`. It stays inside the level, but for what it takes to keep
   * `subject` clear of the screen's edges, the gauges and the buttons.
   * @param {Point} subject
   * @param {Point} aim
   */
  frame(subject, aim = subject) {
    const { zoom, screen: { width, height, top, bottom }, bounds } = this;
    const [across, down] = [width / zoom / 2, height / zoom / 2];
    const hold = (/** @type {number} */ at, /** @type {number} */ half, /** @type {number} */ side) =>
      (2 * half >= side ? side / 2 : clamp(at, half, side - half));
    const isOutside = measureToBox(subject, bounds);
    const room = Math.min(this.shipRadius + 6 + isOutside / 2, down / 2);
    return {
      x: clamp(hold(aim.x, across, bounds.right), subject.x + room - across, subject.x - room + across),
      y: clamp(hold(aim.y, down, bounds.bottom), subject.y + room + bottom / zoom - down, subject.y - room - top / zoom + down),
    };
  }

  /**
   * @param {Point} ship
   * @param {Point} velocity
   * @param {number} seconds
   */
  follow(ship, velocity, seconds) {
    const { width, height } = this.screen;
    const share = REDUCED_MOTION.matches ? 0 : 1 - Math.exp(-EASING * seconds);
    const [across, down] = [width, height].map((side) => LONGEST_LEAD * side / this.zoom);
    this.lead.x += (clamp(velocity.x * LEAD_TICKS, -across, across) - this.lead.x) * share;
    this.lead.y += (clamp(velocity.y * LEAD_TICKS, -down, down) - this.lead.y) * share;
    this.wide = 1;
    this.centre = this.frame(ship, { x: ship.x + this.lead.x, y: ship.y + this.lead.y });
  }

  /**
   * Moves only as far as it takes for the card with the result to leave the ship in sight.
   * @param {Point} ship
   * @param {DOMRect} card
   * @param {number} seconds
   */
  makeRoom(ship, card, seconds) {
    const share = REDUCED_MOTION.matches ? 1 : 1 - Math.exp(-2 * EASING * seconds);
    const at = this.toScreen(ship);
    const room = 1.6 * this.shipRadius * this.zoom;
    /** @type {(place: number, start: number, end: number, side: number) => number} */
    const findOverlap = (place, start, end, side) => (start < side - end ? Math.min(place - end - room, 0) : Math.max(place - start + room, 0));
    const { width, height } = this.screen;
    if (width > height) this.centre.x += findOverlap(at.x, card.left, card.right, width) / this.zoom * share;
    else this.centre.y += findOverlap(at.y, card.top, card.bottom, height) / this.zoom * share;
  }

  /**
   * Drifts to and fro over the level, behind a menu.
   * @param {number} seconds since the page opened
   */
  wander(seconds) {
    const { right, bottom } = this.bounds;
    const { width, height } = this.screen;
    const time = REDUCED_MOTION.matches ? 0 : seconds;
    this.wide = Math.min(1.25, right * this.usualZoom / width, bottom * this.usualZoom / height);
    const [across, down] = [right - width / this.zoom, bottom - height / this.zoom];
    const swing = (/** @type {number} */ span, /** @type {number} */ pace) => span / 2 * Math.sin(time * pace / (span + 200));
    this.centre = { x: right / 2 + swing(across, 40), y: bottom / 2 + swing(down, 17) };
  }
}
