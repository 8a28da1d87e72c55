// Keys. The text that they type is in typing.js.

import { element } from './elements.js';
import { isCovered } from './messages.js';

/** @type {[number, string[]][]} The first of a run of scancodes, and the browser's names for it. */
const RUNS = [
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
];

// SDL's, which are USB's.
const SCANCODES = new Map(
  RUNS.flatMap(([first, names]) => names.map((name, index) => [name, first + index])));

// SDL's bits.
const MODIFIERS = { Shift: 0x1, Control: 0x40, Alt: 0x100, Meta: 0x400, AltGraph: 0x4000 };

// The key code of whatever an input method takes, such as the Enter that ends a word in Safari.
const COMPOSING = 229;

// With Ctrl or Command. Every other such key is the browser's: Ctrl+R, Ctrl+L, zooming and so on.
const EDITING_SHORTCUT = /^([abcefghjmopsxyz]|Arrow.*|Home|End|Backspace|Delete|Enter)$/;
const DEVELOPER_SHORTCUT = /^[cjm]$/; // With Shift as well.

const isCharacter = (/** @type {string} */ key) => [...key].length === 1;

// Some systems report AltGr as Ctrl and Alt.
const isShortcut = (/** @type {KeyboardEvent} */ event) =>
  (event.ctrlKey && !event.altKey) || event.metaKey;

// In a layout with no Latin letters, shortcuts go by position.
const shortcutKey = (/** @type {KeyboardEvent} */ { key, code }) =>
  (isCharacter(key) ? (key > 'ÿ' ? code.replace('Key', '') : key).toLowerCase() : key);

export class Keyboard {
  /** @type {Set<string>} */
  #held = new Set();
  /** @type {Map<number | undefined, number | undefined>} */
  #layout = new Map();

  /** @param {Program} program */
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
    // While the browser's menu is open, the page is not told of keys that are let go.
    addEventListener('contextmenu', (event) => event.defaultPrevented || this.interrupt());
    // The page's buttons get the focus, and so the keys, only from the keyboard.
    element('#tools', HTMLElement).onmousedown = (event) => event.preventDefault();
  }

  /**
   * Presses or lets go of the key that the browser has that name for.
   * @param {string} name
   * @param {boolean} down
   */
  press(name, down, { character = 0, repeat = false, modifiers = 0 } = {}) {
    this.#held[down ? 'add' : 'delete'](name);
    this.program._events_key(SCANCODES.get(name) ?? 0, character, down, repeat, modifiers);
  }

  /** @param {string} name */
  tap(name, { control = false } = {}) {
    this.press(name, true, { modifiers: control ? MODIFIERS.Control : 0 });
    this.press(name, false);
  }

  // Something else has the keys: none stays down, and a match pauses.
  interrupt() {
    this.#held.forEach((name) => this.press(name, false));
    this.program._events_blur();
  }

  /** @param {number} scancode */
  characterAt(scancode) {
    return this.#layout.get(scancode) ?? 0;
  }

  /** @param {KeyboardEvent} event */
  #isForBrowser(event) {
    const { screen, typing } = this.program.page;
    const key = shortcutKey(event);
    if (isShortcut(event)) {
      return !typing.active || !EDITING_SHORTCUT.test(key) ||
        ((event.shiftKey || event.altKey) && DEVELOPER_SHORTCUT.test(key));
    }
    // In a match, Alt and Shift may be somebody's controls.
    const isFree = !typing.active && !screen.keptAwake;
    return ['F5', 'F6', 'F12'].includes(key) || (event.shiftKey && key === 'Insert') ||
      (isFree && event.altKey && !['Alt', 'Enter'].includes(key)) ||
      (isFree && event.shiftKey && key === 'Tab');
  }

  /** @param {KeyboardEvent} event */
  #onKeyDown(event) {
    if (isCovered() || event.isComposing || event.keyCode === COMPOSING) {
      return;
    }
    if (event.target instanceof HTMLButtonElement) {
      if (['Enter', ' ', 'Tab', 'Shift'].includes(event.key)) {
        return;
      }
      event.target.blur();
    }
    const { loop, typing } = this.program.page;
    typing.focus();
    const name = SCANCODES.has(event.code) ? event.code : event.key; // A phone gives only the key.
    if (this.#isForBrowser(event) || !SCANCODES.has(name)) {
      return;
    }
    const shortcut = isShortcut(event);
    const typed = typing.active && !shortcut && (isCharacter(event.key) || event.key === 'Dead');
    if (!typed) {
      event.preventDefault();
      typing.startAfresh();
    }
    this.press(name, true, {
      character: isCharacter(event.key) ? event.key.toLowerCase().codePointAt(0) : 0,
      repeat: event.repeat,
      modifiers: Object.entries(MODIFIERS)
        .reduce((bits, [key, bit]) => bits | (event.getModifierState(key) ? bit : 0), 0),
    });
    if (shortcut) { // On a Mac this press has no end: see below, and gestures.js.
      loop.answerPress();
    }
  }

  /** @param {KeyboardEvent} event */
  #onKeyUp(event) {
    // A Mac does not tell of keys that are let go while Command is down.
    const names = event.key === 'Meta' ? [...this.#held] : [event.code, event.key];
    names.filter((name) => this.#held.has(name)).forEach((name) => this.press(name, false));
  }
}
