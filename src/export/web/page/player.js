/* The game: which screen follows which, and what each command does. */
/* global Controls, Display, Exchange, FlightLog, Flyover, GAME, LEVELS, LONGEST_FRAME, MOVES, Overlay, Physics, REDUCED_MOTION, Sound, Stage,
   countLanded, encodeFlights, fail, fillEnding, fillLevels, fillPause, fillResult, fillTitle, findLastLevel, findOpenLevel, formatFlight, get,
   getAll, getScreen, inflate, instantiate, keepPlace, labelPage, moveFocus, pressFocused, readChallenge, say, show, showScreen */
/* exported startPlayer */
'use strict';

const RESULT_DELAY = 1.1; // seconds for which the end of a flight is shown alone
const NOTICE_SECONDS = 8;
const CONFETTI_SECONDS = 0.9;
const MENUS = ['title', 'levels', 'ending'];

class Player {
  /**
   * @param {WebAssembly.Module} module
   * @param {Sound} sound
   */
  constructor(module, sound) {
    this.module = module;
    this.sound = sound;
    this.log = new FlightLog(LEVELS);
    this.display = new Display();
    this.exchange = new Exchange();
    this.controls = new Controls((command) => this.obey(command));
    this.index = findLastLevel();
    /** @type {Stage | undefined} */
    this.stage = undefined;
    /** @type {Overlay | undefined} */
    this.overlay = undefined;
    /** @type {Map<number, {runs: Runs, fragment: string}>} friends' ghosts, by level */
    this.challenges = new Map();
    /** Counts the levels that have been asked for, so that a slow one gives way to a later one. */
    this.requests = 0;
    /** The screen that the exchange lies over. */
    this.beneath = 'title';
    /** @type {{medal: string | undefined, isLast: boolean, age: number} | undefined} */
    this.result = undefined;
    this.confettiAge = 0;
    this.noticeTimer = 0;
  }

  /** @param {string} screen */
  show(screen) {
    const standings = this.log.rank();
    const hasFlights = !this.log.isEmpty || (this.stage && this.stage.attempt.runs.length > 0);
    if (screen === 'title') {
      fillTitle(standings, this.index);
      keepPlace(undefined);
    }
    if (screen === 'levels') fillLevels(standings, this.index);
    if (screen === 'ending') fillEnding(standings);
    if (screen === 'pause' && this.stage) fillPause(this.stage);
    if (MENUS.includes(screen)) this.abandon();
    for (const button of getAll('.of-flights')) button.hidden = !hasFlights;
    document.body.classList.toggle('forgets', !this.log.isKept && Boolean(hasFlights));
    this.sound.runEngine(0);
    showScreen(screen);
  }

  /** @param {string} text */
  notify(text) {
    show('notice', text);
    clearTimeout(this.noticeTimer);
    this.noticeTimer = setTimeout(() => show('notice', ''), 1000 * NOTICE_SECONDS);
  }

  /** Stores the flight as far as it has come. If it goes on after all, the whole takes its place. */
  keepFlight() {
    for (const flight of this.stage ? this.stage.attempt.listUnlogged() : []) this.log.add(flight);
  }

  /** Logs the flight, however far it has come, and makes ready for the next. */
  abandon() {
    if (!this.stage) return;
    this.stage.attempt.logOnce(this.log);
    this.stage.restart(this.log.rank()[LEVELS.indexOf(this.stage.level)].best);
    this.result = undefined;
  }

  /**
   * @param {number} index
   * @returns {Promise<Stage | undefined>} nothing if another level has been asked for since
   */
  async load(index) {
    const request = ++this.requests;
    const stage = await Stage.load(this.module, this.display, this.sound, LEVELS[index]);
    return request === this.requests ? stage : undefined;
  }

  /** @param {Stage} stage */
  enter(stage) {
    this.keepFlight();
    if (this.stage) this.stage.scenery.close();
    this.index = LEVELS.indexOf(stage.level);
    this.stage = stage;
    const challenge = this.challenges.get(this.index);
    if (challenge) stage.addGhost('friend', challenge.runs);
    this.abandon();
    this.overlay = new Overlay(stage);
    this.controls.drifts = stage.level.drifts;
  }

  /** @param {number} index */
  async open(index) {
    const stage = await this.load(index);
    if (!stage) return;
    const challenge = this.challenges.get(index);
    this.enter(stage);
    if (GAME.guidance.flyover) stage.flyover = new Flyover(stage);
    keepPlace(index, challenge && challenge.fragment);
    this.controls.release();
    this.show('flight');
  }

  /**
   * Opens the level of a friend's flight, once that has been flown and seen to land.
   * @param {string} link
   * @returns {Promise<string>} what is wrong with it, or nothing
   */
  async race(link) {
    const challenge = await readChallenge(link);
    if ('problem' in challenge) return challenge.problem;
    const { index, runs } = challenge;
    const { name: level, hash } = LEVELS[index];
    const track = (await Physics.load(this.module, LEVELS[index])).flyLanding(runs);
    if (!track) return say('noLanding');
    const code = await encodeFlights(formatFlight({ level, hash, outcome: 'landed', ticks: track.length - 1, runs }));
    this.challenges.set(index, { runs, fragment: `#${code}` });
    await this.open(index);
    return '';
  }

  /** Goes where the page's address says. */
  async arrive() {
    const isChallenge = /^#skrov1/.test(location.hash);
    const problem = isChallenge ? await this.race(location.hash) : '';
    const index = isChallenge ? undefined : findOpenLevel();
    if (problem) this.notify(problem);
    if (index !== undefined) await this.open(index);
    if (this.stage) return;
    const stage = await this.load(this.index);
    if (stage) this.enter(stage);
    this.show('title');
  }

  /** @param {Promise<void> | void} filled */
  async showExchange(filled) {
    await filled;
    if (getScreen() !== 'exchange') this.beneath = getScreen();
    this.show('exchange');
    if (!get('text').readOnly) get('text').focus();
  }

  showResult() {
    if (this.result && this.result.medal) this.sound.play('medal');
    this.show('result');
  }

  /** Pauses, or continues. */
  pause() {
    if (getScreen() === 'flight' && this.result) this.showResult();
    else if (getScreen() === 'flight') this.show('pause');
    else if (getScreen() === 'pause') this.resume();
  }

  resume() {
    this.controls.tapped = 0;
    this.controls.gamepads.release();
    this.show('flight');
  }

  restart() {
    this.abandon();
    this.resume();
  }

  goBack() {
    /** @type {Record<string, string>} */
    const before = { exchange: this.beneath, levels: 'title', ending: 'title', result: LEVELS.length > 1 ? 'levels' : 'title' };
    if (before[getScreen()]) this.show(before[getScreen()]);
    else this.pause();
  }

  /**
   * @param {Stage} stage
   * @returns {Record<string, (argument: string) => unknown>}
   */
  listCommands({ attempt }) {
    const screen = getScreen();
    return {
      play: () => this.open(this.index),
      level: (index) => this.open(Number(index)),
      levels: () => this.show('levels'),
      menu: () => this.show(LEVELS.length > 1 ? 'levels' : 'title'),
      next: () => (this.result && this.result.isLast ? this.show('ending') : this.open(this.index + 1)),
      restart: () => ['flight', 'pause', 'result'].includes(screen) && this.restart(),
      pause: () => this.pause(),
      interrupt: () => screen === 'flight' && attempt.hasBegun && !attempt.ending && this.pause(),
      back: () => this.goBack(),
      cancel: () => screen !== 'flight' && this.goBack(),
      confirm: () => (screen === 'flight' ? this.skip() : pressFocused()),
      mute: () => this.sound.toggle(),
      fullscreen: () => document.fullscreenEnabled &&
        (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() => {}),
      send: () => this.showExchange(this.exchange.offerFlights(this.log.format(attempt.listUnlogged()))),
      share: () => this.showExchange(this.exchange.offerLink(attempt.toFlight())),
      race: () => this.showExchange(this.exchange.askForLink()),
      accept: async () => show('receipt', await this.race(get('text').value)),
      copy: () => this.exchange.copy(),
      save: () => this.exchange.save(),
    };
  }

  /** Cuts the flyover short, or the wait for the result. */
  skip() {
    if (this.stage) this.stage.flyover = undefined;
    if (this.result && this.result.age > RESULT_DELAY / 2) this.showResult();
  }

  /** @param {string} order a command, and any argument after a space */
  obey(order) {
    const [command, argument] = order.split(' ');
    if (command in MOVES) {
      if (moveFocus(MOVES[command])) this.sound.play('menu');
    } else if (this.stage) {
      Promise.resolve(this.listCommands(this.stage)[command](argument)).catch(fail);
    }
  }

  /** @param {Stage} stage whose flight has just ended */
  finish(stage) {
    const before = this.log.rank();
    stage.attempt.logOnce(this.log);
    const completes = countLanded(before) < LEVELS.length && countLanded(this.log.rank()) === LEVELS.length;
    const isLast = completes || this.index + 1 === LEVELS.length;
    this.result = { medal: fillResult(stage, before[this.index].best, isLast), isLast, age: 0 };
  }

  /**
   * @param {Stage} stage
   * @param {number} seconds
   */
  fly(stage, seconds) {
    const { attempt } = stage;
    attempt.advance(seconds, this.controls);
    this.sound.runEngine(attempt.ending ? 0 : attempt.now.cues.engine);
    this.display.keepPace(seconds);
    if (attempt.ending && !this.result) this.finish(stage);
    if (this.result) this.result.age += seconds;
    if (this.result && this.result.age > RESULT_DELAY) this.showResult();
  }

  /**
   * @param {Stage} stage
   * @param {number} seconds
   */
  throwConfetti({ camera, effects }, seconds) {
    this.confettiAge += seconds;
    if (this.confettiAge < CONFETTI_SECONDS || REDUCED_MOTION.matches) return;
    this.confettiAge = 0;
    const { left, right, top, bottom } = camera.getView(0.8);
    effects.celebrate({ x: left + Math.random() * (right - left), y: top + Math.random() * (bottom - top) });
  }

  /** @param {number} seconds since the last frame */
  frame(seconds) {
    this.controls.poll();
    const needsClick = window !== window.top && !document.hasFocus() && document.body.dataset.input === 'keys';
    if (get('veil').hidden === needsClick) get('veil').hidden = !needsClick;
    const { stage, overlay } = this;
    if (!stage || !overlay) return;
    if (getScreen() === 'flight') this.fly(stage, seconds);
    const screen = getScreen() === 'exchange' ? this.beneath : getScreen();
    const step = Math.min(seconds, LONGEST_FRAME);
    overlay.prepare();
    if (screen === 'ending') this.throwConfetti(stage, step);
    if (MENUS.includes(screen)) {
      stage.drawBackdrop(step);
      return;
    }
    const card = getScreen() === 'result' ? get('result').children[0].getBoundingClientRect() : undefined;
    if (card || getScreen() === 'flight') stage.advance(step, card);
    stage.draw();
    overlay.place();
  }
}

async function startPlayer() {
  labelPage();
  const module = await WebAssembly.compile(await new Response(inflate(GAME.physics)).arrayBuffer());
  const player = new Player(module, new Sound(await instantiate(module)));
  addEventListener('click', ({ target }) => {
    const button = target instanceof Element && target.closest('[data-do]');
    if (!(button instanceof HTMLElement)) return;
    // Otherwise Enter or Space would press it again in the middle of a flight.
    if (button.closest('#tools') && getScreen() === 'flight') button.blur();
    player.sound.play('menu');
    player.obey(button.dataset.do || '');
  });
  get('view').addEventListener('pointerdown', () => get('veil').hidden && player.skip());
  addEventListener('pointerdown', () => window.focus());
  addEventListener('pagehide', () => player.keepFlight());
  addEventListener('hashchange', () => player.arrive().catch(fail));
  await player.arrive();
  let last = performance.now();
  requestAnimationFrame(function frame(milliseconds) {
    requestAnimationFrame(frame);
    player.frame(Math.max(milliseconds - last, 0) / 1000);
    last = milliseconds;
  });
  return player;
}
