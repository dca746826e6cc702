/* Plays the sounds that sound/synthesiser.c makes. */
/* global get, makeIcon, tryTo */
/* exported SOUNDS, Sound */
'use strict';

/** SkrovSound */
const SOUNDS = [
  'engine', 'contact', 'damage', 'pickup', 'checkpoint', 'switch', 'door', 'supply', 'lowFuel', 'crash', 'landing', 'failure', 'medal', 'menu',
];
const SAMPLE_RATE = 44100;
const MUTE_KEY = 'skrov.muted';

class Sound {
  /** @param {Exports} wasm */
  constructor(wasm) {
    this.wasm = wasm;
    this.isMuted = tryTo(() => localStorage.getItem(MUTE_KEY)) === 'true';
    this.throttle = 0;
    /** @type {{context: AudioContext, master: GainNode, engine: GainNode, buffers: AudioBuffer[]} | undefined} */
    this.output = undefined;
    // A browser lets a page make sound only once it has been used.
    for (const type of ['keydown', 'pointerup', 'touchend']) addEventListener(type, () => tryTo(() => this.wake()), true);
    this.showState();
  }

  wake() {
    const { hasBeenActive = true } = Reflect.get(navigator, 'userActivation') || {};
    if (!hasBeenActive) return;
    if (this.output) {
      if (this.output.context.state !== 'running') this.output.context.resume().catch(() => {});
      return;
    }
    const context = new AudioContext();
    const master = new GainNode(context, { gain: this.isMuted ? 0 : 1 });
    const engine = new GainNode(context, { gain: 0 });
    const buffers = SOUNDS.map((_, index) => this.render(index));
    const loop = new AudioBufferSourceNode(context, { buffer: buffers[SOUNDS.indexOf('engine')], loop: true });
    loop.connect(engine).connect(master).connect(context.destination);
    loop.start();
    this.output = { context, master, engine, buffers };
  }

  /** @param {number} index in SOUNDS */
  render(index) {
    const length = this.wasm.web_count_samples(index);
    const address = this.wasm.web_render_sound(index);
    const buffer = new AudioBuffer({ length, sampleRate: SAMPLE_RATE });
    buffer.copyToChannel(new Float32Array(this.wasm.memory.buffer, address, length), 0);
    return buffer;
  }

  /**
   * @param {string} name in SOUNDS
   * @param {number} gain
   */
  play(name, gain = 1) {
    if (!this.output || this.isMuted || this.output.context.state !== 'running') return;
    const { context, master, buffers } = this.output;
    const source = new AudioBufferSourceNode(context, { buffer: buffers[SOUNDS.indexOf(name)] });
    source.connect(new GainNode(context, { gain })).connect(master);
    source.start();
  }

  /** @param {State['cues']} cues */
  playCues(cues) {
    for (const name of SOUNDS) {
      if (name !== 'engine' && cues[name] > 0) this.play(name, cues[name]);
    }
  }

  /** @param {number} throttle */
  runEngine(throttle) {
    if (!this.output || throttle === this.throttle) return;
    this.throttle = throttle;
    this.output.engine.gain.setTargetAtTime(throttle, this.output.context.currentTime, 0.03);
  }

  toggle() {
    this.isMuted = !this.isMuted;
    tryTo(() => localStorage.setItem(MUTE_KEY, String(this.isMuted)));
    if (this.output) this.output.master.gain.value = this.isMuted ? 0 : 1;
    this.showState();
  }

  showState() {
    get('mute').replaceChildren(makeIcon(this.isMuted ? 'muted' : 'sound'));
    get('mute').setAttribute('aria-pressed', String(!this.isMuted));
  }
}
