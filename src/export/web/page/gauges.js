/* The gauges, the clock and the mission's counts, along the top of the screen. */
/* global FEATURES, MEDALS, ONE_DIGIT, TWO_DIGITS, findMedal, formatSpeed, formatTime, get, make, makeIcon, say, show */
/* exported Gauges */
'use strict';

const LOW_GAUGE = 20;
const GAUGE_TICKS = 6; // figures that change on every frame cannot be read

/**
 * @param {string} id
 * @param {number} share
 */
function fillGauge(id, share) {
  /** @type {HTMLElement} */ (get(id).querySelector('i')).style.transform = `scaleX(${share.toFixed(3)})`;
}

class Gauges {
  /** @param {Stage} stage */
  constructor(stage) {
    const { level, survey, attempt: { now: { speedLimit, tiltLimit } } } = stage;
    this.stage = stage;
    this.hasLimit = survey.goals.length > 0 && speedLimit > 0 && Number.isFinite(speedLimit);
    /** What each part last showed. */
    this.shown = { time: NaN, counts: '?', medal: '?' };
    get('fuel').hidden = !level.burnsFuel && !(survey.features & FEATURES.drain);
    get('speed').classList.toggle('limited', this.hasLimit);
    show('speed-limit', this.hasLimit ? say('limit', formatSpeed(speedLimit)) : '');
    get('tilt').toggleAttribute('hidden', level.drifts || survey.goals.length === 0);
    const angle = Math.min(tiltLimit, 179) * Math.PI / 180;
    const [x, y] = [11 * Math.sin(angle), -11 * Math.cos(angle)];
    get('tilt-limit').setAttribute('d', `M 0 0 L ${-x} ${y} A 11 11 0 ${tiltLimit > 90 ? 1 : 0} 1 ${x} ${y} z`);
  }

  /** @param {State} now */
  showShip({ fuel, shield, speed, speedLimit, tilt, upright }) {
    for (const [id, value] of Object.entries({ fuel, shield })) {
      fillGauge(id, value / 100);
      get(id).classList.toggle('low', value < LOW_GAUGE);
      get(id).setAttribute('aria-valuenow', value.toFixed(0));
    }
    // The limit is a third of the way along, and no speed runs off the end.
    fillGauge('speed', speed / (speed + 2 * (this.hasLimit ? speedLimit : 1)));
    get('speed').classList.toggle('safe', this.hasLimit && speed < speedLimit);
    show('speed-now', say('speed', formatSpeed(speed)));
    get('tilt').classList.toggle('safe', upright);
    get('needle').setAttribute('transform', `rotate(${tilt.toFixed(0)})`);
  }

  /** The time, over the best medal that is still to be had, or else over the time limit. */
  showClock() {
    const { level, attempt: { now: { ticks }, ending } } = this.stage;
    const medal = findMedal(level, Math.max(ticks, 1)) || '';
    show('time', formatTime(ticks, ending ? TWO_DIGITS : ONE_DIGIT));
    if (medal === this.shown.medal) return;
    this.shown.medal = medal;
    const limit = level.timeLimit > 0 ? [say('limit', formatTime(level.timeLimit, ONE_DIGIT))] : [];
    get('pace').className = medal;
    get('pace').replaceChildren(...(medal ? [makeIcon('medal'), formatTime(level.medals[MEDALS.indexOf(medal)])] : limit));
  }

  /** @param {State} now */
  showMission(now) {
    const { mission, level } = this.stage;
    const counts = mission.count(now);
    const summary = `${counts.map(({ done }) => done)} ${now.score}`;
    if (summary === this.shown.counts) return;
    this.shown.counts = summary;
    get('mission').replaceChildren(
      ...counts.map(({ key, sprite, done, total }) =>
        make('span', done === total ? 'good' : '', Object.assign(new Image(), { src: level.sprites[sprite], alt: say(key) }), `${done}/${total}`)),
      ...(mission.hasScore ? [make('span', 'gold', `★ ${now.score.toLocaleString()}`)] : []),
    );
  }

  update() {
    const { now, ending } = this.stage.attempt;
    const time = ending ? -now.ticks : Math.ceil(now.ticks / GAUGE_TICKS);
    if (time === this.shown.time) return;
    this.shown.time = time;
    this.showShip(now);
    this.showClock();
    this.showMission(now);
  }
}
