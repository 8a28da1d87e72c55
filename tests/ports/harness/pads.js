// Mock gamepads. Give mockPads to a scenario as `prepare`.

// Of the standard mapping.
export const BUTTONS = { confirm: 0, jump: 0, cancel: 1, back: 8, right: 15 };

// In the page.
export function mockPads() {
  window.pads = [];
  navigator.getGamepads = () => Array.from(window.pads, (pad) => pad ?? null);
}

export class Pad {
  constructor(tab, index) {
    Object.assign(this, { tab, index });
  }

  async plug(mapping = 'standard') {
    await this.tab.evaluate((index, kind) => {
      const gamepad = window.pads[index] = {
        id: 'Mock pad', index, connected: true, mapping: kind, timestamp: 0, axes: [0, 0, 0, 0],
        buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
      };
      dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad }));
    }, this.index, mapping);
    await this.tab.ticks(12);
    return this;
  }

  async unplug() {
    await this.tab.evaluate((index) => {
      const [gamepad] = window.pads.splice(index, 1, null);
      dispatchEvent(Object.assign(new Event('gamepaddisconnected'), { gamepad }));
    }, this.index);
    await this.tab.ticks(12);
  }

  async #work(part, number, values, ticks) {
    for (const value of values) {
      await this.tab.evaluate((index, ...change) => {
        window.pads[index].timestamp++;
        window.pads[index][change[0]][change[1]] = change[2];
      }, this.index, part, number, value);
      await this.tab.ticks(ticks);
    }
  }

  press(button, ticks = 6) {
    const states = [true, false].map((pressed) => ({ pressed, value: Number(pressed) }));
    return this.#work('buttons', button, states, ticks);
  }

  tiltLeft(ticks) {
    return this.#work('axes', 0, [-1, 0], ticks);
  }
}
