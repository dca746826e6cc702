/* Smoke, sparks, confetti and the wreck. None of it touches the flight. */
/* global COLOURS, FEATURES, REDUCED_MOTION, TICKS_PER_SECOND, measure */
/* exported Effects */
'use strict';

const MOST_PARTICLES = 320;
const SHARDS_A_SIDE = 3;
const SMOULDER_SECONDS = 5;

/**
 * @typedef {object} Spray
 * @property {string[]} colours
 * @property {number} speed in pixels a second, at most
 * @property {number} life in seconds, at most
 * @property {number} size
 * @property {number} fall in pixels a second squared
 * @property {number} [growth] of the size, over its life; only a round puff grows
 */

/** @type {Record<string, Spray>} */
const SPRAYS = {
  exhaust: { colours: ['#ffd83d', '#ff8a2b'], speed: 22, life: 0.4, size: 1.3, fall: 0 },
  smoke: { colours: ['#8b8f9a60', '#54576270'], speed: 14, life: 1.5, size: 2.5, fall: -14, growth: 3 },
  dust: { colours: ['#e8e0d070'], speed: 40, life: 0.5, size: 1.6, fall: 10, growth: 2 },
  sparks: { colours: ['#ffffff', '#ffe94a', '#ff9a1f'], speed: 130, life: 0.6, size: 1.4, fall: 160 },
  fire: { colours: ['#fff6c0', '#ffc83d', '#ff7a1f', '#e2401c'], speed: 75, life: 0.7, size: 4.5, fall: -25, growth: 1.3 },
  glitter: { colours: ['#ffffff', '#ffe94a', '#56c4ff'], speed: 80, life: 0.7, size: 1.8, fall: 0 },
  supply: { colours: ['#62e08f', '#ffffff'], speed: 35, life: 0.6, size: 1.6, fall: -70 },
  confetti: { colours: ['#ffc83d', '#62e08f', '#56c4ff', '#ff7566', '#ffffff'], speed: 150, life: 2.4, size: 2.6, fall: 70 },
};

const spread = () => 2 * Math.random() - 1;

class Effects {
  /**
   * @param {Scenery} scenery
   * @param {Survey} survey
   */
  constructor(scenery, survey) {
    this.scenery = scenery;
    this.survey = survey;
    /** @type {(Point & {vx: number, vy: number, age: number, life: number, colour: string, spray: Spray})[]} */
    this.particles = [];
    /** @type {(Point & {vx: number, vy: number, rotation: number, spin: number, column: number, row: number})[]} */
    this.shards = [];
    /** @type {(Point & {age: number, text: string, colour: string})[]} rings that widen, each with any text that rises from it */
    this.pops = [];
    this.tremor = 0;
    this.wreckAge = 0;
  }

  /**
   * @param {string} name in SPRAYS
   * @param {number} count
   * @param {Point} place
   * @param {Point} drift in pixels a second
   */
  emit(name, count, { x, y }, drift = { x: 0, y: 0 }) {
    const spray = SPRAYS[name];
    for (let i = 0; i < count && this.particles.length < MOST_PARTICLES && !REDUCED_MOTION.matches; i++) {
      const [angle, speed] = [Math.PI * spread(), spray.speed * Math.sqrt(Math.random())];
      const colour = spray.colours[Math.floor(Math.random() * spray.colours.length)];
      const [vx, vy] = [drift.x + speed * Math.cos(angle), drift.y + speed * Math.sin(angle)];
      this.particles.push({ x, y, vx, vy, age: 0, life: spray.life * (0.75 + spread() / 4), colour, spray });
    }
  }

  /**
   * @param {Point} place
   * @param {string} colour
   * @param {string} text
   */
  pop({ x, y }, colour, text = '') {
    this.pops.push({ x, y, colour, text, age: 0 });
  }

  /** @param {Pose} ship */
  wreck(ship) {
    const { width, height } = this.scenery.sprites[0];
    const [cosine, sine] = [Math.cos(ship.rotation), Math.sin(ship.rotation)];
    const force = REDUCED_MOTION.matches ? 0 : 55;
    for (let i = 0; i < SHARDS_A_SIDE ** 2; i++) {
      const [column, row] = [i % SHARDS_A_SIDE, Math.floor(i / SHARDS_A_SIDE)];
      const [across, down] = [(column + 0.5) / SHARDS_A_SIDE - 0.5, (row + 0.5) / SHARDS_A_SIDE - 0.5];
      const [dx, dy] = [across * width * cosine - down * height * sine, across * width * sine + down * height * cosine];
      const [vx, vy] = [dx / width * 3, dy / height * 3].map((outward) => force * (outward + spread() / 2));
      this.shards.push({ x: ship.x + dx, y: ship.y + dy, vx, vy, rotation: ship.rotation + spread() / 2, spin: force * spread() / 6, column, row });
    }
    this.emit('fire', 36, ship);
    this.emit('sparks', 60, ship);
    this.emit('smoke', 14, ship);
    this.pop(ship, COLOURS.fuel);
    this.tremor = 7;
  }

  /** @param {Point} place */
  celebrate(place) {
    this.emit('confetti', 130, place, { x: 0, y: -110 });
    this.pop(place, COLOURS.good);
  }

  /**
   * Shows what one tick has done.
   * @param {Attempt} attempt
   * @param {number[]} thrusts the rotations of the flames
   */
  react({ now, before, level, ending }, thrusts) {
    const { poses: [ship, ...objects], cues, velocity, contact } = now;
    const tail = this.scenery.sprites[0].height * 0.8;
    for (const rotation of thrusts) {
      const [x, y] = [-Math.sin(rotation), Math.cos(rotation)];
      const drift = { x: 90 * x + TICKS_PER_SECOND * velocity.x, y: 90 * y + TICKS_PER_SECOND * velocity.y };
      this.emit('exhaust', 1, { x: ship.x + tail * x, y: ship.y + tail * y }, drift);
    }
    if (cues.contact > 0) this.emit('dust', 8 * cues.contact, contact);
    if (cues.damage > 0) this.emit('sparks', 22 * cues.damage, contact);
    if (cues.supply > 0) this.emit('supply', 4, ship);
    if (now.shield < 35 && now.ticks % 8 === 0) this.emit('smoke', 1, ship);
    this.tremor = Math.max(this.tremor, 4 * cues.damage - 1);
    objects.forEach((pose, i) => {
      const { role, score } = level.objects[i];
      const was = before.poses[i + 1];
      if (role && role !== 'door' && pose.done && !was.done) {
        this.emit('glitter', 18, pose);
        this.pop(pose, COLOURS.next, score ? `+${score.toLocaleString()}` : '');
      } else if (was.alive && !pose.alive && measure(pose, ship) < 4 * tail) {
        this.emit(level.objects[i].heals ? 'supply' : 'dust', 14, pose);
      }
    });
    if (ending === 'crashed') this.wreck(ship);
    if (ending === 'landed') this.celebrate(ship);
  }

  /** @param {number} seconds */
  moveShards(seconds) {
    const fall = REDUCED_MOTION.matches ? 0 : 130 * Math.sign(this.scenery.level.gravity);
    const isSolid = (/** @type {number} */ x, /** @type {number} */ y) => this.survey.at(x, y) & FEATURES.solid;
    this.wreckAge += seconds;
    for (const shard of this.wreckAge < SMOULDER_SECONDS ? this.shards : []) {
      const drag = Math.exp(-(fall ? 0.5 : 1.6) * seconds);
      Object.assign(shard, { vx: shard.vx * drag, vy: shard.vy * drag + fall * seconds, spin: shard.spin * drag });
      if (isSolid(shard.x + shard.vx * seconds, shard.y)) shard.vx *= -0.4;
      else shard.x += shard.vx * seconds;
      if (isSolid(shard.x, shard.y + shard.vy * seconds)) Object.assign(shard, { vx: shard.vx / 2, vy: shard.vy * -0.3, spin: shard.spin / 2 });
      else shard.y += shard.vy * seconds;
      shard.rotation += shard.spin * seconds;
      if (Math.random() < 1.5 * seconds) this.emit('smoke', 1, shard);
    }
  }

  /** @param {number} seconds */
  advance(seconds) {
    const drag = Math.exp(-1.6 * seconds);
    for (const particle of this.particles) {
      particle.age += seconds;
      particle.vx *= drag;
      particle.vy = particle.vy * drag + particle.spray.fall * seconds;
      particle.x += particle.vx * seconds;
      particle.y += particle.vy * seconds;
    }
    for (const pop of this.pops) pop.age += seconds;
    this.particles = this.particles.filter(({ age, life }) => age < life);
    this.pops = this.pops.filter(({ age }) => age < 1);
    this.tremor = Math.max(this.tremor - 16 * seconds, 0);
    if (this.shards.length > 0) this.moveShards(seconds);
  }

  get shake() {
    const size = REDUCED_MOTION.matches ? 0 : this.tremor / 2;
    return { x: size * spread(), y: size * spread() };
  }

  drawWreck() {
    const { pen, sprites: [sprite] } = this.scenery;
    const [width, height] = [sprite.width / SHARDS_A_SIDE, sprite.height / SHARDS_A_SIDE];
    for (const shard of this.shards) {
      this.scenery.at(shard, () => {
        pen.globalAlpha = Math.max(1 - this.wreckAge / SMOULDER_SECONDS, 0.3);
        this.scenery.drawGlow(width, '#ff6a1f');
        pen.globalAlpha = 1;
        pen.drawImage(sprite, shard.column * width, shard.row * height, width, height, -width / 2, -height / 2, width, height);
      });
    }
  }

  draw() {
    const { pen } = this.scenery;
    this.drawWreck();
    for (const { x, y, age, life, colour, spray: { size, growth } } of this.particles) {
      pen.globalAlpha = Math.min(2 * (1 - age / life), 1);
      pen.fillStyle = colour;
      if (growth) {
        pen.beginPath();
        pen.arc(x, y, size * (1 + growth * age / life), 0, 2 * Math.PI);
        pen.fill();
      } else {
        pen.fillRect(x - size / 2, y - size / 2, size, size);
      }
    }
    for (const { x, y, age, text, colour } of this.pops) {
      const time = REDUCED_MOTION.matches ? 0.3 : age;
      Object.assign(pen, { globalAlpha: Math.max(1 - 2 * age, 0), strokeStyle: colour, lineWidth: 2 });
      pen.beginPath();
      pen.arc(x, y, 8 + 60 * Math.sqrt(time), 0, 2 * Math.PI);
      pen.stroke();
      pen.globalAlpha = Math.min(3 * (1 - age), 1);
      if (text) this.scenery.drawLabel(text, { x, y: y - this.scenery.shipRadius - 22 - 22 * time }, 10, colour);
    }
    pen.globalAlpha = 1;
  }
}
