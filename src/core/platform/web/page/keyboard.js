// Keys, typed text and the clipboard. Text comes through an unseen text box, which is what input
// methods, dead keys and a phone's keyboard need.

import { isCovered, showNotice } from './messages.js';

// SDL's scancodes are USB's. Each entry is the first of a run, and the browser's names for it.
const SCANCODES = new Map([
  [4, [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `Key${letter}`)],
  [30, [...'1234567890'].map((digit) => `Digit${digit}`)],
  [40, ['Enter', 'Escape', 'Backspace', 'Tab', 'Space', 'Minus', 'Equal', 'BracketLeft',
        'BracketRight', 'Backslash']],
  [51, ['Semicolon', 'Quote', 'Backquote', 'Comma', 'Period', 'Slash', 'CapsLock']],
  [58, Array.from({ length: 12 }, (_, index) => `F${index + 1}`)],
  [70, ['PrintScreen', 'ScrollLock', 'Pause', 'Insert', 'Home', 'PageUp', 'Delete', 'End',
        'PageDown', 'ArrowRight', 'ArrowLeft', 'ArrowDown', 'ArrowUp', 'NumLock']],
  [84, ['Divide', 'Multiply', 'Subtract', 'Add', 'Enter', ...'1234567890', 'Decimal']
    .map((name) => `Numpad${name}`)],
  [100, ['IntlBackslash', 'ContextMenu']],
  [224, ['Left', 'Right']
    .flatMap((side) => ['Control', 'Shift', 'Alt', 'Meta'].map((key) => key + side))],
].flatMap(([first, names]) => names.map((name, index) => [name, first + index])));

// SDL's bits.
const MODIFIERS = { Shift: 0x1, Control: 0x40, Alt: 0x100, Meta: 0x400, AltGraph: 0x4000 };

// A phone reports Backspace only if the box has something to delete.
const FILLER = ' ';

const isCharacter = (key) => [...key].length === 1;

export class Keyboard {
  #box = document.getElementById('typing');
  #typing = false;
  #held = new Set();
  #layout = new Map();

  constructor(program) {
    this.program = program;
    navigator.keyboard?.getLayoutMap().then((layout) => {
      layout.forEach((key, name) => this.#layout.set(SCANCODES.get(name), key.codePointAt(0)));
    }).catch(() => {});
  }

  listen() {
    addEventListener('keydown', (event) => this.#onKeyDown(event));
    addEventListener('keyup', (event) => this.#onKeyUp(event));
    addEventListener('blur', () => this.interrupt());
    addEventListener('paste', (event) => this.#onPaste(event));
    this.#box.addEventListener('input', (event) => event.isComposing || this.#onText(event));
    this.#box.addEventListener('compositionend', (event) => this.#onText(event));
  }

  // Presses or lets go of the key that the browser has that name for.
  press(name, down, { character = 0, repeat = false, modifiers = 0 } = {}) {
    this.#held[down ? 'add' : 'delete'](name);
    this.program._events_key(SCANCODES.get(name), character, down, repeat, modifiers);
  }

  #tap(name, details) {
    this.press(name, true, details);
    this.press(name, false);
  }

  // Something else has the keys: none stays down, and a match pauses.
  interrupt() {
    this.#held.forEach((name) => this.press(name, false));
    this.program._events_blur();
  }

  characterAt(scancode) {
    return this.#layout.get(scancode) ?? 0;
  }

  setTyping(typing) {
    if (typing !== this.#typing) {
      this.#typing = typing;
      if (!typing) {
        this.#box.blur();
      }
    }
  }

  // On a phone this raises the keyboard, if a tap has only just happened.
  focusText() {
    if (this.#typing && document.activeElement !== this.#box) {
      this.#box.value = FILLER;
      this.#box.focus({ preventScroll: true });
    }
  }

  #onKeyDown(event) {
    if (isCovered() || event.isComposing) {
      return;
    }
    this.focusText();
    const shortcut = (event.ctrlKey && !event.altKey) || event.metaKey;
    const latin = (/^[a-z]$/i.test(event.key) ? event.key : event.code.slice(-1)).toLowerCase();
    const pasting = (shortcut && latin === 'v') || (event.shiftKey && event.key === 'Insert');
    const forBrowser = event.code === 'F12' ||
      (!this.#typing && (shortcut || ['F5', 'F6'].includes(event.code)));
    const name = SCANCODES.has(event.code) ? event.code : event.key; // A phone gives only the key.
    if (pasting || forBrowser || !SCANCODES.has(name)) {
      return;
    }
    const typed = this.#typing && !shortcut && (isCharacter(event.key) || event.key === 'Dead');
    if (!typed) {
      event.preventDefault();
    }
    this.press(name, true, {
      character: isCharacter(event.key) ? event.key.toLowerCase().codePointAt(0) : 0,
      repeat: event.repeat,
      modifiers: Object.entries(MODIFIERS)
        .reduce((bits, [key, bit]) => bits | (event.getModifierState(key) ? bit : 0), 0),
    });
  }

  #onKeyUp(event) {
    // A Mac does not tell of keys that are let go while Command is down.
    const names = event.key === 'Meta' ? [...this.#held] : [event.code, event.key];
    names.filter((name) => this.#held.has(name)).forEach((name) => this.press(name, false));
  }

  #onText(event) {
    if (event.inputType === 'deleteContentBackward') {
      this.#tap('Backspace');
    }
    for (const character of this.#box.value.slice(FILLER.length)) {
      if (character === '\n') {
        this.#tap('Enter');
      } else {
        this.program.send('_events_text', character);
      }
    }
    this.#box.value = FILLER;
  }

  // Only now does a browser show the clipboard, so Ctrl+V reaches the program from here.
  #onPaste(event) {
    if (this.#typing && !isCovered()) {
      event.preventDefault();
      this.program.send('_events_clipboard', event.clipboardData.getData('text/plain'));
      this.#tap('KeyV', { modifiers: MODIFIERS.Control });
    }
  }

  async copy(text, advice = 'The browser did not let Ringside use the clipboard.') {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // The older way, for a page that does not come by HTTPS.
      const fill = (event) => {
        event.preventDefault();
        event.clipboardData.setData('text/plain', text);
      };
      addEventListener('copy', fill);
      if (!document.execCommand('copy')) {
        showNotice(advice);
      }
      removeEventListener('copy', fill);
    }
  }
}
