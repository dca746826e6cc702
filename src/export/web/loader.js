/* The scripts of page/ travel deflated, as one. This unpacks and starts them. */
/* global startPlayer */
/* exported GAME, fail, inflate, readData */
'use strict';

/** @param {string} kind */
function readData(kind) {
  return [...document.querySelectorAll(`script.${kind}`)].map((script) => JSON.parse(script.textContent || ''));
}

/**
 * @typedef {object} Game as formats/web.c writes it
 * @property {string} title
 * @property {Record<'flyover' | 'arrow' | 'map' | 'hints', boolean>} guidance
 * @property {Record<string, string>} texts
 * @property {string} physics
 * @property {string} script
 */

/** @type {Game} */
const GAME = readData('game')[0];

/**
 * @param {string} text zlib's format, in Base64
 * @returns {ReadableStream<Uint8Array>}
 */
function inflate(text) {
  const packed = /** @type {ReadableStream} */ (new Response(Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))).body);
  return packed.pipeThrough(new (Reflect.get(window, 'DecompressionStream'))('deflate'));
}

/** @param {unknown} error */
function fail(error) {
  /** @type {HTMLElement} */ (document.getElementById('notice')).textContent = `${GAME.texts.unsupported}\n${error}`;
}

async function load() {
  const script = document.createElement('script');
  script.textContent = await new Response(inflate(GAME.script)).text();
  document.body.append(script);
  return startPlayer();
}

/** A promise of the running player, for a script that drives the page. */
Reflect.set(window, 'skrov', load().catch(fail));
