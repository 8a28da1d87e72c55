// A browser lets a page copy, or open a file dialog, only in answer to a key or a click. The
// program asks later, in a frame. That is soon enough for Chromium and Firefox, but WebKit wants it
// during the event itself: there the end of the same press serves. A pad's press is no event at
// all, so then the user is offered a button.

import { showNotice, showOffer } from './messages.js';

// One more than for a key, in which the field of a prompt that it opens is laid out.
const TICKS_TO_ANSWER_TAP = 3;

/**
 * @typedef {object} Request
 * @property {string} label For its button.
 * @property {string} need Says that the browser needs a key or a click.
 * @property {string} refusal Says that even that was not enough.
 * @property {() => boolean | Promise<boolean>} attempt Whether the browser allowed it.
 */

export class Gestures {
  /** @type {number | null} When the press under way began, by the loop's clock. */
  #pressedAt = null;
  /** @type {Request | null} For the end of that press. */
  #owed = null;

  /** @param {Program} program */
  constructor(program) {
    this.program = program;
  }

  listen() {
    const { loop } = this.program.page;
    addEventListener('keydown', () => { this.#pressedAt = loop.now; }, { capture: true });
    addEventListener('pointerdown', (event) => {
      this.#pressedAt = event.pointerType === 'mouse' ? loop.now : null;
    }, { capture: true });
    for (const name of ['keyup', 'pointerup', 'pointercancel']) {
      addEventListener(name, () => this.#endPress(), { capture: true });
    }
    addEventListener('blur', () => this.#endPress());
  }

  /** @param {Request} request */
  async request(request) {
    const pressing = this.#pressedAt !== null;
    this.#owed = pressing ? request : null;
    if (await request.attempt()) {
      this.#owed = this.#owed === request ? null : this.#owed;
    } else if (!pressing) {
      showOffer(request.need, request.label, async () => {
        if (!await request.attempt()) {
          showNotice(request.refusal);
        }
      });
    }
  }

  // A finger chooses as it is lifted. What is being played must not jump, so that is given only the
  // tick that the next frame would have run.
  answerTap() {
    const { loop, screen } = this.program.page;
    loop.answerPress(loop.now, screen.keptAwake ? 1 : TICKS_TO_ANSWER_TAP);
  }

  #endPress() {
    const [pressedAt, owed] = [this.#pressedAt, this.#owed];
    this.#pressedAt = this.#owed = null;
    if (owed !== null) {
      this.request(owed);
    }
    if (pressedAt !== null) { // A press can be over before the next frame.
      this.program.page.loop.answerPress(pressedAt);
    }
  }
}
