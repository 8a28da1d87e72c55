// Typed text, an input method's unfinished text, pasting, and a phone's keyboard. They all need a
// text box, so there is an unseen one, and whatever changes in it is passed on to the program.

import { element } from './elements.js';
import { isCovered } from './messages.js';

// A phone reports Backspace only if the box has something to delete.
const FILLER = ' ';

const BOX_HEIGHT = 20; // In CSS pixels: a line of its text.

export class Typing {
  active = false;
  #box = element('#typing', HTMLTextAreaElement);
  #place = new DOMRect(); // What takes the text, in the picture's pixels.
  #placeIsNew = false; // Since the last press began.
  #passedOn = [FILLER]; // The box's characters, as far as the program has had them.
  #composing = false;

  /** @param {Program} program */
  constructor(program) {
    this.program = program;
  }

  get #focused() { return document.activeElement === this.#box; }
  get keyboardIsUp() { return this.#focused && this.program.page.pointers.touch; }

  listen() {
    this.#box.addEventListener('input', () => this.#passOn());
    this.#box.addEventListener('compositionstart', () => this.#setComposing(true));
    this.#box.addEventListener('compositionend', () => this.#finishDraft());
    document.addEventListener('paste', (event) => this.#onPaste(event));
  }

  /**
   * @param {boolean} active
   * @param {[x: number, y: number, width: number, height: number]} place
   */
  set(active, ...place) {
    const { touch } = this.program.page.pointers;
    [this.active, this.#place, this.#placeIsNew] = [active, new DOMRect(...place), true];
    this.#placeBox();
    if (!active || (touch && this.#place.height === 0)) {
      this.#setComposing(false);
      this.startAfresh();
      this.#box.blur();
    } else if (!touch && document.activeElement === document.body && document.hasFocus()) {
      this.focus(); // An input method must be there for the first key.
    }
  }

  focus() {
    if (this.active && !this.#focused) {
      this.startAfresh();
      this.#box.focus({ preventScroll: true });
    }
  }

  // The caret may have moved, so what the box holds no longer stands before it.
  startAfresh() {
    this.#passedOn = [FILLER];
    if (this.#box.value !== FILLER) {
      this.#box.value = FILLER;
    }
  }

  // Android keeps even a Latin word unfinished, and a tap on Done must not lose it.
  onPress() {
    this.#placeIsNew = false;
    if (this.#composing) {
      this.#finishDraft();
    }
    this.startAfresh();
  }

  /**
   * A phone raises its keyboard only during a tap, which the program has answered by now.
   * @param {number} x
   * @param {number} y
   */
  onClick(x, y) {
    const { pointers, screen } = this.program.page;
    const { left, right, top, bottom, height } = this.#place;
    const tapped = x >= left && x < right && y >= top && y < bottom;
    const prompted = this.#placeIsNew && height > 0;
    if (!pointers.touch || tapped || prompted) {
      if (this.keyboardIsUp && screen.covered === 0) {
        this.#box.blur(); // The user has put the keyboard away, which leaves the focus here.
      }
      this.focus();
    }
  }

  // An input method's candidates go under the box, so it is at the place's foot. But a phone would
  // scroll the whole page to keep it above the keyboard, so there it waits at the top.
  #placeBox() {
    const { pointers, screen } = this.program.page;
    const { left, bottom } = pointers.touch && !this.#composing ? new DOMRect() : this.#place;
    const foot = screen.toCss(Math.min(bottom, screen.height - screen.covered));
    Object.assign(this.#box.style, {
      left: `${screen.toCss(left)}px`,
      top: `${Math.max(0, foot - BOX_HEIGHT)}px`,
      height: `${BOX_HEIGHT}px`,
    });
  }

  /** @param {boolean} composing */
  #setComposing(composing) {
    this.#composing = composing;
    this.#placeBox();
  }

  #finishDraft() {
    this.#setComposing(false);
    this.#passOn();
  }

  // Some keyboards take back what they have typed, to correct a word or to build a syllable.
  #passOn() {
    const { keyboard } = this.program.page;
    const text = [...this.#box.value];
    this.program.send('_events_draft', '');
    while (this.#passedOn.some((character, index) => character !== text[index])) {
      this.#passedOn.pop();
      keyboard.tap('Backspace');
    }
    const added = text.slice(this.#passedOn.length);
    if (this.#composing) {
      this.program.send('_events_draft', added.join(''));
      return;
    }
    for (const character of added) {
      if (character === '\n') {
        keyboard.tap('Enter');
      } else {
        this.program.send('_events_text', character);
      }
    }
    this.#passedOn = text;
    if (text.length === 0 || added.includes('\n')) {
      this.startAfresh();
    }
  }

  /** @param {ClipboardEvent} event */
  #onPaste(event) {
    if (this.active && !isCovered()) {
      event.preventDefault();
      this.startAfresh();
      this.program.page.clipboard.deliver(event.clipboardData?.getData('text/plain') ?? '');
    }
  }
}
