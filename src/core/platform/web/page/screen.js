// The picture: its size, its two layers, and fullscreen.

import { element } from './elements.js';

const WIDTH = 640; // As in core/gfx/screen.h.
const HEIGHT = 360;
const LARGEST_SCALE = 4;
const LONGEST_SIDE = 4096; // Some phones can make no larger canvas.

/** @param {HTMLCanvasElement} canvas */
function contextOf(canvas, alpha = true) {
  const context = canvas.getContext('2d', { alpha });
  if (context === null) {
    throw new Error('the browser gives it no canvas to draw on');
  }
  return context;
}

export class Screen {
  #canvas = element('#screen', HTMLCanvasElement);
  #context = contextOf(this.#canvas, false);
  #layers = [document.createElement('canvas'), document.createElement('canvas')];
  #fullscreenOwed = false;
  /** @type {Promise<WakeLockSentinel | void> | null} */
  #wakeLock = null;

  /** @param {Program} program */
  constructor(program) {
    this.program = program;
    this.#resize();
  }

  get width() { return this.#canvas.width; }
  get height() { return this.#canvas.height; }
  get fullscreen() { return Boolean(document.fullscreenElement); }
  get keptAwake() { return this.#wakeLock !== null; } // Something is being played or watched.

  listen() {
    new ResizeObserver(() => this.#resize() && this.program._events_resize()).observe(this.#canvas);
    this.#canvas.addEventListener('contextrestored', () => this.program._events_resize());
    const button = element('#fullscreen', HTMLButtonElement);
    button.hidden = !document.fullscreenEnabled;
    button.onclick = () => this.setFullscreen(!this.fullscreen);
    document.addEventListener('fullscreenchange', () => this.program._events_resize());
    for (const name of ['keyup', 'pointerup']) {
      addEventListener(name, () => this.#fullscreenOwed && this.setFullscreen(true));
    }
  }

  // The arcade draws at the next whole scale up, and the browser shrinks that smoothly. So the
  // picture fills any window, and its pixels stay sharp and all of one size.
  #resize() {
    const box = this.#canvas.getBoundingClientRect();
    const fit = Math.max(Math.min(box.width / WIDTH, box.height / HEIGHT), 0.01);
    const roomy = Math.floor(LONGEST_SIDE * fit / Math.max(box.width, box.height, 1));
    const scale = Math.max(1, Math.min(Math.ceil(fit * devicePixelRatio), LARGEST_SCALE, roomy));
    const side = (/** @type {number} */ length) =>
      Math.min(Math.max(1, Math.round(length * scale / fit)), LONGEST_SIDE);
    const size = { width: side(box.width), height: side(box.height) };
    const changed = size.width !== this.width || size.height !== this.height;
    if (changed) {
      Object.assign(this.#canvas, size);
    }
    return changed;
  }

  /**
   * A pointer's place, in the picture's own pixels.
   * @param {PointerEvent} event
   * @returns {[number, number]}
   */
  locate(event) {
    const box = this.#canvas.getBoundingClientRect();
    return [(event.clientX - box.left) * this.width / box.width,
            (event.clientY - box.top) * this.height / box.height];
  }

  /**
   * @param {number} index
   * @param {ImageData} image
   */
  setLayer(index, image) {
    const layer = this.#layers[index];
    if (layer.width !== image.width || layer.height !== image.height) {
      Object.assign(layer, { width: image.width, height: image.height });
    }
    contextOf(layer).putImageData(image, 0, 0);
  }

  /** @param {number} colour */
  clear(colour) {
    this.#context.imageSmoothingEnabled = false;
    this.#context.fillStyle = `#${(colour & 0xffffff).toString(16).padStart(6, '0')}`;
    this.#context.fillRect(0, 0, this.width, this.height);
  }

  /**
   * @param {number} index
   * @param {[x: number, y: number, width: number, height: number]} place
   */
  drawLayer(index, ...place) {
    this.#context.drawImage(this.#layers[index], ...place);
  }

  /**
   * A browser grants it only just after a press, so a request at another time waits for one.
   * @param {boolean} wanted
   */
  async setFullscreen(wanted) {
    this.#fullscreenOwed = false;
    if (wanted === this.fullscreen || !document.fullscreenEnabled) {
      return;
    }
    if (!wanted) {
      await document.exitFullscreen();
      return;
    }
    try {
      await document.documentElement.requestFullscreen();
      navigator.keyboard?.lock(['Escape']).catch(() => {}); // Then Esc must be held to leave.
    } catch {
      this.#fullscreenOwed = true;
    }
  }

  /** @param {boolean} awake */
  keepAwake(awake) {
    if (awake && this.#wakeLock === null) {
      this.#wakeLock = Promise.resolve(navigator.wakeLock?.request('screen')).catch(() => {});
    } else if (!awake && this.#wakeLock !== null) {
      this.#wakeLock.then((lock) => lock?.release());
      this.#wakeLock = null;
    }
  }

  /** @param {boolean} shown */
  showMouse(shown) {
    this.#canvas.style.cursor = shown ? '' : 'none';
  }
}
