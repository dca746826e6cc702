/* What is where in a level's terrain, in coarse squares: see wasm-level.h. */
/* global clamp, measure */
/* exported FEATURES, Survey, findTop, measureToBox */
'use strict';

const SURVEY_SIDE = 4;
/** @type {Record<string, number>} */
const FEATURES = { solid: 1, goal: 2, fuel: 4, repair: 8, drain: 16, medium: 32, current: 64 };

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

/**
 * @param {Point} point
 * @param {Box} box
 */
function measureToBox(point, box) {
  return measure(point, { x: clamp(point.x, box.left, box.right), y: clamp(point.y, box.top, box.bottom) });
}

/** @param {Box} box */
function findTop({ left, top, right }) {
  return { x: (left + right) / 2, y: top };
}

class Survey {
  /**
   * @param {Uint8Array} squares
   * @param {{width: number, height: number}} size
   */
  constructor(squares, { width, height }) {
    this.bounds = { left: 0, top: 0, right: width, bottom: height };
    this.columns = Math.ceil(width / SURVEY_SIDE);
    this.rows = Math.ceil(height / SURVEY_SIDE);
    this.squares = squares.subarray(0, this.columns * this.rows);
    this.features = this.squares.reduce((all, square) => all | square, 0);
    this.goals = this.findPatches(FEATURES.goal);
    this.fuelPads = this.findPatches(FEATURES.fuel);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  at(x, y) {
    const [column, row] = [Math.floor(x / SURVEY_SIDE), Math.floor(y / SURVEY_SIDE)];
    return column >= 0 && column < this.columns ? this.squares[row * this.columns + column] || 0 : 0;
  }

  /**
   * @param {number} feature
   * @returns {Box[]} round each connected patch of it
   */
  findPatches(feature) {
    const { columns, squares } = this;
    const isDone = new Uint8Array(squares.length);
    const boxes = [];
    for (let first = 0; first < squares.length; first++) {
      if (!(squares[first] & feature) || isDone[first]) continue;
      const box = { left: Infinity, top: Infinity, right: 0, bottom: 0 };
      for (const open = [first]; open.length > 0;) {
        const at = open.pop() || 0;
        if (!(squares[at] & feature) || isDone[at]) continue;
        isDone[at] = 1;
        const [column, y] = [at % columns, Math.floor(at / columns) * SURVEY_SIDE];
        box.left = Math.min(box.left, column * SURVEY_SIDE);
        box.right = Math.max(box.right, (column + 1) * SURVEY_SIDE);
        box.top = Math.min(box.top, y);
        box.bottom = Math.max(box.bottom, y + SURVEY_SIDE);
        open.push(at - columns, at + columns, column > 0 ? at - 1 : at, column + 1 < columns ? at + 1 : at);
      }
      boxes.push(box);
    }
    return boxes;
  }

  /**
   * @param {Point} point
   * @returns {Box | undefined}
   */
  findNearestGoal(point) {
    return this.goals.reduce((nearest, goal) => (measureToBox(point, goal) < measureToBox(point, nearest) ? goal : nearest), this.goals[0]);
  }

  /**
   * @param {number} feature
   * @param {Box} within
   * @param {Point} point
   * @returns {Point | undefined} the square with that feature that is nearest to the point
   */
  findNearest(feature, within, point) {
    if (!(this.features & feature)) return undefined;
    let nearest;
    for (let y = Math.max(within.top, 0); y < within.bottom; y += SURVEY_SIDE) {
      for (let x = Math.max(within.left, 0); x < within.right; x += SURVEY_SIDE) {
        if (this.at(x, y) & feature && (!nearest || measure({ x, y }, point) < measure(nearest, point))) nearest = { x, y };
      }
    }
    return nearest;
  }
}
