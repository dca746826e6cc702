/* The canvas that fills the window. */
/* global get */
/* exported Display */
'use strict';

const MOST_PIXELS = 2300000;
const SLOW_FRAME = 1 / 50; // seconds
const FRAMES_JUDGED = 20;
const VOID_COLOURS = { ground: '#0b0e17', dots: '#2a3350' };
const DOT_SPACING = 32;

class Display {
  constructor() {
    this.canvas = get('view');
    this.pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext('2d', { alpha: false }));
    /** The canvas has a whole number of pixels for each of the level's, so that none shimmers. CSS does the rest. */
    this.detail = 1;
    /** It is lowered on a device that cannot keep up. */
    this.mostPixels = MOST_PIXELS;
    this.frames = { all: 0, slow: 0 };
  }

  /** @param {number} seconds that the last frame of a flight took */
  keepPace(seconds) {
    this.frames.slow += seconds > SLOW_FRAME ? 1 : 0;
    if (++this.frames.all < FRAMES_JUDGED) return;
    if (this.frames.slow > FRAMES_JUDGED / 8 && this.detail > 2) {
      // A device that misses most of its frames needs more than one step.
      const detail = this.frames.slow > FRAMES_JUDGED / 2 ? Math.max(this.detail / 2, 2) : this.detail - 1;
      this.mostPixels = this.canvas.width * this.canvas.height * ((detail + 0.5) / this.detail) ** 2;
    }
    this.frames = { all: 0, slow: 0 };
  }

  /** @param {Camera} camera */
  resize({ screen: { width, height }, usualZoom }) {
    const affordable = Math.floor(usualZoom * Math.sqrt(this.mostPixels / (width * height)));
    this.detail = Math.max(Math.min(Math.ceil(usualZoom * devicePixelRatio - 0.1), affordable), 1);
    const [across, down] = [width, height].map((side) => Math.round(side * this.detail / usualZoom));
    if (this.canvas.width === across && this.canvas.height === down) return;
    Object.assign(this.canvas, { width: across, height: down });
    // Smoothing would blur a canvas that is stretched far, and takes time that a slow device lacks.
    this.canvas.classList.toggle('coarse', this.mostPixels < MOST_PIXELS || width * devicePixelRatio >= 2 * across);
  }

  /**
   * What lies outside the level has dots, by which a ship out there is seen to move.
   * @param {Box} view
   */
  drawVoid({ left, top, right, bottom }) {
    const { pen } = this;
    pen.fillStyle = VOID_COLOURS.ground;
    pen.fillRect(left - DOT_SPACING, top - DOT_SPACING, right - left + 2 * DOT_SPACING, bottom - top + 2 * DOT_SPACING);
    pen.fillStyle = VOID_COLOURS.dots;
    for (let y = Math.floor(top / DOT_SPACING) * DOT_SPACING; y < bottom; y += DOT_SPACING) {
      for (let x = Math.floor(left / DOT_SPACING) * DOT_SPACING; x < right; x += DOT_SPACING) pen.fillRect(x + 15, y + 15, 1.5, 1.5);
    }
  }

  /**
   * Draws the level's picture, and leaves the pen in the level's pixels.
   * @param {Camera} camera
   * @param {Scenery['picture']} picture
   * @param {Point} shake
   */
  begin(camera, picture, shake) {
    this.resize(camera);
    const { pen } = this;
    const view = camera.getView();
    const scale = this.detail / camera.wide;
    const [left, top] = [view.left + shake.x, view.top + shake.y];
    pen.setTransform(scale, 0, 0, scale, -Math.round(left * scale), -Math.round(top * scale));
    const margin = 0.5 / scale;
    const [right, bottom] = [view.right + shake.x - margin, view.bottom + shake.y - margin];
    if (Math.min(left, top) < -margin || right > picture.width || bottom > picture.height) this.drawVoid(view);
    pen.imageSmoothingEnabled = scale < 1;
    pen.drawImage(picture, 0, 0);
    pen.imageSmoothingEnabled = scale < 2;
  }
}
