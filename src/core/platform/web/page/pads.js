// SDL reads the pads. This is what it overlooks: that a page may be denied them, and that a browser
// puts the buttons in the standard order only for the pads that it knows.

export class Pads {
  /** @type {Map<number, boolean> | null} By the browser's index, in SDL's order: as they came. */
  #standard = null;

  // Null if the page is denied them, or the browser has none to give.
  sample() {
    let pads;
    try {
      pads = navigator.getGamepads();
    } catch {
      return null;
    }
    this.#standard ??= this.#follow(pads);
    return pads;
  }

  isPressed() {
    return this.sample()?.some((pad) => pad?.buttons.some(({ pressed }) => pressed)) ?? false;
  }

  /** @param {number} place SDL's device index. */
  isStandard(place) {
    return [...this.#standard?.values() ?? []][place];
  }

  /** @param {(Gamepad | null)[]} present */
  #follow(present) {
    /** @type {Map<number, boolean>} */
    const standard = new Map();
    const add = (/** @type {Gamepad | null} */ pad) =>
      pad && standard.set(pad.index, pad.mapping === 'standard');
    present.forEach(add);
    addEventListener('gamepadconnected', ({ gamepad }) => add(gamepad));
    addEventListener('gamepaddisconnected', ({ gamepad }) => standard.delete(gamepad.index));
    return standard;
  }
}
