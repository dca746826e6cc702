/* exported Physics, TICKS_PER_SECOND, KEYS, unpack */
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
 * @property {string} data
 * @property {string} picture
 * @property {string[]} sprites the ship's first
 * @property {Item[]} objects
 */

/**
 * @typedef {object} Item an object of a level; a hazard has only a sprite and its size
 * @property {number} sprite
 * @property {string} [role]
 * @property {boolean} [required]
 * @property {boolean} [finish]
 * @property {number} [number] of a checkpoint, from 1
 * @property {number} [score]
 * @property {number} [maxSpeed] in pixels a tick; 0 is none
 * @property {number} [width] of the box that its sprite fills, if it does
 * @property {number} [height]
 */

/** @typedef {{x: number, y: number, rotation: number, alive: boolean, done: boolean, ending: boolean}} Pose as in wasm.c */

/**
 * @typedef {object} State
 * @property {number} speed
 * @property {number} fuel
 * @property {number} shield
 * @property {number} ticks
 * @property {string} outcome
 * @property {boolean} thrusting
 * @property {number} score
 * @property {Pose[]} poses the ship's, and then the objects'
 */

/**
 * @typedef {object} Exports of wasm.c
 * @property {WebAssembly.Memory} memory
 * @property {(size: number) => number} web_allocate
 * @property {(data: number) => number} web_load
 * @property {() => void} web_restart
 * @property {(keys: number) => void} web_step
 */

/** @param {string} text */
function unpack(text) {
  const packed = new Response(Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))).body;
  const unpacker = new (Reflect.get(window, 'DecompressionStream'))('deflate');
  return new Response(packed && packed.pipeThrough(unpacker)).arrayBuffer();
}

/** One level in libskrov-physics. */
class Physics {
  /**
   * @param {WebAssembly.Module} module
   * @param {Level} level
   */
  static async load(module, level) {
    const data = await unpack(level.data);
    const instance = await WebAssembly.instantiate(module);
    return new Physics(/** @type {Exports} */ (instance.exports), new Uint8Array(data), level.objects.length);
  }

  /**
   * @param {Exports} wasm
   * @param {Uint8Array} data
   * @param {number} objectCount
   */
  constructor(wasm, data, objectCount) {
    const address = wasm.web_allocate(data.length);
    new Uint8Array(wasm.memory.buffer).set(data, address);
    this.report = wasm.web_load(address);
    this.poseCount = 1 + objectCount;
    this.wasm = wasm;
    this.restart();
  }

  restart() {
    this.wasm.web_restart();
  }

  /** @param {number} keys */
  step(keys) {
    this.wasm.web_step(keys);
  }

  /** @returns {State} */
  read() {
    const report = new Float32Array(this.wasm.memory.buffer, this.report);
    const [speed, fuel, shield, ticks, outcome, thrusting] = report;
    const score = new Int32Array(this.wasm.memory.buffer, this.report)[6];
    const poses = Array.from({ length: this.poseCount }, (_, i) => {
      const [x, y, rotation, alive, done, ending] = report.subarray(7 + 6 * i);
      return { x, y, rotation, alive: alive > 0, done: done > 0, ending: ending > 0 };
    });
    const outcomes = ['flying', 'landed', 'crashed', 'timeout', 'lost'];
    return { speed, fuel, shield, ticks, outcome: outcomes[outcome], thrusting: thrusting > 0, score, poses };
  }
}
