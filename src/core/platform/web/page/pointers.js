// The mouse and the fingers. A pen counts as a finger.

import { element } from './elements.js';
import { isCovered } from './messages.js';

const PIXELS_A_NOTCH = 50;
const LINES_A_NOTCH = 3;

// In the order of events_finger's phases.
const PHASES = /** @type {const} */ (['pointerdown', 'pointermove', 'pointerup', 'pointercancel']);

export class Pointers {
  touch = matchMedia('(pointer: coarse)').matches; // Until one or the other is used.
  #canvas = element('#screen', HTMLCanvasElement);
  #travel = 0; // Of the wheel, in notches that have not been passed on.

  /** @param {Program} program */
  constructor(program) {
    this.program = program;
  }

  listen() {
    const { screen, typing } = this.program.page;
    const canvas = this.#canvas;
    canvas.addEventListener('pointerdown', (event) => {
      this.touch = event.pointerType !== 'mouse';
      canvas.setPointerCapture(event.pointerId);
      typing.onPress();
    });
    PHASES.forEach((name, phase) => canvas.addEventListener(name, (event) =>
      (event.pointerType === 'mouse' ? this.#onMouse(event) : this.#onFinger(event, phase))));
    canvas.onmousedown = (event) => {
      window.focus();
      if (document.activeElement instanceof HTMLButtonElement) {
        document.activeElement.blur();
      }
      event.preventDefault(); // The text box keeps the focus.
    };
    canvas.onclick = (event) => typing.onClick(...screen.locate(event));
    // The click that follows a tap would land on a dialog that the tap has opened.
    canvas.addEventListener('touchend', (event) => isCovered() && event.preventDefault());
    canvas.oncontextmenu = () => !this.touch; // A thumb that rests on a button wants no menu.
    canvas.addEventListener('wheel', (event) => this.#onWheel(event), { passive: false });
  }

  /** @param {PointerEvent} event */
  #onMouse(event) {
    const place = this.program.page.screen.locate(event);
    if (event.type === 'pointermove') {
      this.program._events_mouse_move(...place);
    } else if (event.type !== 'pointerdown' || event.button === 0) {
      this.program._events_mouse_button(...place, event.type === 'pointerdown');
    }
  }

  /**
   * @param {PointerEvent} event
   * @param {number} phase
   */
  #onFinger(event, phase) {
    const { gestures, screen } = this.program.page;
    const [x, y] = screen.locate(event);
    this.program._events_finger(phase, event.pointerId, x / screen.width, y / screen.height);
    if (event.type === 'pointerup') {
      gestures.answerTap();
    }
  }

  /** @param {WheelEvent} event */
  #onWheel(event) {
    if (event.ctrlKey) {
      return;
    }
    event.preventDefault();
    const inPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    const notches = -event.deltaY / (inPixels ? PIXELS_A_NOTCH : LINES_A_NOTCH);
    const whole = Math.trunc(this.#travel += Math.max(-1, Math.min(notches, 1)));
    this.#travel -= whole;
    if (whole !== 0) {
      this.program._events_wheel(whole);
    }
  }
}
