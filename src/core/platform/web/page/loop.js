// Runs a frame whenever the browser draws one, and none while the tab is hidden.

import { hideCurtain, showCurtain } from './messages.js';

const TICK_RATE = 60;
const FRAMES_TO_MEASURE = 61;

export class Loop {
  refreshRate = TICK_RATE;
  #intervals = [];
  #last = 0;
  #running = true;

  constructor(program, sound, storage) {
    Object.assign(this, { program, sound, storage });
  }

  start() {
    hideCurtain();
    document.addEventListener('visibilitychange', () => {
      this.program._events_visibility(!document.hidden);
      this.sound.update();
      if (document.hidden) {
        this.#frame(this.#last + 1000 / TICK_RATE); // In this one a match pauses.
        this.storage.saveAtOnce(); // A phone may end a hidden tab with no further word.
      }
    });
    addEventListener('pagehide', (event) => {
      if (!event.persisted) {
        this.#finish();
      }
      this.storage.saveAtOnce();
    });
    const onFrame = (now) => {
      if (!document.hidden) {
        this.#measure(now - this.#last);
        this.sound.update();
        this.#frame(Math.max(now, this.#last));
      }
      if (this.#running) {
        requestAnimationFrame(onFrame);
      }
    };
    requestAnimationFrame(onFrame);
  }

  // No browser tells the display's rate. A slow one cannot be told from a busy machine.
  #measure(interval) {
    if (this.#intervals.push(interval) === FRAMES_TO_MEASURE) {
      const median = this.#intervals.sort((a, b) => a - b)[FRAMES_TO_MEASURE >> 1];
      this.refreshRate = Math.max(TICK_RATE, Math.round(1000 / Math.max(median, 1)));
      this.#intervals = [];
    }
  }

  #frame(now) {
    this.#last = now;
    try {
      if (this.#running && !this.program._browser_frame(now)) {
        this.#finish();
        showCurtain('Thanks for playing.', 'Play again');
      }
    } catch (error) {
      this.#running = false;
      showCurtain(`Ringside has stopped: ${error.message ?? error}`, 'Start again');
      throw error;
    }
  }

  // The program saves whatever is unsaved as it closes.
  #finish() {
    if (this.#running) {
      this.#running = false;
      this.program._browser_finish();
    }
  }
}
