/* global Physics, Mission, Scenery, Controls, FlightLog, TICKS_PER_SECOND, addTick, download, newFlightId, unpack */
'use strict';

const LONGEST_FRAME = 0.25; // seconds; after a longer stall the flight goes on from where it was
const LONGEST_FLIGHT = 1000000; // ticks, as in a replay
const MEDALS = ['gold', 'silver', 'bronze'];

/** @param {string} kind */
function readData(kind) {
  return [...document.querySelectorAll(`script.${kind}`)].map((script) => JSON.parse(script.textContent || ''));
}

/** @type {{title: string, physics: string, texts: Record<string, string>}} */
const GAME = readData('game')[0];
/** @type {Level[]} */
const LEVELS = readData('level');

/** @param {string} id */
function get(id) {
  return /** @type {HTMLInputElement & HTMLCanvasElement} */ (document.getElementById(id));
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
 * @param {number} ticks
 * @param {number} digits with 2, no two ticks look the same, which matters beside a medal's time
 */
function formatTime(ticks, digits = 2) {
  return `${(ticks / TICKS_PER_SECOND).toLocaleString(undefined, { minimumFractionDigits: digits, maximumFractionDigits: digits })} s`;
}

/** One try at a level, from the first key to its end. */
class Attempt {
  /**
   * @param {Level} level
   * @param {Physics} physics
   * @param {Flight | undefined} best
   */
  constructor(level, physics, best) {
    physics.restart();
    /** @type {Pose[]} */
    this.ghost = best ? [physics.read().poses[0]] : [];
    for (const [count, keys] of best ? best.runs : []) {
      for (let i = 0; i < count; i++) {
        physics.step(keys);
        this.ghost.push(physics.read().poses[0]);
      }
    }
    physics.restart();
    this.level = level;
    this.physics = physics;
    this.now = physics.read();
    this.before = this.now;
    /** @type {Flight['runs']} */
    this.runs = [];
    this.keys = 0;
    this.due = 0; // ticks that the clock is ahead
    this.running = false;
    this.waitsForRelease = false;
    this.logged = false;
    this.id = newFlightId();
  }

  get hasEnded() {
    return this.now.outcome !== 'flying' || this.now.ticks >= LONGEST_FLIGHT;
  }

  /**
   * @param {number} seconds
   * @param {Controls} controls
   */
  advance(seconds, controls) {
    // Keys that were down when the flight was paused must be let go first.
    if (controls.peek() === 0) this.waitsForRelease = false;
    this.running = !this.hasEnded && (this.running || (controls.peek() !== 0 && !this.waitsForRelease));
    if (!this.running) controls.take();
    this.due += this.running ? Math.min(seconds, LONGEST_FRAME) * TICKS_PER_SECOND : 0;
    for (; this.due >= 1 && !this.hasEnded; this.due--) {
      this.keys = controls.take();
      addTick(this.runs, this.keys);
      this.physics.step(this.keys);
      this.before = this.now;
      this.now = this.physics.read();
    }
  }

  /** @returns {Flight[]} this one, unless it is in the log or has not begun */
  listUnlogged() {
    const { id, level: { name, hash }, now: { outcome, ticks }, runs } = this;
    return this.logged || runs.length === 0 ? [] : [{ id, level: name, hash, outcome, ticks, runs }];
  }

  /** @param {FlightLog} log */
  logOnce(log) {
    for (const flight of this.listUnlogged()) log.add(flight);
    this.logged = true;
  }
}

class Player {
  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.module = module;
    this.log = new FlightLog(LEVELS);
    this.controls = new Controls((command) => this.obey(command));
    this.index = 0;
    this.lastFrame = 0;
    /** @type {{attempt: Attempt, scenery: Scenery} | undefined} */
    this.stage = undefined;
  }

  /** @param {number} index */
  async open(index) {
    this.giveUp();
    this.stage = undefined;
    this.index = index;
    get('levels').value = String(index);
    const level = LEVELS[index];
    const [physics, scenery] = await Promise.all([Physics.load(this.module, level), Scenery.load(get('view'), level)]);
    if (this.index !== index) return;
    this.stage = { attempt: new Attempt(level, physics, this.log.findBest(level.hash)), scenery };
    get('down').hidden = !level.drifts;
    get('next').disabled = index + 1 === LEVELS.length;
    this.showMedals();
  }

  giveUp() {
    if (this.stage) this.stage.attempt.logOnce(this.log);
  }

  /** @param {Command} command */
  obey(command) {
    if (!this.stage) return;
    const { attempt } = this.stage;
    if (command === 'pause') {
      attempt.running = false;
      attempt.waitsForRelease = true;
    } else if (command === 'restart') {
      this.giveUp();
      this.stage.attempt = new Attempt(attempt.level, attempt.physics, this.log.findBest(attempt.level.hash));
    } else if (attempt.now.outcome === 'landed' && this.index + 1 < LEVELS.length) {
      this.open(this.index + 1).catch(fail);
    }
  }

  /** A page is not told whether its download was allowed, so it offers the text as well. */
  save() {
    this.obey('pause');
    const text = this.log.format(this.stage ? this.stage.attempt.listUnlogged() : []);
    download(`${document.title}.flights`, text);
    get('text').value = text;
    get('saved').hidden = false;
  }

  showMedals() {
    const { medals, hash } = LEVELS[this.index];
    const best = this.log.findBest(hash);
    const times = [...medals, best ? best.ticks : 0].map((ticks, i) => ticks && `${GAME.texts[MEDALS[i] || 'best']} ${formatTime(ticks)}`);
    show('medals', times.filter(Boolean).join(' · '));
  }

  /**
   * @param {Attempt} attempt
   * @param {Mission} mission
   */
  describe({ level, now: { outcome, ticks }, running }, mission) {
    const { texts } = GAME;
    if (outcome === 'flying' && running) return '';
    if (outcome === 'flying' && ticks > 0) return texts.paused;
    if (outcome === 'flying') return `${mission.listTasks().map((key) => texts[key]).join(' ')}\n${texts[level.drifts ? 'drifting' : 'turning']}`;
    if (outcome !== 'landed') return `${texts[outcome]}\n${texts.again}`;
    const medal = MEDALS[level.medals.findIndex((limit) => ticks <= limit)];
    const advice = this.index + 1 < LEVELS.length ? texts.onward : texts.again;
    const ending = mission.finish ? texts.finished : texts.landed;
    return `${[ending, formatTime(ticks), texts[medal], mission.formatScore(texts)].filter(Boolean).join(' · ')}\n${advice}`;
  }

  /** @param {Attempt} attempt */
  showGauges(attempt) {
    const { now, level: { timeLimit } } = attempt;
    get('fuel').value = String(now.fuel);
    get('shield').value = String(now.shield);
    get('save').disabled = attempt.runs.length === 0 && this.log.isEmpty;
    get('forgetful').hidden = this.log.isKept;
    if (attempt.running) get('saved').hidden = true;
    show('speed', `${Math.round(now.speed * TICKS_PER_SECOND)} px/s`);
    show('time', formatTime(now.ticks, attempt.hasEnded ? 2 : 1) + (timeLimit > 0 ? ` / ${formatTime(timeLimit, 1)}` : ''));
    const mission = new Mission(attempt.level, now);
    show('mission', mission.formatProgress(GAME.texts, !attempt.hasEnded));
    show('message', this.describe(attempt, mission));
  }

  /** @param {number} milliseconds */
  frame(milliseconds) {
    const seconds = (milliseconds - this.lastFrame) / 1000;
    this.lastFrame = milliseconds;
    this.controls.readPads(LEVELS[this.index].drifts);
    if (!this.stage) return;
    const { attempt, scenery } = this.stage;
    attempt.advance(seconds, this.controls);
    if (attempt.hasEnded && !attempt.logged) {
      attempt.logOnce(this.log);
      this.showMedals();
    }
    scenery.draw(attempt.before, attempt.now, attempt.hasEnded ? 1 : attempt.due, attempt.keys, attempt.ghost);
    this.showGauges(attempt);
  }
}

/** @param {unknown} error */
function fail(error) {
  show('message', `${GAME.texts.unsupported}\n${error}`);
}

function labelPage() {
  document.title = GAME.title || LEVELS[0].title;
  show('title', document.title);
  for (const element of document.querySelectorAll('[data-text], [data-name]')) {
    const { text, name } = /** @type {HTMLElement} */ (element).dataset;
    if (text) element.textContent = GAME.texts[text];
    if (name) element.setAttribute('aria-label', GAME.texts[name]);
  }
  get('levels').append(...LEVELS.map(({ title }, i) => new Option(`${i + 1}. ${title}`, String(i))));
  get('levels').hidden = get('next').hidden = LEVELS.length === 1;
}

async function start() {
  labelPage();
  const player = new Player(await WebAssembly.compile(await unpack(GAME.physics)));
  /** @type {[string, string, () => void][]} */
  const handlers = [
    ['levels', 'change', () => player.open(Number(get('levels').value)).catch(fail)],
    ['next', 'click', () => player.open(player.index + 1).catch(fail)],
    ['restart', 'click', () => player.obey('restart')],
    ['save', 'click', () => player.save()],
    ['close', 'click', () => { get('saved').hidden = true; }],
  ];
  for (const [id, event, handle] of handlers) {
    get(id).addEventListener(event, () => {
      get(id).blur();
      handle();
    });
  }
  get('text').addEventListener('focus', () => get('text').select());
  addEventListener('pagehide', () => player.obey('restart'));
  await player.open(0);
  requestAnimationFrame(function frame(milliseconds) {
    player.frame(milliseconds);
    requestAnimationFrame(frame);
  });
  return player;
}

/** A promise of the running player, for a script that drives the page. */
Reflect.set(window, 'skrov', start().catch(fail));
