/* Flights as a short text: see io/flights/flight-code.h. What comes in here is a stranger's. */
/* global KEYS, LEVELS, inflate, say, tryTo */
/* exported decodeFlight, encodeFlights, readChallenge */
'use strict';

const CODE_PREFIX = 'skrov1:';
const LONGEST_CODE = 200000; // letters
const LONGEST_REPLAY_TEXT = 1000000; // bytes
const LONGEST_GHOST = 108000; // ticks, which is half an hour

/** @param {string} flights the text of a .flights file */
async function encodeFlights(flights) {
  const plain = /** @type {ReadableStream} */ (new Response(flights).body);
  const packed = await new Response(plain.pipeThrough(new (Reflect.get(window, 'CompressionStream'))('deflate'))).arrayBuffer();
  return CODE_PREFIX + btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join('')).replace(/=/g, '');
}

/** @param {string} digits in Base64 */
async function inflateReplay(digits) {
  const reader = inflate(digits).getReader();
  const decoder = new TextDecoder();
  let text = '';
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    text += decoder.decode(part.value, { stream: true });
    if (text.length > LONGEST_REPLAY_TEXT) throw new RangeError('too long');
  }
  return text;
}

/**
 * The first flight of a deflated .flights file.
 * @param {string} digits in Base64
 * @returns {Promise<{name: string, hash: string, runs: Runs} | undefined>} nothing if it is damaged or too long
 */
async function decodeFlight(digits) {
  const text = digits.length <= LONGEST_CODE ? await inflateReplay(digits).catch(() => '') : '';
  const lines = text.split('\n---')[0].split('\n').filter(Boolean);
  const readNote = (/** @type {string} */ start) => (lines.find((line) => line.startsWith(start)) || '').slice(start.length);
  /** @type {Runs} */
  const runs = [];
  for (const line of lines.filter((each) => each[0] !== '#')) {
    const [, count, letters] = /^(\d{1,7}) (-|[WASD]{1,4})$/.exec(line) || [];
    if (!count) return undefined;
    runs.push([Number(count), [...letters].reduce((keys, letter) => keys | (KEYS[letter] || 0), 0)]);
  }
  const ticks = runs.reduce((sum, [count]) => sum + count, 0);
  return ticks > 0 && ticks <= LONGEST_GHOST ? { name: readNote('# level: '), hash: readNote('# hash: '), runs } : undefined;
}

/**
 * Whether it lands is for the physics to say.
 * @param {string} link or any text with a code in it
 * @returns {Promise<{index: number, runs: Runs} | {problem: string}>}
 */
async function readChallenge(link) {
  const text = tryTo(() => decodeURIComponent(link)) || link;
  const [digits] = /^[A-Za-z0-9+/]*/.exec(text.split(CODE_PREFIX)[1] || '') || [''];
  // A link that has been wrapped over several lines is tried too.
  const flight = await decodeFlight(digits) || await decodeFlight((text.split(CODE_PREFIX)[1] || '').replace(/[\s>]/g, ''));
  if (!flight) return { problem: say('damaged') };
  const fitting = LEVELS.filter(({ hash }) => hash === flight.hash);
  const level = fitting.find(({ name }) => name === flight.name) || fitting[0];
  return level ? { index: LEVELS.indexOf(level), runs: flight.runs } : { problem: say('foreign') };
}
