/* exported Mission */
'use strict';

/** What a level asks for, and how far a flight has come with it. */
class Mission {
  /**
   * @param {Level} level
   * @param {State} state
   */
  constructor(level, { poses: [ship, ...poses], score }) {
    this.ship = ship;
    this.score = score;
    this.objects = level.objects.flatMap((item, i) => (item.role ? [{ ...item, pose: poses[i] }] : []));
    this.pickups = this.objects.filter(({ role, required }) => role === 'pickup' && required);
    this.checkpoints = this.objects.filter(({ role }) => role === 'checkpoint');
    this.switches = this.objects.filter(({ role }) => role === 'switch');
    this.nextCheckpoint = this.checkpoints.find(({ pose }) => !pose.done);
    this.finish = this.checkpoints.find(({ finish }) => finish);
    this.hasScore = this.objects.some((object) => object.score);
  }

  /** @returns {Pose | undefined} the nearest of what may be done now, or else the finish */
  findTarget() {
    const distance = (/** @type {Pose} */ { x, y }) => Math.hypot(x - this.ship.x, y - this.ship.y);
    const next = this.nextCheckpoint ? [this.nextCheckpoint] : [];
    const open = [...this.pickups, ...this.switches, ...next].map(({ pose }) => pose);
    const [nearest] = open.filter(({ done, alive }) => alive && !done).sort((a, b) => distance(a) - distance(b));
    return nearest || (this.finish && this.finish.pose);
  }

  /** @returns {string[]} the keys of the texts that say what to do */
  listTasks() {
    const tasks = {
      toCollect: this.pickups.length > 0,
      toRescue: this.objects.some(({ maxSpeed }) => maxSpeed),
      toPass: this.checkpoints.length > (this.finish ? 1 : 0),
      toSwitch: this.switches.length > 0,
      toOpen: this.objects.some(({ role }) => role === 'door'),
      toFinish: this.finish,
      toGoal: !this.finish,
    };
    return Object.entries(tasks).filter(([, applies]) => applies).map(([key]) => key);
  }

  /** @param {Record<string, string>} texts */
  formatScore(texts) {
    return this.hasScore ? `${texts.score} ${this.score.toLocaleString()}` : '';
  }

  /**
   * @param {Record<string, string>} texts
   * @param {boolean} isFlying
   */
  formatProgress(texts, isFlying) {
    const counts = Object.entries({ pickups: this.pickups, checkpoints: this.checkpoints })
      .map(([key, all]) => ({ key, total: all.length, done: all.filter(({ pose }) => pose.done).length }))
      .filter(({ total }) => total > 0);
    const isLastTask = isFlying && counts.length > 0 && counts.every(({ done, total }) => done === total);
    return [
      ...counts.map(({ key, done, total }) => `${texts[key]} ${done}/${total}`),
      this.formatScore(texts),
      isLastTask && texts[this.finish ? 'toFinish' : 'toGoal'],
    ].filter(Boolean).join(' · ');
  }
}
