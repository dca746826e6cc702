/* Ends a flight that can no longer land, which the physics would let go on. */
/* global measure, measureToBox */
/* exported Hope */
'use strict';

const STILL_DISTANCE = 6; // pixels
const STILL_ANGLE = 0.35; // radians
const STRANDED_TICKS = 90; // of lying still with no fuel
const ADRIFT_TICKS = 360; // of moving with none
const COAST_TICKS = 1800; // that are looked ahead before either
const OVERTURNED_WARNING_TICKS = 45;
const OVERTURNED_TICKS = 240;
const OUTSIDE_WARNING = 40; // pixels

class Hope {
  /**
   * @param {Level} level
   * @param {Physics} physics
   * @param {Survey} survey
   */
  constructor(level, physics, survey) {
    this.level = level;
    this.physics = physics;
    this.survey = survey;
    /** Where the ship has been since that tick. */
    this.rest = { x: Infinity, y: Infinity, rotation: 0, ticks: 0 };
    this.lastTouch = -Infinity;
    this.lastFuel = 0;
    this.outside = 0;
    /** The key of a text that says what is going wrong. */
    this.warning = '';
  }

  /**
   * Called on every tick.
   * @param {State} state
   * @returns {string} why the flight is over, or nothing
   */
  judge({ poses: [ship], ticks, fuel, touching }) {
    const { gravity, drifts, view } = this.level;
    if (measure(ship, this.rest) > STILL_DISTANCE || Math.abs(ship.rotation - this.rest.rotation) > STILL_ANGLE) this.rest = { ...ship, ticks };
    if (touching) this.lastTouch = ticks;
    if (fuel > 0) this.lastFuel = ticks;
    const [still, dry] = [ticks - this.rest.ticks, ticks - this.lastFuel];
    // The engine would only press it to the ground.
    const isOverturned = !drifts && gravity !== 0 && Math.cos(ship.rotation) * Math.sign(gravity) < 0.2 && ticks - this.lastTouch < STRANDED_TICKS;
    const wasOutside = this.outside;
    this.outside = measureToBox(ship, this.survey.bounds);

    this.warning = '';
    if (isOverturned && still > OVERTURNED_WARNING_TICKS) this.warning = 'overturnedWarning';
    if (this.outside > OUTSIDE_WARNING) this.warning = 'outsideWarning';
    if (dry > 0) this.warning = 'noFuel';

    if (this.outside > Math.max(...view) && this.outside > wasOutside) return dry > 0 ? 'noFuel' : 'outside';
    const isStranded = dry > ADRIFT_TICKS || Math.min(dry, still) > STRANDED_TICKS;
    if (isStranded && ticks % STRANDED_TICKS === 0 && !this.physics.coastsToSafety(COAST_TICKS)) return 'noFuel';
    return isOverturned && still > OVERTURNED_TICKS ? 'overturned' : '';
  }
}
