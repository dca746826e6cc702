/* What a level asks for, and how far a flight has come with it. */
/* global say */
/* exported Mission */
'use strict';

class Mission {
  /** @param {Level} level */
  constructor(level) {
    /** Each has the index of its pose in a State. */
    const objects = level.objects.flatMap((item, i) => (item.role ? [{ ...item, pose: i + 1 }] : []));
    this.objects = objects;
    this.pickups = objects.filter(({ role, required }) => role === 'pickup' && required);
    this.checkpoints = objects.filter(({ role }) => role === 'checkpoint');
    this.finish = this.checkpoints.find(({ finish }) => finish);
    this.hasScore = objects.some(({ score }) => score);
  }

  /** What to do, in a few sentences. */
  describe() {
    const tasks = {
      toCollect: this.pickups.length > 0,
      toRescue: this.objects.some(({ maxSpeed, required }) => maxSpeed && required),
      toPass: this.checkpoints.length > (this.finish ? 1 : 0),
      toSwitch: this.objects.some(({ role }) => role === 'switch'),
      toFinish: this.finish,
      toGoal: !this.finish,
    };
    return Object.entries(tasks).filter(([, applies]) => applies).map(([key]) => say(key)).join(' ');
  }

  /** @param {State} state */
  count({ poses }) {
    return Object.entries({ pickups: this.pickups, checkpoints: this.checkpoints })
      .filter(([, all]) => all.length > 0)
      .map(([key, all]) => ({ key, sprite: all[0].sprite, total: all.length, done: all.filter(({ pose }) => poses[pose].done).length }));
  }

  /** @param {State} state */
  describeMissing(state) {
    return this.count(state).filter(({ done, total }) => done < total).map(({ key, done, total }) => `${say(key)} ${done}/${total}`).join(', ');
  }

  /** @param {State} state */
  findNextCheckpoint({ poses }) {
    return this.checkpoints.find(({ pose }) => !poses[pose].done);
  }
}
