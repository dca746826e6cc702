/* A level that is open: its attempt, its ghosts, and the drawing of each frame. */
/* global Attempt, COLOURS, Camera, Coach, Effects, GAME, Hints, KEYS, LevelMap, Mission, Physics, Scenery, Survey, blend, clamp, decodeFlight,
   drawApproach, drawArrow, findTarget, measure, say */
/* exported Stage */
'use strict';

const MAP_SECONDS = 1 / 10; // between two drawings of the map
const GHOST_LABEL_DISTANCE = 30; // nearer than this, a label would lie over the ship

/** @typedef {'friend' | 'designer' | 'best'} Rival */

class Stage {
  /**
   * @param {WebAssembly.Module} module
   * @param {Display} display
   * @param {Sound} sound
   * @param {Level} level
   */
  static async load(module, display, sound, level) {
    const [physics, scenery, designer] = await Promise.all([
      Physics.load(module, level), Scenery.load(display.pen, level), level.designerKeys ? decodeFlight(level.designerKeys) : undefined,
    ]);
    const stage = new Stage(display, sound, physics, scenery);
    if (designer) stage.addGhost('designer', designer.runs);
    return stage;
  }

  /**
   * @param {Display} display
   * @param {Sound} sound
   * @param {Physics} physics
   * @param {Scenery} scenery
   */
  constructor(display, sound, physics, scenery) {
    this.display = display;
    this.sound = sound;
    this.physics = physics;
    this.scenery = scenery;
    this.level = scenery.level;
    this.mission = new Mission(this.level);
    this.survey = new Survey(physics.survey, scenery.picture);
    this.camera = new Camera(this.level, this.survey.bounds, scenery.shipRadius);
    this.map = new LevelMap(this.level, this.survey);
    this.hints = new Hints(this);
    /** @type {Map<Rival, Pose[]>} where each is at each tick */
    this.ghosts = new Map();
    this.attempt = this.newAttempt();
    this.coach = new Coach(this);
    this.effects = new Effects(scenery, this.survey);
    /** @type {Flyover | undefined} */
    this.flyover = undefined;
    /** @type {Callout | undefined} */
    this.callout = undefined;
    this.poses = this.attempt.now.poses;
    this.seconds = 0;
    this.mapDrawnAt = -Infinity;
  }

  /** @returns {Attempt} */
  newAttempt() {
    return new Attempt(this.level, this.physics, this.survey, () => {
      this.sound.playCues(this.attempt.now.cues);
      if (this.attempt.ending && this.attempt.now.outcome === 'flying') this.sound.play('failure');
      this.effects.react(this.attempt, this.listThrusts());
      this.coach.watch(this.attempt);
    });
  }

  /**
   * Uses the physics, so a restart must follow.
   * @param {Rival} rival
   * @param {Runs} runs
   * @returns {boolean} whether they land
   */
  addGhost(rival, runs) {
    const track = this.physics.flyLanding(runs);
    if (track) this.ghosts.set(rival, track);
    return Boolean(track);
  }

  /** @returns {{rival: Rival, ticks: number}[]} the others' times to beat */
  listRivals() {
    const friend = this.ghosts.get('friend');
    const times = { friend: friend ? friend.length - 1 : 0, designer: this.level.designerTicks || 0 };
    return /** @type {const} */ (['friend', 'designer']).map((rival) => ({ rival, ticks: times[rival] })).filter(({ ticks }) => ticks > 0);
  }

  /** @param {Flight | undefined} best the player's own */
  restart(best) {
    const known = this.ghosts.get('best');
    if (best && (!known || known.length > best.ticks + 1)) this.addGhost('best', best.runs);
    this.attempt = this.newAttempt();
    this.coach = new Coach(this);
    this.effects = new Effects(this.scenery, this.survey);
    this.camera.lead = { x: 0, y: 0 };
    this.flyover = undefined;
  }

  /** @returns {number[]} the rotation of each flame */
  listThrusts() {
    const { now, keys, ending } = this.attempt;
    if (!now.thrusting || ending) return [];
    if (!this.level.drifts) return [now.poses[0].rotation];
    return Object.values(KEYS).flatMap((key, i) => (keys & key ? [-i * Math.PI / 2] : []));
  }

  /**
   * Moves all but the flight itself on.
   * @param {number} seconds
   * @param {DOMRect} [card] that shows the result
   */
  advance(seconds, card) {
    const { attempt: { before, now, share, hasBegun, ending }, camera } = this;
    this.seconds += seconds;
    this.poses = now.poses.map((pose, i) => blend(before.poses[i], pose, share));
    this.effects.advance(seconds);
    if (this.flyover && (this.flyover.isOver || hasBegun)) this.flyover = undefined;
    if (card) camera.makeRoom(this.poses[0], card, seconds);
    else if (!this.flyover) camera.follow(this.poses[0], now.velocity, ending ? 0 : seconds);
    if (this.flyover) this.callout = this.flyover.advance(seconds);
    else this.callout = GAME.guidance.hints && !ending ? this.hints.advance(seconds, this.poses) : undefined;
  }

  /**
   * Behind a menu.
   * @param {number} seconds
   */
  drawBackdrop(seconds) {
    this.seconds += seconds;
    this.camera.wander(this.seconds);
    this.display.begin(this.camera, this.scenery.picture, { x: 0, y: 0 });
    this.effects.advance(seconds);
    this.effects.draw();
  }

  drawGhosts() {
    const { scenery, attempt: { before, now, share } } = this;
    for (const [rival, track] of now.ticks > 0 ? this.ghosts : []) {
      const [from, to] = [before, now].map(({ ticks }) => track[Math.min(ticks, track.length - 1)]);
      const pose = blend(from, to, share);
      scenery.drawSprite(scenery.sprites[0], pose, 0.4);
      scenery.pen.globalAlpha = clamp(measure(pose, this.poses[0]) / GHOST_LABEL_DISTANCE - 1, 0, 0.8);
      scenery.drawLabel(say(rival), { x: pose.x, y: pose.y - scenery.shipRadius - 4 }, 7, rival === 'best' ? COLOURS.plain : COLOURS.open);
      scenery.pen.globalAlpha = 1;
    }
  }

  draw() {
    const { scenery, camera, attempt: { now, ending }, poses: [ship, ...objects] } = this;
    this.display.begin(camera, scenery.picture, this.effects.shake);
    scenery.drawObjects(objects, camera.getView(), this.mission.findNextCheckpoint(now), now.ticks);
    if (!ending) this.drawGhosts();
    for (const rotation of this.listThrusts()) scenery.drawFlame({ ...ship, rotation: this.level.drifts ? rotation : ship.rotation }, now.ticks);
    if (ending !== 'crashed') scenery.drawSprite(scenery.sprites[0], ship, 1);
    this.effects.draw();
    if (ending) return;
    const target = GAME.guidance.arrow ? findTarget(this, this.poses) : undefined;
    if (target && !this.flyover) drawArrow(scenery, ship, target, this.seconds);
    drawApproach(this, ship);
    if (GAME.guidance.map && this.seconds - this.mapDrawnAt > MAP_SECONDS) {
      this.mapDrawnAt = this.seconds;
      this.map.reveal(camera.getView(1 / camera.wide), objects);
      this.map.draw(this.poses, target);
    }
  }
}
