/* One try at a level, from the first key to its end. */
/* global Hope, TICKS_PER_SECOND, addTick, newFlightId */
/* exported Attempt, LONGEST_FRAME */
'use strict';

const LONGEST_FRAME = 0.25; // seconds; after a longer stall the flight goes on from where it was
const LONGEST_FLIGHT = 1000000; // ticks, as in a replay

class Attempt {
  /**
   * @param {Level} level
   * @param {Physics} physics
   * @param {Survey} survey
   * @param {() => void} onTick
   */
  constructor(level, physics, survey, onTick) {
    physics.restart();
    this.level = level;
    this.physics = physics;
    this.onTick = onTick;
    this.hope = new Hope(level, physics, survey);
    this.now = physics.read();
    this.before = this.now;
    /** @type {Runs} */
    this.runs = [];
    this.keys = 0;
    this.due = 0; // ticks that the clock is ahead
    this.hasBegun = false;
    /** The physics' outcome, or why there was no hope; nothing while it goes on. */
    this.ending = '';
    this.isLogged = false;
    this.id = newFlightId();
  }

  /** How far the display is from the last tick but one to the last. */
  get share() {
    return this.ending ? 1 : this.due;
  }

  /**
   * @param {number} seconds
   * @param {Pick<Controls, 'peek' | 'take'>} controls
   */
  advance(seconds, controls) {
    if (this.ending || !(this.hasBegun || controls.peek())) {
      controls.take();
      return;
    }
    this.hasBegun = true;
    for (this.due += Math.min(seconds, LONGEST_FRAME) * TICKS_PER_SECOND; this.due >= 1 && !this.ending; this.due--) this.tick(controls.take());
  }

  /** @param {number} keys */
  tick(keys) {
    this.hasBegun = true;
    this.keys = keys;
    addTick(this.runs, keys);
    this.physics.step(keys);
    this.before = this.now;
    this.now = this.physics.read();
    if (this.now.outcome !== 'flying') this.ending = this.now.outcome;
    else this.ending = this.now.ticks >= LONGEST_FLIGHT ? 'timeout' : this.hope.judge(this.now);
    this.onTick();
  }

  /** @returns {Flight} with the physics' own outcome, which the editor checks */
  toFlight() {
    const { id, level: { name, hash }, now: { outcome, ticks, score }, runs } = this;
    return { id, level: name, hash, outcome, ticks, score, runs };
  }

  /** @returns {Flight[]} this one, unless it is in the log or has not begun */
  listUnlogged() {
    return this.isLogged || this.runs.length === 0 ? [] : [this.toFlight()];
  }

  /** @param {FlightLog} log */
  logOnce(log) {
    for (const flight of this.listUnlogged()) log.add(flight);
    this.isLogged = true;
  }
}
