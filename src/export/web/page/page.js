/* Elements, words and what the browser remembers. */
/* global GAME, TICKS_PER_SECOND, readData */
/* exported LEVELS, MEDALS, ONE_DIGIT, REDUCED_MOTION, TWO_DIGITS, clamp, findMedal, formatSpeed, formatTime, get, getAll, getPen, make,
   makeIcon, measure, say, show, tryTo */
'use strict';

/** @type {Level[]} */
const LEVELS = readData('level');
const MEDALS = ['gold', 'silver', 'bronze'];
const REDUCED_MOTION = matchMedia('(prefers-reduced-motion: reduce)');
const ONE_DIGIT = new Intl.NumberFormat(undefined, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
const TWO_DIGITS = new Intl.NumberFormat(undefined, { minimumFractionDigits: 2, maximumFractionDigits: 2 });

/** @typedef {{x: number, y: number}} Point */

/** @param {string} id */
function get(id) {
  return /** @type {HTMLInputElement & HTMLCanvasElement} */ (document.getElementById(id));
}

/** @param {string} selector */
function getAll(selector) {
  return /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
}

/** @param {HTMLCanvasElement} canvas */
function getPen(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
}

/**
 * Only if it differs, so that a screen reader is not told the same again.
 * @param {string} id
 * @param {string} text
 */
function show(id, text) {
  if (get(id).textContent !== text) get(id).textContent = text;
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {(string | Node)[]} children
 */
function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

/**
 * @param {string} name of a symbol in body.html
 * @param {string} className
 */
function makeIcon(name, className = '') {
  const [icon, use] = ['svg', 'use'].map((tag) => document.createElementNS('http://www.w3.org/2000/svg', tag));
  use.setAttribute('href', `#i-${name}`);
  icon.setAttribute('class', className);
  icon.append(use);
  return icon;
}

/**
 * A translated text, with values in place of its %s, or of %1$s and so on.
 * @param {string} key in texts.c
 * @param {(string | number)[]} values
 */
function say(key, ...values) {
  let next = 0;
  return GAME.texts[key].replace(/%(?:(\d)\$)?s/g, (_, place) => String(values[place ? place - 1 : next++]));
}

/**
 * @param {number} ticks
 * @param {Intl.NumberFormat} format with two digits no two ticks look the same, which matters beside a medal's time
 */
function formatTime(ticks, format = TWO_DIGITS) {
  return say('seconds', format.format(ticks / TICKS_PER_SECOND));
}

/** @param {number} speed in pixels a tick */
function formatSpeed(speed) {
  const perSecond = speed * TICKS_PER_SECOND;
  return perSecond < 9.95 ? ONE_DIGIT.format(perSecond) : String(Math.round(perSecond));
}

/**
 * @param {Level} level
 * @param {number} ticks
 * @returns {string | undefined} one of MEDALS
 */
function findMedal(level, ticks) {
  return MEDALS[level.medals.findIndex((limit) => ticks <= limit)];
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}

/**
 * @param {Point} a
 * @param {Point} b
 */
function measure(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/**
 * @template T
 * @param {() => T} use of what a browser or a frame may forbid
 * @returns {T | undefined}
 */
function tryTo(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}
