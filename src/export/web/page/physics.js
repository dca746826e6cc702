/* A level's data, and its flights in WebAssembly. */
/* global SOUNDS, inflate */
/* exported GOAL_WAYPOINT, KEYS, Physics, TICKS_PER_SECOND, instantiate */
'use strict';

const TICKS_PER_SECOND = 60;
/** @type {Record<string, number>} the bits of SkrovKeys */
const KEYS = { W: 1, A: 2, S: 4, D: 8 };

/**
 * @typedef {object} Level as formats/web.c writes it
 * @property {string} name
 * @property {string} title
 * @property {string} hash
 * @property {[number, number]} view
 * @property {number[]} medals in ticks, the best first; 0 where there is none
 * @property {boolean} drifts
 * @property {number} timeLimit
 * @property {number} gravity
 * @property {boolean} burnsFuel
 * @property {[number, number]} spawn
 * @property {number} [designerTicks] the time to beat
 * @property {string} [designerKeys] and its replay, deflated
 * @property {string} data
 * @property {string} picture
 * @property {string[]} sprites the ship's first
 * @property {Item[]} objects
 */

/**
 * @typedef {object} Item an object of a level; a hazard has no role
 * @property {number} sprite
 * @property {string} [role]
 * @property {boolean} [required]
 * @property {boolean} [finish]
 * @property {number} [number] of a checkpoint, from 1
 * @property {number} [score]
 * @property {number} [maxSpeed] in pixels a tick; 0 is none
 * @property {boolean} [harms]
 * @property {boolean} [heals]
 * @property {boolean} [refuels]
 * @property {number} [ticks] for which a switch holds its doors open; 0 is for good
 * @property {boolean} [cycles] whether a door opens by itself
 * @property {number} [width] of the box that its sprite fills, if it does
 * @property {number} [height]
 */

/** @typedef {{x: number, y: number, rotation: number, alive: boolean, done: boolean, ending: boolean}} Pose as in wasm.c */

/** @typedef {ReturnType<Physics['read']>} State */

/**
 * @typedef {object} Exports of wasm.c
 * @property {WebAssembly.Memory} memory
 * @property {(size: number) => number} web_allocate
 * @property {(data: number) => number} web_load
 * @property {() => void} web_restart
 * @property {(keys: number) => number} web_step
 * @property {() => number} web_report
 * @property {(ticks: number) => number} web_coasts_to_safety
 * @property {(sound: number) => number} web_count_samples
 * @property {(sound: number) => number} web_render_sound
 */

const OUTCOMES = ['flying', 'landed', 'crashed', 'timeout', 'lost'];
/** SkrovTouchdownFault */
const FAULTS = ['', 'notGoal', 'early', 'fast', 'tilted', 'fastAndTilted'];
const GOAL_WAYPOINT = -1;
const POSE_FLOATS = 6;

/** @param {WebAssembly.Module} module */
async function instantiate(module) {
  return /** @type {Exports} */ ((await WebAssembly.instantiate(module)).exports);
}

/** One level in libskrov-physics. */
class Physics {
  /**
   * @param {WebAssembly.Module} module
   * @param {Level} level
   */
  static async load(module, level) {
    const data = await new Response(inflate(level.data)).arrayBuffer();
    return new Physics(await instantiate(module), new Uint8Array(data), level.objects.length);
  }

  /**
   * @param {Exports} wasm
   * @param {Uint8Array} data
   * @param {number} objectCount
   */
  constructor(wasm, data, objectCount) {
    const address = wasm.web_allocate(data.length);
    new Uint8Array(wasm.memory.buffer).set(data, address);
    const survey = wasm.web_load(address);
    // Nothing is allocated from here on, so the memory stays where it is.
    this.survey = new Uint8Array(wasm.memory.buffer, survey);
    this.floats = new Float32Array(wasm.memory.buffer);
    this.poseCount = 1 + objectCount;
    this.wasm = wasm;
    this.restart();
  }

  restart() {
    this.wasm.web_restart();
  }

  /**
   * @param {number} keys
   * @returns {Pose} the ship's
   */
  step(keys) {
    return this.readPose(this.wasm.web_step(keys) / Float32Array.BYTES_PER_ELEMENT);
  }

  /** @param {number} at */
  readPose(at) {
    const [x, y, rotation, alive, done, ending] = this.floats.subarray(at, at + POSE_FLOATS);
    return { x, y, rotation, alive: alive > 0, done: done > 0, ending: ending > 0 };
  }

  /** Reads a Report, field by field. */
  read() {
    const address = this.wasm.web_report();
    let at = address / Float32Array.BYTES_PER_ELEMENT + 1;
    const next = () => this.floats[at++];
    const nextPoint = () => ({ x: next(), y: next() });
    return {
      score: new Int32Array(this.floats.buffer, address, 1)[0],
      outcome: OUTCOMES[next()], ticks: next(), fuel: next(), shield: next(), thrusting: next() > 0, touching: next() > 0, missing: next(),
      velocity: nextPoint(),
      speed: next(), speedLimit: next(), tilt: next(), tiltLimit: next(), upright: next() > 0,
      touchdown: { fault: FAULTS[next()], speed: next(), tilt: next() },
      refused: next(),
      waypoint: { object: next(), ...nextPoint() },
      contact: nextPoint(),
      /** how loud each sound is to be played, by its name */
      cues: Object.fromEntries(SOUNDS.map((name) => [name, next()])),
      /** the ship's, and then the objects' */
      poses: Array.from({ length: this.poseCount }, (_, i) => this.readPose(at + POSE_FLOATS * i)),
    };
  }

  /**
   * Flies a whole replay, and starts afresh.
   * @param {Runs} runs
   * @returns {Pose[] | undefined} the ship's at each tick, if it lands
   */
  flyLanding(runs) {
    this.restart();
    const track = [this.read().poses[0]];
    for (const [count, keys] of runs) {
      for (let i = 0; i < count; i++) track.push(this.step(keys));
    }
    const { outcome, ticks } = this.read();
    this.restart();
    return outcome === 'landed' ? track.slice(0, ticks + 1) : undefined;
  }

  /** @param {number} ticks */
  coastsToSafety(ticks) {
    return this.wasm.web_coasts_to_safety(ticks) !== 0;
  }
}
