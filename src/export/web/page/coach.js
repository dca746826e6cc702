/* Says why a touch did not count, and what is going wrong. */
/* global FEATURES, TICKS_PER_SECOND, formatSpeed, measure, measureToBox, say */
/* exported Coach */
'use strict';

const MESSAGE_TICKS = 150;
const REWORD_TICKS = 30; // a ship that bounces would change the figures on every tick
const HURRY_TICKS = 300; // before the time limit
const HOVER_TICKS = 50;
const HOVER_GAP = 14; // pixels between the ship and the goal

class Coach {
  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    this.message = '';
    this.saidAt = 0;
    this.hovered = 0;
    this.hasLeft = false;
  }

  /** @param {State} state */
  describeTouchdown(state) {
    const { touchdown: { fault, speed, tilt }, speedLimit, tiltLimit, contact } = state;
    const { survey, mission } = this.stage;
    // Rounded away from the limit, so that the two never read the same.
    const fast = say('fast', formatSpeed(Math.max(speed, speedLimit * 1.03)), formatSpeed(speedLimit));
    const tilted = say('tilted', Math.max(Math.ceil(tilt), Math.floor(tiltLimit) + 1), tiltLimit.toLocaleString());
    if (fault === 'notGoal') {
      const supplies = survey.at(contact.x, contact.y) & (FEATURES.fuel | FEATURES.repair);
      return this.hasLeft && !supplies && survey.goals.length > 0 ? say('notGoal') : '';
    }
    if (fault === 'early') return this.hasLeft ? say('early', mission.describeMissing(state)) : '';
    return { fast, tilted }[fault] || `${fast} ${tilted}`;
  }

  /** @param {State} state */
  describeRefusal(state) {
    const { role, maxSpeed = 0, number = 0 } = this.stage.level.objects[state.refused];
    if (role === 'pickup') return say('tooFastToTake', formatSpeed(maxSpeed));
    const next = this.stage.mission.findNextCheckpoint(state);
    if (!this.hasLeft) return '';
    return next && next.number !== number ? say('outOfTurn', next.number || 1) : say('early', this.stage.mission.describeMissing(state));
  }

  /**
   * With no gravity a ship can hang just off the goal, and look as if it stood on it.
   * @param {State} state
   */
  describeHover(state) {
    const [ship] = state.poses;
    const goal = this.stage.survey.findNearestGoal(ship);
    const isNear = goal && measureToBox(ship, goal) < this.stage.scenery.shipRadius + HOVER_GAP;
    this.hovered = isNear && this.hasLeft && !state.touching && !state.thrusting ? this.hovered + 1 : 0;
    if (this.hovered < HOVER_TICKS || state.ticks - this.saidAt < MESSAGE_TICKS && this.message) return '';
    if (state.missing > 0) return say('early', this.stage.mission.describeMissing(state));
    return Number.isFinite(state.speedLimit) ? say('hovering', formatSpeed(state.speedLimit)) : say('toGoal');
  }

  /**
   * Called on every tick.
   * @param {Attempt} attempt
   */
  watch({ now, before, hope, ending }) {
    const [x, y] = this.stage.level.spawn;
    this.hasLeft = this.hasLeft || measure(now.poses[0], { x, y }) > 4 * this.stage.scenery.shipRadius;
    const age = now.ticks - this.saidAt;
    const ticksLeft = this.stage.level.timeLimit - now.ticks;
    const hover = this.describeHover(now);
    const isDone = before.missing > 0 && now.missing === 0 && !this.stage.mission.finish;
    const news = (hope.warning && say(hope.warning)) || (isDone && say('allDone')) || (now.touchdown.fault && this.describeTouchdown(now)) ||
      (now.refused >= 0 && this.describeRefusal(now)) || hover || (now.cues.lowFuel > 0 && say('lowFuel')) ||
      (ticksLeft > 0 && ticksLeft <= HURRY_TICKS && say('hurry', Math.ceil(ticksLeft / TICKS_PER_SECOND)));
    if (ending) {
      this.message = '';
    } else if (news && (!this.message || isDone || age > REWORD_TICKS)) {
      this.message = news;
      this.saidAt = now.ticks;
    } else if (age > MESSAGE_TICKS) {
      this.message = '';
    }
  }
}
