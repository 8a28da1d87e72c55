// The picture: its size, its two layers, and fullscreen.

import { element } from './elements.js';

// How long a phone's keyboard may take to go.
const KEYBOARD_MILLISECONDS = 1000;

/** @param {HTMLCanvasElement} canvas */
function contextOf(canvas, alpha = true) {
  const context = canvas.getContext('2d', { alpha });
  if (context === null) {
    throw new Error('the browser gives it no canvas to draw on');
  }
  return context;
}

export class Screen {
  width = 0; // In the device's own pixels.
  height = 0;
  #ratio = 1; // Of those to CSS pixels.
  covered = 0; // How many rows lie under a phone's keyboard.
  #keyboardUntil = 0;
  #frame = element('#frame', HTMLElement);
  #canvas = element('#screen', HTMLCanvasElement);
  #context = contextOf(this.#canvas, false);
  #layers = [document.createElement('canvas'), document.createElement('canvas')];
  #fullscreenOwed = false;
  /** @type {Promise<WakeLockSentinel | void> | null} */
  #wakeLock = null;

  /** @param {Program} program */
  constructor(program) {
    this.program = program;
    this.#measure(false);
  }

  get density() { return Math.ceil(100 * this.#ratio); }
  get fullscreen() { return Boolean(document.fullscreenElement); }
  get keptAwake() { return this.#wakeLock !== null; } // Something is being played or watched.

  listen() {
    this.#canvas.addEventListener('contextrestored', () => this.program._events_resize());
    const button = element('#fullscreen', HTMLButtonElement);
    button.hidden = !document.fullscreenEnabled;
    button.onclick = () => this.setFullscreen(!this.fullscreen);
    document.addEventListener('fullscreenchange', () => this.program._events_resize());
    for (const name of ['keyup', 'pointerup']) {
      addEventListener(name, () => this.#fullscreenOwed && this.setFullscreen(true));
    }
  }

  /**
   * Tells the program of any change to its room, before each frame.
   * @param {number} now
   */
  update(now) {
    const { keyboardIsUp } = this.program.page.typing;
    if (keyboardIsUp) {
      this.#keyboardUntil = now + KEYBOARD_MILLISECONDS;
    }
    if (this.#measure(now < this.#keyboardUntil)) {
      this.program._events_resize();
    }
    const covered = keyboardIsUp ? this.#rowsOutOfSight() : 0;
    if (covered !== this.covered) {
      this.program._events_covered(this.covered = covered);
    }
  }

  /**
   * Returns whether the size has changed.
   * @param {boolean} underKeyboard Some browsers shrink the page for it, rather than cover it.
   */
  #measure(underKeyboard) {
    const box = this.#frame.getBoundingClientRect();
    const ratio = devicePixelRatio;
    const between = (/** @type {number} */ start, /** @type {number} */ end) =>
      Math.max(1, Math.round(end * ratio) - Math.round(start * ratio));
    const [width, height] = [between(box.left, box.right), between(box.top, box.bottom)];
    if (ratio === this.#ratio && width === this.width &&
        (height === this.height || (underKeyboard && height < this.height))) {
      return false;
    }
    [this.width, this.height, this.#ratio] = [width, height, ratio];
    return true;
  }

  #rowsOutOfSight() {
    const foot = visualViewport ? visualViewport.offsetTop + visualViewport.height : innerHeight;
    const inSight = (foot - this.#frame.getBoundingClientRect().top) * this.#ratio;
    return Math.max(0, this.height - Math.max(0, Math.ceil(inSight)));
  }

  // This empties it, so it waits until there is something to draw.
  #fitCanvas() {
    const [canvas, { width, height }] = [this.#canvas, this];
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
    }
    Object.assign(canvas.style,
      { width: `${this.toCss(width)}px`, height: `${this.toCss(height)}px` });
  }

  /** @param {number} pixels */
  toCss(pixels) {
    return pixels / this.#ratio;
  }

  /**
   * A pointer's place, in the picture's pixels.
   * @param {MouseEvent} event
   * @returns {[number, number]}
   */
  locate(event) {
    const box = this.#frame.getBoundingClientRect();
    return [(event.clientX - box.left) * this.#ratio, (event.clientY - box.top) * this.#ratio];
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
    this.#fitCanvas();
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
