/* Lays out what lies over a flight, so that none of it hides the ship. */
/* global GAME, Gauges, LEVELS, clamp, formatTime, get, measureToBox, say, show */
/* exported Overlay, describeSteering */
'use strict';

const MAP_SHARE = { width: 0.3, height: 0.2 }; // of the screen, at most
const CALLOUT_GAP = 12; // CSS pixels

/**
 * How to steer, in the words of what the player is using.
 * @param {Level} level
 */
function describeSteering({ drifts }) {
  const { input } = document.body.dataset;
  const steering = say(`${input}${drifts ? 'Drifting' : 'Turning'}`);
  return input === 'keys' ? `${steering}\n${say('keysOther')}` : steering;
}

class Overlay {
  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    this.gauges = new Gauges(stage);
    /** What the last layout was for. Measuring is slow, so it is done only when that changes. */
    this.layout = '';
    /** @type {Record<string, Box>} */
    this.boxes = {};
    this.calloutSize = { width: 0, height: 0 };
    this.isBelow = false;
    Object.assign(get('map'), stage.map.size);
    get('down').hidden = !stage.level.drifts;
    show('name', LEVELS.length > 1 ? `${LEVELS.indexOf(stage.level) + 1} · ${stage.level.title}` : stage.level.title);
    show('tasks', stage.mission.describe());
    show('rival', stage.listRivals().map(({ rival, ticks }) => say(`${rival}Time`, formatTime(ticks))).join(' '));
  }

  /** Tells the camera what the gauges and the buttons leave free. */
  fit() {
    const { camera, map, level } = this.stage;
    const { style, clientWidth: width, clientHeight: height } = document.body;
    const top = get('top').getBoundingClientRect().bottom;
    camera.fit({ width: Math.max(width, 1), height: Math.max(height, 1), top, bottom: get('touch').offsetHeight });
    const scale = Math.min(MAP_SHARE.width * width / map.size.width, MAP_SHARE.height * height / map.size.height);
    const { right, bottom } = camera.bounds;
    get('map').hidden = !GAME.guidance.map || (right * camera.usualZoom <= width + 1 && bottom * camera.usualZoom <= height + 1);
    const [across, down] = [map.size.width, map.size.height].map((side) => `${get('map').hidden ? 0 : Math.round(side * scale)}px`);
    Object.assign(get('map').style, { width: across, height: down });
    for (const [name, value] of Object.entries({ top: `${top}px`, map: across, 'map-height': down })) style.setProperty(`--${name}`, value);
    show('steering', describeSteering(level));
  }

  /** Called before the camera is aimed. */
  prepare() {
    const { attempt, coach } = this.stage;
    // Asking for it after any change to the page would force a layout.
    const size = `${innerWidth},${innerHeight},`;
    this.gauges.update();
    if (get('briefing').hidden !== attempt.hasBegun) get('briefing').hidden = attempt.hasBegun;
    show('message', coach.message);
    const { screen, input } = document.body.dataset;
    const layout = size + [screen, input, attempt.hasBegun, coach.message, this.isBelow].join();
    if (layout === this.layout) return;
    // The camera stays as it is behind a card, when the gauges are gone.
    if (screen === 'flight' || !this.layout.startsWith(size)) this.fit();
    this.layout = layout;
    get('notes').classList.toggle('below', this.isBelow);
    this.boxes = { map: get('map').getBoundingClientRect(), notes: get(attempt.hasBegun ? 'message' : 'briefing').getBoundingClientRect() };
    this.stage.hints.covered = this.boxes.map;
  }

  /**
   * Above its place, or below it if less is in the way there.
   * @param {Callout} callout
   * @param {(box: Box) => boolean} hidesShip
   * @returns {Box}
   */
  placeCallout({ place, radius }, hidesShip) {
    const { camera } = this.stage;
    const { width, height } = this.calloutSize;
    const { x, y } = camera.toScreen(place);
    const gap = radius * camera.zoom + CALLOUT_GAP;
    const left = clamp(x - width / 2, 4, camera.screen.width - width - 4);
    const [over, under] = [y - gap - height, y + gap].map((top) => ({ left, top, right: left + width, bottom: top + height }));
    /** @type {(a: Box, b: Box) => boolean} */
    const overlaps = (a, b) => a.left < b.right && a.right > b.left && a.top < b.bottom && a.bottom > b.top;
    const rate = (/** @type {Box} */ box) => Number(box.top < camera.screen.top || box.bottom > camera.screen.height) * 6 +
      Number(hidesShip(box)) * 3 + Object.values(this.boxes).filter((other) => overlaps(box, other)).length;
    const box = rate(under) < rate(over) ? under : over;
    const { style, classList } = get('callout');
    style.transform = `translate(${Math.round(left)}px, ${Math.round(box.top)}px)`;
    style.setProperty('--tip', `${Math.round(clamp(x - left, 12, width - 12))}px`);
    classList.toggle('under', box === under);
    return box;
  }

  /** Called after the camera is aimed. */
  place() {
    const { camera, scenery, poses, callout, flyover } = this.stage;
    const ship = camera.toScreen(poses[0]);
    const hidesShip = (/** @type {Box} */ box) => box.right > box.left && measureToBox(ship, box) < 0.9 * scenery.shipRadius * camera.zoom;
    // The notes keep to the other half of the screen, and do not hop to and fro at its middle.
    const subject = flyover && callout ? camera.toScreen(callout.place) : ship;
    if (!flyover || callout) this.isBelow = subject.y < camera.screen.height * (this.isBelow ? 0.6 : 0.42);
    const text = callout ? callout.text : '';
    if (text !== get('callout').textContent) {
      show('callout', text);
      this.calloutSize = { width: get('callout').offsetWidth, height: get('callout').offsetHeight };
    }
    const boxes = { ...this.boxes, ...(callout && { callout: this.placeCallout(callout, hidesShip) }) };
    for (const [id, box] of Object.entries(boxes)) get(id).classList.toggle('shy', hidesShip(box));
  }
}
