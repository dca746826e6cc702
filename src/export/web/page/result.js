/* Fills the cards that lie over a flight: the pause and the result. */
/* global MEDALS, describeSteering, findMedal, formatTime, get, make, makeIcon, measureToBox, say, show */
/* exported fillPause, fillResult */
'use strict';

/**
 * @param {Level} level
 * @param {number} ticks those that this time does not earn are dimmed
 */
function makeMedalTimes(level, ticks) {
  return MEDALS.flatMap((name, i) => {
    const limit = level.medals[i];
    const time = make('span', ticks <= limit ? name : `${name} missed`, makeIcon('medal'), formatTime(limit));
    return limit > 0 ? [Object.assign(time, { title: say(name) })] : [];
  });
}

/** @param {Stage} stage */
function fillPause({ level, mission, attempt }) {
  show('reminder', `${level.title}: ${mission.describe()}`);
  get('targets').replaceChildren(...makeMedalTimes(level, attempt.now.ticks));
  show('controls', describeSteering(level));
}

/**
 * @param {Stage} stage
 * @param {Flight | undefined} best before this landing
 */
function listPraise(stage, best) {
  const { level, mission, attempt: { now: { ticks, score } } } = stage;
  const next = level.medals.map((limit, i) => ({ limit, name: MEDALS[i] })).filter(({ limit }) => limit > 0 && limit < ticks).pop();
  const isRecord = best && ticks < best.ticks;
  return [
    next && make('p', next.name, say(`${next.name}Gap`, formatTime(ticks - next.limit))),
    best && make('p', isRecord ? 'good' : '', isRecord ? say('record', formatTime(best.ticks - ticks)) : say('bestTime', formatTime(best.ticks))),
    ...stage.listRivals().map(({ rival, ticks: theirs }) => {
      const key = ticks === theirs ? 'Tied' : ticks < theirs ? 'Beaten' : 'Ahead';
      return make('p', ticks < theirs ? 'good' : '', say(`${rival}${key}`, formatTime(Math.abs(theirs - ticks))));
    }),
    mission.hasScore && make('p', '', `${say('score')} ${score.toLocaleString()}`),
  ].flatMap((line) => line || []);
}

/**
 * @param {Stage} stage
 * @returns {string} the key of the sentence that says what went wrong
 */
function explainFailure({ attempt: { ending, now, before }, level, scenery }) {
  if (ending !== 'crashed') return `${ending}Why`;
  const [ship, ...objects] = now.poses;
  const hitsDoor = before.shield > 0 && level.objects.some(({ role }, i) => {
    const { width, height } = scenery.getSize(i);
    const { x, y, done } = objects[i];
    const box = { left: x - width / 2, top: y - height / 2, right: x + width / 2, bottom: y + height / 2 };
    return role === 'door' && !done && measureToBox(ship, box) <= scenery.shipRadius;
  });
  return hitsDoor ? 'doorWhy' : now.fuel > 0 ? 'crashedWhy' : 'noFuelWhy';
}

/**
 * @param {Stage} stage
 * @param {Flight | undefined} best before this flight
 * @param {boolean} isLast whether the ending comes next
 * @returns {string | undefined} the medal
 */
function fillResult(stage, best, isLast) {
  const { level, mission, camera, attempt: { ending, now: { ticks, poses } } } = stage;
  const hasLanded = ending === 'landed';
  const medal = hasLanded ? findMedal(level, ticks) : undefined;
  const { x, y } = camera.toScreen(camera.centre);
  const ship = camera.toScreen(poses[0]);
  // The card goes to the other side of the screen than the ship.
  get('result').classList.toggle('before', x > y ? ship.x > x + 1 : ship.y > y + 1);
  get('prize').toggleAttribute('hidden', !hasLanded);
  get('prize').setAttribute('class', medal || 'landed');
  get('prize').replaceChildren(...makeIcon(medal ? 'medal' : 'flag').children);
  get('outcome').className = hasLanded ? medal || 'landed' : 'failed';
  show('outcome', [say(hasLanded && mission.finish ? 'finished' : ending), medal && say(medal)].filter(Boolean).join(' · '));
  show('final-time', hasLanded ? formatTime(ticks) : '');
  get('remarks').replaceChildren(...(hasLanded ? listPraise(stage, best) : [make('p', '', say(explainFailure(stage)))]));
  get('medals').replaceChildren(...(hasLanded ? makeMedalTimes(level, ticks) : []));
  show('onward', say(isLast ? 'resume' : 'next'));
  get('next').hidden = get('link').hidden = !hasLanded;
  get('next').classList.toggle('primary', hasLanded);
  get('again').classList.toggle('primary', !hasLanded);
  return medal;
}
