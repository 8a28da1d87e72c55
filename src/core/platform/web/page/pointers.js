// The mouse, touches on the picture, and the on-screen buttons, which are keys.

import { element } from './elements.js';

const PIXELS_A_NOTCH = 50;
const LINES_A_NOTCH = 3;

/** @param {Program} program */
function listenToPicture(program) {
  const { keyboard, screen } = program.page;
  const canvas = element('#screen', HTMLCanvasElement);
  /** @type {Map<number, number>} Where each last was, from the top. */
  const fingers = new Map();
  let travel = 0;
  const scroll = (/** @type {number} */ notches) => {
    const whole = Math.trunc(travel += notches);
    travel -= whole;
    if (whole !== 0) {
      program._events_wheel(whole);
    }
  };

  canvas.onpointerdown = (event) => {
    fingers.set(event.pointerId, event.clientY);
    if (event.button === 0) {
      canvas.setPointerCapture(event.pointerId);
      program._events_mouse_button(...screen.locate(event), fingers.size === 1);
    }
  };
  canvas.onpointermove = (event) => {
    const last = fingers.get(event.pointerId);
    if (fingers.size > 1 && last !== undefined) { // Two fingers scroll.
      scroll((event.clientY - last) / PIXELS_A_NOTCH);
      fingers.set(event.pointerId, event.clientY);
    } else {
      program._events_mouse_move(...screen.locate(event));
    }
  };
  canvas.onpointerup = canvas.onpointercancel = (event) => {
    fingers.delete(event.pointerId);
    program._events_mouse_button(...screen.locate(event), false);
  };
  canvas.onpointerleave = (event) => fingers.delete(event.pointerId);
  canvas.onmousedown = (event) => {
    window.focus();
    if (document.activeElement instanceof HTMLButtonElement) {
      document.activeElement.blur();
    }
    event.preventDefault(); // The text box keeps the focus.
  };
  canvas.onclick = () => keyboard.focusText();
  canvas.addEventListener('wheel', (event) => {
    if (!event.ctrlKey) {
      event.preventDefault();
      const inPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
      const notches = -event.deltaY / (inPixels ? PIXELS_A_NOTCH : LINES_A_NOTCH);
      scroll(Math.max(-1, Math.min(notches, 1)));
    }
  }, { passive: false });
}

/**
 * A thumb may slide from one button to the next, and several may be down at once.
 * @param {Program} program
 */
function listenToButtons({ page: { keyboard } }) {
  /** @type {Map<number, Element | null>} */
  const thumbs = new Map();
  /** @type {(id: number, button?: Element | null) => void} With no button, it has let go. */
  const place = (id, button) => {
    const before = new Set(thumbs.values());
    if (button === undefined) {
      thumbs.delete(id);
    } else {
      thumbs.set(id, button);
    }
    const after = new Set(thumbs.values());
    for (const each of new Set([...before, ...after])) {
      if (each && before.has(each) !== after.has(each)) {
        each.classList.toggle('down', after.has(each));
        keyboard.press(String(each.getAttribute('data-key')), after.has(each));
      }
    }
  };
  const under = (/** @type {PointerEvent} */ event) =>
    document.elementFromPoint(event.clientX, event.clientY)?.closest('[data-key]') ?? null;

  for (const hand of ['#left-hand', '#right-hand'].map((id) => element(id, HTMLElement))) {
    hand.onpointerdown = (event) => {
      hand.setPointerCapture(event.pointerId);
      place(event.pointerId, under(event));
    };
    hand.onpointermove = (event) => {
      const button = under(event);
      if (thumbs.has(event.pointerId) && button?.matches(':not(.minor)')) {
        place(event.pointerId, button);
      }
    };
    hand.onpointerup = hand.onpointercancel = (event) => place(event.pointerId);
    hand.oncontextmenu = (event) => event.preventDefault();
  }
}

/** @param {Program} program */
export function listenToPointers(program) {
  document.body.classList.toggle('touch', matchMedia('(pointer: coarse)').matches);
  addEventListener('pointerup', (event) => {
    if (event.pointerType === 'touch') {
      document.body.classList.add('touch');
    }
  });
  listenToPicture(program);
  listenToButtons(program);
}
