/* Fills the screens that show what has been earned: the title, the levels and the ending. */
/* global LEVELS, MEDALS, clamp, fail, formatTime, get, getAll, getPen, loadImage, make, makeIcon, say, show */
/* exported countLanded, fillEnding, fillLevels, fillTitle */
'use strict';

const THUMBNAIL = { width: 384, height: 240 };

/** @param {Standing[]} standings */
function countLanded(standings) {
  return standings.filter(({ best }) => best).length;
}

/** @param {Standing[]} standings */
function makeTally(standings) {
  const score = standings.reduce((sum, standing) => sum + standing.score, 0);
  const medals = MEDALS.map((name) => {
    const count = standings.filter(({ medal }) => medal === name).length;
    return Object.assign(make('span', count > 0 ? name : `${name} missed`, makeIcon('medal'), String(count)), { title: say(name) });
  });
  return score > 0 ? [...medals, make('span', '', `★ ${score.toLocaleString()}`)] : medals;
}

/** @param {Standing} standing */
function describeStanding({ best, medal, score }) {
  return best ? [medal && say(medal), formatTime(best.ticks), score > 0 && `★ ${score.toLocaleString()}`].filter(Boolean).join(' · ') : '';
}

/**
 * @param {Standing[]} standings
 * @param {number} index of the level that Play opens
 */
function fillTitle(standings, index) {
  const landed = countLanded(standings);
  show('play', LEVELS.length > 1 && (landed > 0 || index > 0) ? say('continueAt', index + 1) : say('play'));
  show('standing', LEVELS.length === 1 ? describeStanding(standings[0]) : landed > 0 ? say('progress', landed, LEVELS.length) : '');
}

/**
 * The view at the start, which gives no more of the level away than opening it does.
 * @param {HTMLCanvasElement} canvas
 * @param {Level} level
 */
async function drawThumbnail(canvas, level) {
  const [picture, ship] = await Promise.all([level.picture, level.sprites[0]].map(loadImage));
  const [x, y] = level.spawn;
  const scale = Math.max(THUMBNAIL.width / Math.min(level.view[0], picture.width), THUMBNAIL.height / picture.height);
  const [width, height] = [THUMBNAIL.width / scale, THUMBNAIL.height / scale];
  const pen = getPen(Object.assign(canvas, THUMBNAIL));
  pen.scale(scale, scale);
  pen.translate(-clamp(x - width / 2, 0, picture.width - width), -clamp(y - height * 0.7, 0, picture.height - height));
  pen.drawImage(picture, 0, 0);
  pen.drawImage(ship, x - ship.width / 2, y - ship.height);
}

/** A level's picture is decoded only once its button is in sight. */
function makeLevelButtons() {
  const watcher = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      watcher.unobserve(target);
      drawThumbnail(/** @type {HTMLCanvasElement} */ (target.firstChild), LEVELS[[...get('list').children].indexOf(target)]).catch(fail);
    }
  });
  LEVELS.forEach(({ title }, i) => {
    const picture = Object.assign(document.createElement('canvas'), { width: 16, height: 10 });
    const button = make('button', '', picture, make('b', '', `${i + 1}. ${title}`));
    button.dataset.do = `level ${i}`;
    get('list').append(button);
    watcher.observe(button);
  });
}

/**
 * @param {Standing[]} standings
 * @param {number} index of the level to focus
 */
function fillLevels(standings, index) {
  if (get('list').childElementCount === 0) makeLevelButtons();
  get('tally').replaceChildren(...makeTally(standings));
  getAll('#list button').forEach((button, i) => {
    const { best, medal } = standings[i];
    const [picture, name] = button.children;
    const badge = best ? [makeIcon(medal ? 'medal' : 'flag', medal || 'landed')] : [];
    button.replaceChildren(picture, name, make('small', '', describeStanding(standings[i]) || say('notLanded')), ...badge);
    if (i === index) button.setAttribute('aria-current', 'true');
    else button.removeAttribute('aria-current');
  });
}

/** @param {Standing[]} standings */
function fillEnding(standings) {
  const landed = countLanded(standings);
  const isComplete = landed === LEVELS.length;
  const ticks = standings.reduce((sum, { best }) => sum + (best ? best.ticks : 0), 0);
  const lacksGold = standings.some(({ medal }, i) => medal !== 'gold' && LEVELS[i].medals[0] > 0);
  get('trophy').setAttribute('class', isComplete ? 'gold' : 'silver');
  show('farewell', say(isComplete ? 'complete' : 'lastLevel'));
  show('record', isComplete ? say('totalTime', formatTime(ticks)) : say('progress', landed, LEVELS.length));
  get('haul').replaceChildren(...makeTally(standings));
  show('challenge', say(isComplete && lacksGold ? 'goForGold' : isComplete ? 'thanks' : 'levelsLeft'));
}
