/* Introduces each kind of thing when it first comes into view. */
/* global FEATURES, findTop, measureToBox, say */
/* exported Hints, nameHint */
'use strict';

const HINT_SECONDS = 4.5;
const LOOK_SECONDS = 0.3; // between two looks for something new
const READ_SECONDS = 1.5; // a hint that went out of view sooner is given again
/** @type {Set<string>} the keys of the texts that have been shown */
const INTRODUCED = new Set();

/** @typedef {{text: string, place: Point, radius: number}} Callout */

/**
 * @param {Item} item
 * @returns {string} the key of its text, or nothing
 */
function nameHint({ role, required, finish, maxSpeed, harms, heals, refuels, cycles, ticks, score }) {
  if (role === 'door') return cycles ? 'hintCyclingDoor' : 'hintDoor';
  if (role === 'switch') return ticks ? 'hintTimedSwitch' : 'hintSwitch';
  if (role === 'checkpoint') return finish ? 'hintFinish' : 'hintCheckpoint';
  if (role === 'bonus') return 'hintBonus';
  if (maxSpeed) return 'hintRescue';
  if (required) return 'hintPickup';
  return (refuels && 'hintFuelCan') || (heals && 'hintHealing') || (harms && 'hintHazard') || (score && 'hintExtra') || '';
}

/** @type {Record<string, string>} by the names in FEATURES */
const TERRAIN_HINTS = { fuel: 'hintFuel', repair: 'hintRepair', drain: 'hintDrain', current: 'hintCurrent', medium: 'hintMedium' };

class Hints {
  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    this.keys = stage.level.objects.map(nameHint);
    /** @type {{key: string, object: number, place: Point} | undefined} */
    this.shown = undefined;
    this.age = 0;
    /** @type {Box} the part of the screen that is under the map */
    this.covered = { left: 0, top: 0, right: 0, bottom: 0 };
  }

  /** @param {Pose[]} poses */
  findNew([ship, ...objects]) {
    const { survey, camera } = this.stage;
    const view = { ...camera.getView(0.85), top: camera.getView().top + (camera.screen.top + 20) / camera.zoom };
    const isSeen = (/** @type {Point} */ place) => measureToBox(place, view) === 0 && measureToBox(camera.toScreen(place), this.covered) > 0;
    const object = this.keys.findIndex((key, i) => key && !INTRODUCED.has(key) && objects[i].alive && isSeen(objects[i]));
    if (object >= 0) return { key: this.keys[object], object, place: objects[object] };
    for (const [feature, key] of Object.entries(TERRAIN_HINTS).filter(([, each]) => !INTRODUCED.has(each))) {
      const place = survey.findNearest(FEATURES[feature], view, ship);
      const pad = place && feature === 'fuel' && survey.fuelPads.find((box) => measureToBox(place, box) === 0);
      if (place && isSeen(place)) return { key, object, place: pad && isSeen(findTop(pad)) ? findTop(pad) : place };
    }
    return undefined;
  }

  /**
   * @param {number} seconds
   * @param {Pose[]} poses
   * @returns {Callout | undefined}
   */
  advance(seconds, poses) {
    this.age += seconds;
    if (!this.shown && this.age > LOOK_SECONDS) {
      this.shown = this.findNew(poses);
      this.age = 0;
    }
    if (!this.shown) return undefined;
    const { key, object } = this.shown;
    const place = object >= 0 ? poses[object + 1] : { ...this.shown.place, alive: true };
    if (this.age > READ_SECONDS) INTRODUCED.add(key);
    if (this.age < HINT_SECONDS && place.alive && measureToBox(place, this.stage.camera.getView()) === 0) {
      return { text: say(key), place, radius: object >= 0 ? Math.min(this.stage.scenery.getSize(object).height / 2, 30) : 2 };
    }
    this.shown = undefined;
    this.age = 0;
    return undefined;
  }
}
