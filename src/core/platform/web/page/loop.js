// Runs a frame whenever the browser draws one. A hidden tab has none, unless it is playing online.

import { describe, hideCurtain, showCurtain } from './messages.js';
import { Metronome } from './metronome.js';
import { _ } from './words.js';

const TICK_RATE = 60;
const TICK = 1000 / TICK_RATE;
const TICKS_TO_ANSWER = 2; // A menu closes in one, and its command runs in the next.
const FRAMES_TO_MEASURE = 61;

export class Loop {
  refreshRate = TICK_RATE;
  now = 0; // When the browser last drew, in milliseconds.
  #reached = 0; // The program's own time, which can be a little ahead.
  /** @type {number[]} */
  #intervals = [];
  #running = true;
  #unseenFrames = new Metronome(TICK, () => {
    this.#frame(Math.max(performance.now(), this.#reached));
  });

  /** @param {Program} program */
  constructor(program) {
    this.program = program;
  }

  start() {
    const { arrivals, files, safekeeping, screen, sound, storage } = this.program.page;
    hideCurtain();
    document.addEventListener('visibilitychange', () => {
      this.program._events_visibility(!document.hidden);
      sound.update();
      if (document.hidden) {
        this.#frame(this.#reached + TICK); // In this one a match pauses.
        storage.saveAtOnce(); // A phone may end a hidden tab with no further word.
      } else {
        storage.refresh();
      }
    });
    addEventListener('pagehide', (event) => {
      if (!event.persisted) {
        this.#finish();
      }
      storage.saveAtOnce();
    });
    const onFrame = (/** @type {number} */ now) => {
      if (!document.hidden) {
        this.#measure(now - this.now);
        this.now = now;
        sound.update();
        screen.update(now);
        this.#frame(Math.max(now, this.#reached));
        arrivals.update();
        files.update();
        safekeeping.update(now);
      }
      if (this.#running) {
        requestAnimationFrame(onFrame);
      }
    };
    requestAnimationFrame(onFrame);
  }

  /**
   * Has the program act on a press at once, if it has not yet. See gestures.js. Later frames pay
   * back the time.
   * @param {number} pressedAt
   */
  answerPress(pressedAt = this.now, ticks = TICKS_TO_ANSWER) {
    for (let tick = 1; tick <= ticks; tick++) {
      const due = pressedAt + tick * TICK;
      if (this.#reached < due - TICK / 4) {
        this.#frame(due);
      }
    }
  }

  /**
   * No browser tells the display's rate. A slow one cannot be told from a busy machine.
   * @param {number} interval
   */
  #measure(interval) {
    if (this.#intervals.push(interval) === FRAMES_TO_MEASURE) {
      const median = this.#intervals.sort((a, b) => a - b)[FRAMES_TO_MEASURE >> 1];
      this.refreshRate = Math.max(TICK_RATE, Math.round(1000 / Math.max(median, 1)));
      this.#intervals = [];
    }
  }

  /** @param {number} time */
  #frame(time) {
    this.#reached = time;
    try {
      if (this.#running) {
        this.program._browser_frame(time);
      }
    } catch (error) {
      this.#running = false;
      showCurtain(_('Ringside has stopped: %s', describe(error)), _('Start again'));
      throw error;
    } finally {
      this.#followSockets();
    }
  }

  #followSockets() {
    const online = this.#running && this.program.page.sockets.inUse;
    this.#unseenFrames.setRunning(online && document.hidden);
    // Firefox cuts a socket before `pagehide`, and an iPhone has no `beforeunload`.
    window.onbeforeunload = window.onpagehide = online ? this.#sayGoodbye : null;
  }

  // The others must not be left waiting, even if the browser keeps the page for its Back button.
  #sayGoodbye = () => {
    showCurtain(_('You have left the online game.'), _('Start again'));
    this.#finish();
    this.program.page.storage.saveAtOnce();
  };

  // The program saves whatever is unsaved as it closes.
  #finish() {
    if (this.#running) {
      this.#running = false;
      this.program._browser_finish();
      this.#followSockets();
    }
  }
}
