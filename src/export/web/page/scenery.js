/* A level's pictures, and the drawing of them as its game shows them. */
/* global REDUCED_MOTION, formatSpeed, measureToBox, say */
/* exported COLOURS, Scenery, blend, loadImage */
'use strict';

const COLOURS = { plain: '#ffffff', edge: '#14161c', next: '#ffe94a', open: '#56c4ff', good: '#62e08f', fuel: '#ffa22e', bad: '#ff7566' };
const BLINK_TICKS = 8;

/** @param {string} source */
async function loadImage(source) {
  const image = new Image();
  image.src = source;
  await image.decode();
  return image;
}

/**
 * Between two ticks, so that a fast display is smooth too.
 * @param {Pose} from
 * @param {Pose} to
 * @param {number} share
 * @returns {Pose}
 */
function blend(from, to, share) {
  const turn = Math.atan2(Math.sin(to.rotation - from.rotation), Math.cos(to.rotation - from.rotation));
  if (Math.hypot(to.x - from.x, to.y - from.y) > 100) return to;
  return {
    ...to,
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share,
    rotation: from.rotation + turn * share,
  };
}

class Scenery {
  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Level} level
   */
  static async load(pen, level) {
    const [picture, ...sprites] = await Promise.all([level.picture, ...level.sprites].map(loadImage));
    // An image may be dropped and decoded again in the middle of a flight, but a bitmap stays.
    return new Scenery(pen, level, await createImageBitmap(picture).catch(() => picture), sprites);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Level} level
   * @param {ImageBitmap | HTMLImageElement} picture
   * @param {HTMLImageElement[]} sprites
   */
  constructor(pen, level, picture, sprites) {
    this.pen = pen;
    this.level = level;
    this.picture = picture;
    this.sprites = sprites;
    this.shipRadius = Math.hypot(sprites[0].width, sprites[0].height) / 2;
  }

  /** Frees the picture now, since a large one takes hundreds of megabytes. */
  close() {
    if ('close' in this.picture) this.picture.close();
  }

  /** @param {number} object */
  getSize(object) {
    const item = this.level.objects[object];
    const { width = this.sprites[item.sprite].width, height = this.sprites[item.sprite].height } = item;
    return { width, height };
  }

  /**
   * @param {Point & {rotation: number}} pose
   * @param {() => void} draw
   */
  at(pose, draw) {
    this.pen.save();
    this.pen.translate(pose.x, pose.y);
    this.pen.rotate(pose.rotation);
    draw();
    this.pen.restore();
  }

  /**
   * @param {HTMLImageElement} sprite
   * @param {Pose} pose
   * @param {number} opacity
   */
  drawSprite(sprite, pose, opacity) {
    this.at(pose, () => {
      this.pen.globalAlpha = opacity;
      this.pen.drawImage(sprite, -sprite.width / 2, -sprite.height / 2);
    });
  }

  /**
   * On a dark plate, and upright whatever the object's rotation.
   * @param {string} text
   * @param {Point} place
   * @param {number} size
   * @param {string} colour
   */
  drawLabel(text, { x, y }, size, colour) {
    const { pen } = this;
    Object.assign(pen, { font: `bold ${size}px system-ui, sans-serif`, textAlign: 'center', textBaseline: 'middle' });
    const half = Math.max(pen.measureText(text).width - size * 0.8, 0.1) / 2;
    Object.assign(pen, { lineWidth: size * 1.4, lineCap: 'round', strokeStyle: COLOURS.edge, fillStyle: colour });
    pen.stroke(new Path2D(`M ${x - half} ${y} h ${2 * half}`));
    pen.fillText(text, x, y + 1);
    pen.lineCap = 'butt';
  }

  /**
   * An open door and a passed checkpoint fade, and a thrown switch is mirrored.
   * @param {Item} item
   * @param {Pose} pose
   * @param {number} ticks
   */
  drawRole(item, pose, ticks) {
    const { pen } = this;
    const sprite = this.sprites[item.sprite];
    const { role, width = sprite.width, height = sprite.height } = item;
    this.at(pose, () => {
      if (role === 'door' && pose.done) {
        Object.assign(pen, { strokeStyle: COLOURS.open, lineWidth: 1 });
        pen.setLineDash([4, 4]);
        pen.strokeRect(-width / 2, -height / 2, width, height);
        pen.globalAlpha = pose.ending && Math.floor(ticks / BLINK_TICKS) % 2 ? 0.5 : 0.12;
      }
      if (role === 'checkpoint' && pose.done && !item.finish) pen.globalAlpha = 0.3;
      if (role === 'switch' && pose.done) {
        this.drawGlow(Math.max(width, height), COLOURS.open);
        pen.scale(-1, 1);
      }
      // The built-in door stands upright.
      const lies = role === 'door' && item.width && width > height;
      const [across, along] = lies ? [height, width] : [width, height];
      if (lies) pen.rotate(Math.PI / 2);
      if (item.width) pen.imageSmoothingEnabled = true;
      pen.drawImage(sprite, -across / 2, -along / 2, across, along);
    });
  }

  /**
   * @param {Item} item
   * @param {Pose} pose
   * @param {Item | undefined} nextCheckpoint
   */
  labelRole(item, pose, nextCheckpoint) {
    const { role, number, score, maxSpeed, height = this.sprites[item.sprite].height } = item;
    const above = { x: pose.x, y: pose.y - height / 2 - 12 };
    const isNext = nextCheckpoint && nextCheckpoint.number === number;
    if (role === 'checkpoint' && (!pose.done || item.finish)) {
      this.drawLabel(`${number}${item.finish ? '⚑' : ''}`, pose, isNext ? 13 : 10, isNext ? COLOURS.next : COLOURS.plain);
    } else if (role === 'bonus' && score) {
      this.drawLabel(score.toLocaleString(), above, 11, pose.done ? COLOURS.next : COLOURS.plain);
    } else if (role === 'pickup' && maxSpeed) {
      this.drawLabel(`≤ ${say('speed', formatSpeed(maxSpeed))}`, above, 8, COLOURS.plain);
    }
  }

  /**
   * Round the pen's origin.
   * @param {number} radius
   * @param {string} colour as #rrggbb
   */
  drawGlow(radius, colour) {
    const glow = this.pen.createRadialGradient(0, 0, 0, 0, 0, radius);
    glow.addColorStop(0, `${colour}90`);
    glow.addColorStop(1, `${colour}00`);
    this.pen.fillStyle = glow;
    this.pen.fillRect(-radius, -radius, 2 * radius, 2 * radius);
  }

  /**
   * @param {Pose[]} poses
   * @param {Box} view
   * @param {Item | undefined} nextCheckpoint
   * @param {number} ticks
   */
  drawObjects(poses, view, nextCheckpoint, ticks) {
    this.level.objects.forEach((item, i) => {
      const { width, height } = this.getSize(i);
      if (!poses[i].alive || measureToBox(poses[i], view) > width + height) return;
      if (item.role || item.width) {
        this.drawRole(item, poses[i], ticks);
        this.labelRole(item, poses[i], nextCheckpoint);
      } else {
        this.drawSprite(this.sprites[item.sprite], poses[i], 1);
      }
    });
  }

  /**
   * @param {Point & {rotation: number}} ship with the rotation of the thrust
   * @param {number} ticks
   */
  drawFlame(ship, ticks) {
    const { pen, sprites: [sprite] } = this;
    const half = Math.max(sprite.width * 0.17, 2);
    const length = half * (REDUCED_MOTION.matches ? 4.6 : 4 + 0.35 * (ticks * 7 % 5));
    this.at(ship, () => {
      pen.translate(0, sprite.height * 0.4 + length / 3);
      this.drawGlow(length, COLOURS.fuel);
      pen.translate(0, -length / 3);
      const flame = new Path2D(`M ${-half} 0 Q ${-half * 1.2} ${length / 2} 0 ${length} Q ${half * 1.2} ${length / 2} ${half} 0`);
      for (const colour of ['#ff6a1fe8', '#ffd83d', '#ffffff']) {
        pen.fillStyle = colour;
        pen.fill(flame);
        pen.scale(0.64, 0.64);
      }
    });
  }
}
