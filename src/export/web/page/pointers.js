/* What is drawn over the level to show the way: the arrow, the marker, and the speed near the goal. */
/* global COLOURS, GOAL_WAYPOINT, REDUCED_MOTION, clamp, findTop, formatSpeed, measure, measureToBox, say */
/* exported drawApproach, drawArrow, findTarget */
'use strict';

const APPROACH = 110; // pixels from the goal
const CHEVRON = new Path2D('M 0 0 l -11 6 l 3 -6 l -3 -6 z');

/**
 * @param {Scenery} scenery
 * @param {Point} place of its tip
 * @param {number} rotation 0 points to the right
 * @param {string} colour
 */
function drawChevron(scenery, place, rotation, colour) {
  const { pen } = scenery;
  scenery.at({ ...place, rotation }, () => {
    Object.assign(pen, { lineWidth: 2.5, lineJoin: 'round', strokeStyle: COLOURS.edge, fillStyle: colour });
    pen.stroke(CHEVRON);
    pen.fill(CHEVRON);
  });
}

/**
 * @param {Stage} stage
 * @param {Pose[]} poses
 * @returns {(Point & {radius: number, colour: string}) | undefined} what to fly to now
 */
function findTarget({ attempt: { now: { waypoint } }, survey, scenery }, poses) {
  const goal = waypoint.object === GOAL_WAYPOINT && survey.findNearestGoal(waypoint);
  if (goal) return { ...findTop(goal), radius: 4, colour: COLOURS.good };
  if (waypoint.object < 0) return undefined;
  const { x, y } = poses[waypoint.object + 1];
  const hasLabel = scenery.level.objects[waypoint.object].maxSpeed;
  return { x, y, radius: scenery.getSize(waypoint.object).height / 2 + (hasLabel ? 18 : 0), colour: COLOURS.next };
}

/**
 * @param {Scenery} scenery
 * @param {Point} ship
 * @param {NonNullable<ReturnType<typeof findTarget>>} target
 * @param {number} seconds since the page opened
 */
function drawArrow(scenery, ship, target, seconds) {
  const orbit = scenery.shipRadius + 24;
  const angle = Math.atan2(target.y - ship.y, target.x - ship.x);
  const bob = REDUCED_MOTION.matches ? 0 : 2.5 * Math.sin(5 * seconds);
  const fade = (/** @type {number} */ from) => clamp((measure(ship, target) - from) / 25, 0, 1);
  scenery.pen.globalAlpha = fade(2 * orbit);
  drawChevron(scenery, { x: ship.x + orbit * Math.cos(angle), y: ship.y + orbit * Math.sin(angle) }, angle, target.colour);
  scenery.pen.globalAlpha = fade(orbit);
  drawChevron(scenery, { x: target.x, y: target.y - target.radius - 5 + bob }, Math.PI / 2, target.colour);
  scenery.pen.globalAlpha = 1;
}

/**
 * A player who is landing has no time to look at the gauges.
 * @param {Stage} stage
 * @param {Point} ship
 */
function drawApproach({ attempt: { now, hasBegun }, survey, scenery }, ship) {
  const goal = survey.findNearestGoal(ship);
  if (!goal || !hasBegun || now.missing > 0 || measureToBox(ship, goal) > APPROACH) return;
  const colour = now.speed < now.speedLimit && now.upright ? COLOURS.good : COLOURS.fuel;
  const text = say('speed', formatSpeed(now.speed)) + (now.upright ? '' : ` · ${Math.round(Math.abs(now.tilt))}°`);
  scenery.drawLabel(text, { x: ship.x, y: ship.y - scenery.shipRadius - 8 }, 8, colour);
}
