// A browser may clear a site's data: when the disk is full or, in Safari, after seven days away.
// Once there is something to lose this asks it not to, and until it agrees, offers a backup.

import { element, onClick } from './elements.js';
import { DATA_FOLDER } from './storage.js';

const MILLISECONDS_BETWEEN_LOOKS = 1000;
const MADE_AT_START = `${DATA_FOLDER}/settings.ini`;

export class Safekeeping {
  atRisk = false;
  #nextLook = 0;

  /** @param {Program} program */
  constructor(program) {
    this.program = program;
  }

  listen() {
    onClick('#offer-backup', () => this.backUp());
  }

  /**
   * Firefox puts the question to the user, so it waits for a match, or typing, to end.
   * @param {number} now
   */
  update(now) {
    const { screen, storage, typing } = this.program.page;
    if (now >= this.#nextLook && !screen.keptAwake && !typing.active) {
      this.#nextLook = now + MILLISECONDS_BETWEEN_LOOKS;
      if (storage.list().some((path) => path !== MADE_AT_START)) {
        this.#nextLook = Infinity;
        this.#ask();
      }
    }
  }

  backUp() {
    this.#offer(false);
    this.program._events_back_up();
  }

  async #ask() {
    try {
      this.#offer(!await navigator.storage.persisted()); // The user may never answer.
      if (await navigator.storage.persist()) {
        this.#offer(false);
      }
    } catch { // There is nobody to ask in some browsers, or over plain HTTP.
      this.#offer(true);
    }
  }

  /** @param {boolean} shown */
  #offer(shown) {
    this.atRisk = shown;
    element('#at-risk', HTMLElement).hidden = !shown;
  }
}
