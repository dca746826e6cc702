/* The look that a level opens with: at the goal, at the furthest objective, and on to the ship. */
/* global REDUCED_MOTION, clamp, findTop, measure, nameHint, say */
/* exported Flyover */
'use strict';

const STOP_SECONDS = 1.2;
const FLYOVER_SPEED = 550; // pixels a second
const WIDEST = 1.7;

class Flyover {
  /** @param {Stage} stage */
  constructor({ attempt: { now: { poses } }, mission, survey, camera }) {
    const [ship] = poses;
    const goal = survey.findNearestGoal(ship);
    const end = mission.finish ? poses[mission.finish.pose] : goal && findTop(goal);
    const [furthest] = [...mission.pickups, ...mission.checkpoints].filter(({ finish }) => !finish)
      .sort((a, b) => measure(poses[b.pose], ship) - measure(poses[a.pose], ship));
    /** @type {Callout[]} */
    this.stops = [
      ...(end ? [{ text: say(mission.finish ? 'hintFinish' : 'hintGoal'), place: end, radius: mission.finish ? 24 : 4 }] : []),
      ...(furthest ? [{ text: say(nameHint(furthest)), place: poses[furthest.pose], radius: 16 }] : []),
      { text: '', place: ship, radius: 0 },
    ];
    this.camera = camera;
    this.seconds = 0;
  }

  get isOver() {
    return this.stops.length < 2;
  }

  /**
   * Aims the camera.
   * @param {number} seconds
   * @returns {Callout | undefined}
   */
  advance(seconds) {
    const { camera, stops: [from, to] } = this;
    this.seconds += seconds;
    camera.wide = 1;
    const distance = measure(camera.frame(from.place), camera.frame(to.place));
    // With reduced motion it cuts from one stop to the next.
    const travel = REDUCED_MOTION.matches ? 0.01 : clamp(distance / FLYOVER_SPEED, 0.5, 2.4);
    const time = clamp((this.seconds - STOP_SECONDS) / travel, 0, 1);
    const share = time * time * (3 - 2 * time);
    const { right, bottom } = camera.bounds;
    const fitting = Math.min(right * camera.zoom / camera.screen.width, bottom * camera.zoom / camera.screen.height);
    const widest = clamp(Math.min(1 + distance / 900, fitting), 1, WIDEST);
    camera.wide = 1 + (widest - 1) * Math.sin(Math.PI * share);
    const between = { x: from.place.x + (to.place.x - from.place.x) * share, y: from.place.y + (to.place.y - from.place.y) * share };
    camera.centre = camera.frame(between);
    if (time === 1) {
      this.stops.shift();
      this.seconds = 0;
    }
    return time < 0.2 ? from : undefined;
  }
}
