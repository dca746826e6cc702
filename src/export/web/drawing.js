/* global KEYS, Mission, TICKS_PER_SECOND */
/* exported Scenery */
'use strict';

const COLOURS = { plain: '#ffffff', edge: '#14161c', next: '#ffe94a', open: '#56c4ff' };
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

/**
 * Centred on the ship, and held inside the level.
 * @param {number} ship
 * @param {number} view
 * @param {number} level
 */
function placeCamera(ship, view, level) {
  return view >= level ? (level - view) / 2 : Math.min(Math.max(ship - view / 2, 0), level - view);
}

/** A level's pictures, and the drawing of them as its game shows them. */
class Scenery {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Level} level
   */
  static async load(canvas, level) {
    const [picture, ...sprites] = await Promise.all([level.picture, ...level.sprites].map(loadImage));
    return new Scenery(canvas, level, picture, sprites);
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Level} level
   * @param {HTMLImageElement} picture
   * @param {HTMLImageElement[]} sprites
   */
  constructor(canvas, level, picture, sprites) {
    this.canvas = canvas;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    this.level = level;
    this.picture = picture;
    this.sprites = sprites;
  }

  /**
   * @param {Pose} pose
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
   * @param {{x: number, y: number}} place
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
        Object.assign(pen, { shadowColor: COLOURS.open, shadowBlur: 16 });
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
   * @param {Mission} mission
   */
  labelRole(item, pose, { nextCheckpoint }) {
    const { role, number, score, maxSpeed, height = this.sprites[item.sprite].height } = item;
    const above = { x: pose.x, y: pose.y - height / 2 - 12 };
    const isNext = nextCheckpoint && nextCheckpoint.number === number;
    if (role === 'checkpoint' && (!pose.done || item.finish)) {
      this.drawLabel(`${number}${item.finish ? '⚑' : ''}`, pose, isNext ? 16 : 13, isNext ? COLOURS.next : COLOURS.plain);
    } else if (role === 'bonus' && score) {
      this.drawLabel(score.toLocaleString(), above, 14, pose.done ? COLOURS.next : COLOURS.plain);
    } else if (role === 'pickup' && maxSpeed) {
      this.drawLabel(`≤ ${(maxSpeed * TICKS_PER_SECOND).toLocaleString(undefined, { maximumFractionDigits: 1 })} px/s`, above, 12, COLOURS.plain);
    }
  }

  /**
   * @param {Pose[]} poses
   * @param {Mission} mission
   * @param {number} ticks
   */
  drawObjects(poses, mission, ticks) {
    this.level.objects.forEach((item, i) => {
      if (!poses[i].alive) return;
      if (item.role || item.width) {
        this.drawRole(item, poses[i], ticks);
        this.labelRole(item, poses[i], mission);
      } else {
        this.drawSprite(this.sprites[item.sprite], poses[i], 1);
      }
    });
  }

  /**
   * @param {Pose} ship
   * @param {Pose} target
   */
  drawArrow(ship, target) {
    const { pen, sprites: [sprite] } = this;
    const radius = Math.hypot(sprite.width, sprite.height) / 2 + 14;
    if (Math.hypot(target.x - ship.x, target.y - ship.y) < 2 * radius) return;
    this.at({ ...ship, rotation: Math.atan2(target.y - ship.y, target.x - ship.x) }, () => {
      const arrow = new Path2D(`M ${radius} -6 l 12 6 l -12 6 l 3 -6 z`);
      Object.assign(pen, { lineWidth: 2, strokeStyle: COLOURS.edge, fillStyle: COLOURS.next });
      pen.stroke(arrow);
      pen.fill(arrow);
    });
  }

  /**
   * @param {Pose} ship with the rotation of the thrust
   * @param {number} ticks
   */
  drawFlame(ship, ticks) {
    const { pen, sprites: [sprite] } = this;
    const half = Math.max(sprite.width * 0.17, 2);
    const length = half * (3.4 + 0.35 * (ticks * 7 % 5));
    this.at(ship, () => {
      pen.translate(0, sprite.height * 0.4);
      for (const colour of ['#ff7a1fe0', '#ffe94a']) {
        pen.fillStyle = colour;
        pen.fill(new Path2D(`M ${-half} 0 Q ${-half} ${length / 2} 0 ${length} Q ${half} ${length / 2} ${half} 0`));
        pen.scale(0.55, 0.6);
      }
    });
  }

  /** @param {Pose} ship */
  drawBurst(ship) {
    const radius = this.sprites[0].width;
    const glow = this.pen.createRadialGradient(0, 0, 0, 0, 0, radius);
    ['#fff6c0', '#ff9a1fd0', '#ff4b2b00'].forEach((colour, i) => glow.addColorStop(i / 2, colour));
    this.pen.fillStyle = glow;
    this.at(ship, () => this.pen.fillRect(-radius, -radius, 2 * radius, 2 * radius));
  }

  /** @param {Pose} ship */
  aimCamera(ship) {
    const { canvas, pen, picture, level: { view: [width, height] } } = this;
    // Setting the size also clears the canvas, and resets the pen.
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    const zoom = Math.min(canvas.width / width, canvas.height / height);
    pen.setTransform(zoom, 0, 0, zoom, (canvas.width - width * zoom) / 2, (canvas.height - height * zoom) / 2);
    pen.rect(0, 0, width, height);
    pen.fill();
    pen.clip();
    pen.translate(-placeCamera(ship.x, width, picture.width), -placeCamera(ship.y, height, picture.height));
    pen.imageSmoothingEnabled = zoom < 2;
  }

  /**
   * @param {State} before
   * @param {State} now
   * @param {number} share of the way from one to the other
   * @param {number} keys
   * @param {Pose[]} ghost by tick
   */
  draw(before, now, share, keys, ghost) {
    const [ship, ...objects] = now.poses.map((pose, i) => blend(before.poses[i], pose, share));
    this.aimCamera(ship);
    this.pen.drawImage(this.picture, 0, 0);
    const mission = new Mission(this.level, now);
    this.drawObjects(objects, mission, now.ticks);
    const target = mission.findTarget();
    if (target && now.outcome === 'flying') this.drawArrow(ship, target);
    if (ghost.length > 0 && now.ticks > 0) {
      const [from, to] = [before, now].map(({ ticks }) => ghost[Math.min(ticks, ghost.length - 1)]);
      this.drawSprite(this.sprites[0], blend(from, to, share), 0.4);
    }
    if (now.thrusting && now.outcome === 'flying') {
      const pushes = Object.values(KEYS).map((key, i) => ({ key, rotation: -i * Math.PI / 2 })).filter(({ key }) => keys & key);
      for (const { rotation } of this.level.drifts ? pushes : [ship]) this.drawFlame({ ...ship, rotation }, now.ticks);
    }
    this.drawSprite(this.sprites[0], ship, now.outcome === 'crashed' ? 0.6 : 1);
    if (now.outcome === 'crashed') this.drawBurst(ship);
  }
}
