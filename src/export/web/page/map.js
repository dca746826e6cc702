/* The small map of what has been seen. */
/* global COLOURS, FEATURES, clamp, findTop, get, getPen, measureToBox */
/* exported LevelMap */
'use strict';

const MAP_SIZE = { width: 320, height: 200 }; // at most, in the canvas's pixels
const MAP_COLOURS = { solid: [52, 60, 88], air: [146, 163, 202], medium: [64, 128, 210], current: [64, 176, 214] };
/** @type {Record<string, string>} */
const ROLE_COLOURS = { pickup: '#ffe94a', checkpoint: '#ffe94a', switch: '#56c4ff', door: '#ff7566' };

class LevelMap {
  /**
   * @param {Level} level
   * @param {Survey} survey
   */
  constructor(level, survey) {
    const { right, bottom } = survey.bounds;
    this.level = level;
    this.survey = survey;
    this.scale = Math.min(MAP_SIZE.width / right, MAP_SIZE.height / bottom);
    this.size = { width: Math.ceil(right * this.scale), height: Math.ceil(bottom * this.scale) };
    this.terrain = this.drawTerrain();
    /** The parts of the terrain that the camera has shown. */
    this.seen = getPen(Object.assign(document.createElement('canvas'), this.size));
    /** @type {Set<Box | number>} pads, and the indices of objects */
    this.found = new Set();
  }

  drawTerrain() {
    const { width, height } = this.size;
    const image = new ImageData(width, height);
    const kinds = /** @type {const} */ (['solid', 'current', 'medium']);
    for (let i = 0; i < width * height; i++) {
      const square = this.survey.at((i % width + 0.5) / this.scale, (Math.floor(i / width) + 0.5) / this.scale);
      image.data.set(MAP_COLOURS[kinds.find((kind) => square & FEATURES[kind]) || 'air'], 4 * i);
      image.data[4 * i + 3] = 255;
    }
    return image;
  }

  /**
   * @param {Box} view
   * @param {Pose[]} objects
   */
  reveal(view, objects) {
    const [left, top, right, bottom] = [view.left, view.top, view.right, view.bottom].map((side) => Math.round(side * this.scale));
    this.seen.putImageData(this.terrain, 0, 0, left, top, right - left, bottom - top);
    for (const pad of [...this.survey.goals, ...this.survey.fuelPads]) {
      if (measureToBox(findTop(pad), view) === 0) this.found.add(pad);
    }
    objects.forEach((pose, i) => measureToBox(pose, view) === 0 && this.found.add(i));
  }

  /**
   * @param {Pose[]} poses
   * @param {Point | undefined} target
   */
  draw([ship, ...objects], target) {
    const { scale, size, survey, found } = this;
    const pen = getPen(get('map'));
    /** @type {(place: Point, radius: number, colour: string) => void} */
    const drawDot = ({ x, y }, radius, colour) => {
      pen.beginPath();
      pen.arc(clamp(x * scale, 0, size.width), clamp(y * scale, 0, size.height), radius, 0, 2 * Math.PI);
      Object.assign(pen, { fillStyle: colour, strokeStyle: colour === 'transparent' ? COLOURS.plain : COLOURS.edge, lineWidth: 2.5 });
      pen.stroke();
      pen.fill();
    };
    pen.clearRect(0, 0, size.width, size.height);
    pen.drawImage(this.seen.canvas, 0, 0);
    for (const pad of [...survey.fuelPads, ...survey.goals].filter((each) => found.has(each))) {
      const width = Math.max((pad.right - pad.left) * scale, 14);
      pen.fillStyle = survey.goals.includes(pad) ? COLOURS.good : COLOURS.fuel;
      pen.fillRect(findTop(pad).x * scale - width / 2, pad.top * scale - 2, width, 6);
    }
    objects.forEach((pose, i) => {
      const colour = ROLE_COLOURS[this.level.objects[i].role || ''];
      if (colour && found.has(i) && pose.alive && !pose.done) drawDot(pose, 4.5, colour);
    });
    if (target) drawDot(target, 12, 'transparent');
    drawDot(ship, 6, COLOURS.plain);
  }
}
