/* Which level the player is at, for a reload and for the next visit. */
/* global LEVELS, tryTo */
/* exported findLastLevel, findOpenLevel, keepPlace */
'use strict';

const PLACE_PATTERN = /^#level=(\d+)$/;

/** Pages of one site share their storage, so the key is this game's own. */
function getPlaceKey() {
  return `skrov.place.${document.title}.${LEVELS[0].name}`;
}

/** @param {string | null | undefined} number of a level, from 1 */
function toIndex(number) {
  return LEVELS[Number(number) - 1] ? Number(number) - 1 : undefined;
}

/**
 * A sandboxed frame has only its address to keep it in, and a frame whose host is reloaded only the storage.
 * @param {number | undefined} index nothing at the title
 * @param {string} fragment
 */
function keepPlace(index, fragment = index === undefined ? '' : `#level=${index + 1}`) {
  const number = index === undefined ? '' : String(index + 1);
  tryTo(() => history.replaceState(null, '', location.href.split('#')[0] + (fragment || (location.hash && '#'))));
  tryTo(() => sessionStorage.setItem(getPlaceKey(), number));
  if (number) tryTo(() => localStorage.setItem(getPlaceKey(), number));
}

/** The level that was open before a reload. */
function findOpenLevel() {
  const [, number] = PLACE_PATTERN.exec(location.hash) || [];
  return toIndex(number || tryTo(() => sessionStorage.getItem(getPlaceKey())));
}

/** The level that was last played. */
function findLastLevel() {
  return toIndex(tryTo(() => localStorage.getItem(getPlaceKey()))) || 0;
}
