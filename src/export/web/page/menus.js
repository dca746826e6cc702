/* Shows one screen at a time, and moves the focus among its buttons. */
/* global GAME, LEVELS, get, getAll, say, show */
/* exported MOVES, getScreen, labelPage, moveFocus, pressFocused, showScreen */
'use strict';

/** @type {Record<string, Point>} */
const MOVES = { up: { x: 0, y: -1 }, down: { x: 0, y: 1 }, left: { x: -1, y: 0 }, right: { x: 1, y: 0 } };

function getScreen() {
  return document.body.dataset.screen || '';
}

function listButtons() {
  return getAll('.shown button').filter((button) => button.offsetWidth > 0);
}

/** @param {string} name the id of a section, or "flight" */
function showScreen(name) {
  document.body.dataset.screen = name;
  for (const section of getAll('.screen')) section.classList.toggle('shown', section.id === name);
  const first = listButtons().find((button) => button.matches('.primary, [aria-current]'));
  if (first) first.focus();
  else if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** @param {Element} element */
function findMiddle(element) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

/**
 * @param {Point} move one of MOVES
 * @returns {boolean} whether there was a button that way
 */
function moveFocus(move) {
  const buttons = listButtons();
  const focused = buttons.find((button) => button === document.activeElement);
  const from = focused && findMiddle(focused);
  const costs = buttons.map(findMiddle).map(({ x, y }, i) => {
    if (!from) return i;
    const [along, aside] = [(x - from.x) * move.x + (y - from.y) * move.y, Math.abs((x - from.x) * move.y + (y - from.y) * move.x)];
    return along > 4 ? along + aside * (move.x ? 4 : 0.5) : Infinity;
  });
  const next = buttons[costs.indexOf(Math.min(...costs, Number.MAX_VALUE))];
  if (next) next.focus();
  return Boolean(next);
}

/** Presses the button that has the focus, or else the screen's main one. */
function pressFocused() {
  const { activeElement } = document;
  const button = activeElement instanceof HTMLButtonElement ? activeElement : listButtons().find((each) => each.matches('.primary'));
  if (button) button.click();
}

function labelPage() {
  document.title = GAME.title || LEVELS[0].title;
  for (const element of getAll('[data-text]')) element.textContent = say(element.dataset.text || '');
  for (const element of getAll('[data-name]')) element.setAttribute('aria-label', say(element.dataset.name || ''));
  for (const button of getAll('#tools button')) button.title = say(button.dataset.name || '');
  for (const button of getAll('.menu')) button.textContent = say(LEVELS.length > 1 ? 'levels' : 'menu');
  for (const button of getAll('.of-pack')) button.hidden = LEVELS.length === 1;
  show('game', document.title);
  get('game').classList.toggle('long', document.title.length > 16);
  get('ship').src = LEVELS[0].sprites[0];
  get('icon').setAttribute('href', LEVELS[0].sprites[0]);
  get('fullscreen').hidden = !document.fullscreenEnabled;
}
