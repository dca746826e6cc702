/* Flights as text, and the log of them that the browser keeps. */
/* global KEYS, LEVELS, findMedal, tryTo */
/* exported FlightLog, addTick, formatFlight, newFlightId */
'use strict';

/** @typedef {[number, number][]} Runs each a number of ticks, and the keys that were held for them */

/**
 * @typedef {object} Flight
 * @property {string} [id] sorts by age; the first release gave none
 * @property {string} level
 * @property {string} hash
 * @property {string} outcome
 * @property {number} ticks
 * @property {number} [score]
 * @property {Runs} runs
 */

/** @typedef {{best: Flight | undefined, medal: string | undefined, score: number}} Standing the fastest landing, and the highest score */

/**
 * @param {Runs} runs
 * @param {number} keys
 */
function addTick(runs, keys) {
  const last = runs[runs.length - 1];
  if (last && last[1] === keys) last[0]++;
  else runs.push([1, keys]);
}

/** @param {Flight} flight */
function formatFlight({ id, level, hash, outcome, ticks, runs }) {
  const spell = (/** @type {number} */ keys) => Object.keys(KEYS).filter((name) => keys & KEYS[name]).join('') || '-';
  const lines = runs.map(([count, keys]) => `${count} ${spell(keys)}\n`);
  return `# level: ${level}\n# hash: ${hash}\n# outcome: ${outcome}\n# ticks: ${ticks}\n${id ? `# id: ${id}\n` : ''}${lines.join('')}`;
}

function newFlightId() {
  return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 10)}`;
}

/**
 * Every attempt at the page's levels. They outlast the page where the browser allows. Each is stored
 * under a key of its own, so that two tabs never write over each other's.
 */
class FlightLog {
  /** @param {Level[]} levels */
  constructor(levels) {
    this.prefixes = levels.map(({ hash }) => `skrov-${hash}`);
    /** @type {Map<string, Flight[]>} by their keys; the first release kept a level's under one */
    this.flights = new Map();
    this.isKept = true;
    this.store('skrov', []);
    this.recall();
    addEventListener('storage', () => this.recall());
  }

  /** Takes in what other tabs have stored. */
  recall() {
    for (const key of tryTo(() => Object.keys(localStorage)) || []) {
      if (this.flights.has(key) || !this.prefixes.some((prefix) => key.startsWith(prefix))) continue;
      try {
        const flights = JSON.parse(localStorage.getItem(key) || '');
        this.flights.set(key, flights.filter((/** @type {Flight} */ { runs }) => Array.isArray(runs)));
      } catch {
        // Another page's, or damaged.
      }
    }
  }

  /**
   * @param {string} key
   * @param {Flight[]} flights
   */
  store(key, flights) {
    try {
      localStorage.setItem(key, JSON.stringify(flights));
    } catch {
      this.isKept = false; // The storage is full or forbidden.
    }
  }

  /** @param {Flight} flight */
  add(flight) {
    const key = `skrov-${flight.hash}-${flight.id}`;
    this.flights.set(key, [flight]);
    this.store(key, [flight]);
  }

  get isEmpty() {
    return this.flights.size === 0;
  }

  list() {
    this.recall();
    return [...this.flights.keys()].sort().flatMap((key) => this.flights.get(key) || []);
  }

  /** @returns {Standing[]} for each level */
  rank() {
    const landings = this.list().filter(({ outcome }) => outcome === 'landed').sort((a, b) => a.ticks - b.ticks);
    return LEVELS.map((level) => {
      const own = landings.filter(({ hash }) => hash === level.hash);
      const [best] = own;
      return { best, medal: best && findMedal(level, best.ticks), score: own.reduce((most, { score }) => Math.max(most, score || 0), 0) };
    });
  }

  /** @param {Flight[]} underWay */
  format(underWay) {
    return [...this.list(), ...underWay].map(formatFlight).join('---\n');
  }
}
