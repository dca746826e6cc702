/* global KEYS */
/* exported FlightLog, addTick */
'use strict';

/**
 * @typedef {object} Flight
 * @property {string} level
 * @property {string} hash
 * @property {string} outcome
 * @property {number} ticks
 * @property {[number, number][]} runs a number of ticks, and the keys that were held for them
 */

/**
 * @param {Flight['runs']} runs
 * @param {number} keys
 */
function addTick(runs, keys) {
  const last = runs[runs.length - 1];
  if (last && last[1] === keys) last[0]++;
  else runs.push([1, keys]);
}

/** @param {Flight} flight */
function formatFlight({ level, hash, outcome, ticks, runs }) {
  const spell = (/** @type {number} */ keys) => Object.keys(KEYS).filter((name) => keys & KEYS[name]).join('') || '-';
  const lines = runs.map(([count, keys]) => `${count} ${spell(keys)}\n`);
  return `# level: ${level}\n# hash: ${hash}\n# outcome: ${outcome}\n# ticks: ${ticks}\n${lines.join('')}`;
}

/** Every attempt at the page's levels. They outlast the page where the browser allows. */
class FlightLog {
  /** @param {Level[]} levels */
  constructor(levels) {
    /** @type {Map<string, Flight[]>} */
    this.byHash = new Map(levels.map(({ hash }) => [hash, FlightLog.recall(hash)]));
  }

  /**
   * @param {string} hash
   * @returns {Flight[]}
   */
  static recall(hash) {
    try {
      return JSON.parse(localStorage.getItem(`skrov-${hash}`) || '[]');
    } catch {
      return [];
    }
  }

  /** @param {Flight} flight */
  add(flight) {
    const flights = this.byHash.get(flight.hash) || [];
    flights.push(flight);
    try {
      localStorage.setItem(`skrov-${flight.hash}`, JSON.stringify(flights));
    } catch {
      // The storage is full or forbidden, so they last only as long as the page.
    }
  }

  /**
   * @param {string} hash
   * @returns {Flight | undefined}
   */
  findBest(hash) {
    return (this.byHash.get(hash) || []).filter(({ outcome }) => outcome === 'landed').sort((a, b) => a.ticks - b.ticks)[0];
  }

  list() {
    return [...this.byHash.values()].flat();
  }

  /** @param {string} name */
  download(name) {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([this.list().map(formatFlight).join('---\n')], { type: 'application/octet-stream' }));
    link.download = `${name}.flights`;
    link.click();
  }
}
