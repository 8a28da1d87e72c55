// Finds the arcade's controls by id, in the tree that the C tests read, and works them: with a
// finger on a touch screen, and otherwise with the mouse. See core/app/outline.h.

import assert from 'node:assert/strict';
import { eventually } from './programs.js';

const MOST_SCROLLS = 60;
const SWIPE_STEPS = 4;

// In the page, before its scripts. Emscripten gives the program this function as it loads.
export function exposeProgram() {
  Object.defineProperty(Object.prototype, '_browser_outline', {
    configurable: true,
    set(value) {
      Object.defineProperty(this, '_browser_outline', { value, writable: true });
      window.program ??= this;
    },
  });
}

// In the page. Each node's rect becomes a box in CSS pixels.
function readOutline() {
  const outline = JSON.parse(window.program.ccall('browser_outline', 'string'));
  const origin = document.getElementById('screen').getBoundingClientRect();
  for (const node of outline.nodes) {
    const [x, y, width, height] = node.rect.map((pixels) => pixels / devicePixelRatio);
    node.box = { x: origin.x + x, y: origin.y + y, width, height };
  }
  return outline;
}

// In the page. Unlike a driver's, these do not count as the user's doing.
function moveMouse(clientX, clientY, deltaY) {
  const canvas = document.getElementById('screen');
  canvas.dispatchEvent(new PointerEvent('pointermove', { pointerType: 'mouse', clientX, clientY }));
  canvas.dispatchEvent(new WheelEvent('wheel', { deltaY }));
}

export const middleOf = ({ x, y, width, height }) =>
  [x + width / 2, y + height / 2].map(Math.round);

// From the outermost in.
function ancestors(nodes, node) {
  const parent = nodes.find(({ index }) => index === node.parent);
  return parent ? [...ancestors(nodes, parent), parent] : [];
}

const wordsIn = (nodes, outer) => nodes
  .filter((node) => node.text && (!outer || [node, ...ancestors(nodes, node)].includes(outer)))
  .map(({ text }) => text).join('\n');

export class Screen {
  constructor(tab) {
    this.tab = tab;
  }

  outline() { return this.tab.evaluate(readOutline); }
  async scene() { return (await this.outline()).scene; }
  async find(id) { return (await this.outline()).nodes.find((node) => node.id === id); }
  async focused() { return (await this.outline()).nodes.find((node) => node.focused)?.id; }

  // The words in that box, a line each, or '' if there is none. With no id, the whole screen's.
  async text(id) {
    const { nodes } = await this.outline();
    const outer = nodes.find((node) => node.id === id);
    return id && !outer ? '' : wordsIn(nodes, outer);
  }

  // The id of the row that has those words, from those in view downward.
  async row(id, words) {
    for (let scrolls = 0; scrolls < MOST_SCROLLS; scrolls++) {
      const { nodes } = await this.outline();
      const list = nodes.find((node) => node.id === id);
      const row = nodes.find((node) =>
        node.parent === list.index && wordsIn(nodes, node).includes(words));
      if (row) {
        return row.id;
      }
      await this.#scroll(list.box, list.box.height);
    }
    assert.fail(`no row of ${id} has ${words}`);
  }

  #await(what, look, ticks = 6) {
    return eventually(what, look, () => this.tab.ticks(ticks)).catch(async (cause) => {
      throw new Error(`${what} never came, and the screen has:\n${await this.text()}`, { cause });
    });
  }

  awaitId(id, ticks) { return this.#await(id, () => this.find(id), ticks); }

  awaitScene(name, ticks) {
    return this.#await(name, async () => await this.scene() === name, ticks);
  }

  awaitText(words, id) {
    return this.#await(words, async () => (await this.text(id)).includes(words));
  }

  get #byTouch() { return this.tab.site.device.hasTouch; }

  // Chromium only. `points` are all the fingers that are then down, as [x, y].
  async touch(type, ...points) {
    await this.tab.driver.session.send('Input.dispatchTouchEvent',
      { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  }

  // The finger rests before it lifts, so nothing coasts.
  async swipe([x, y], down) {
    await this.tab.evaluate(() => {
      window.onpointermove = (event) => { window.fingerY = event.clientY; };
    });
    await this.touch('touchStart', [x, y]);
    for (let step = 1; step <= SWIPE_STEPS; step++) {
      await this.touch('touchMove', [x, y + down * step / SWIPE_STEPS]);
      await this.tab.ticks(6);
    }
    await this.tab.until((end) => Math.abs(window.fingerY - end) < 1, y + down); // Moves lag.
    await this.tab.ticks(18);
    await this.touch('touchEnd');
    await this.tab.ticks(6);
  }

  async #scroll(view, by) {
    const margin = [view.x + view.width - 2, view.y + view.height / 2];
    if (this.#byTouch) {
      await this.swipe(margin, -Math.sign(by) * Math.min(Math.abs(by), view.height / 2));
    } else {
      await this.tab.evaluate(moveMouse, ...margin, 100 * Math.sign(by));
      await this.tab.ticks(6);
    }
  }

  // Scrolls until its middle shows, and returns that. It looks behind "More" if it must.
  async reach(id) {
    if (!await this.find(id) && await this.find('more-commands')) {
      await this.choose('more-commands');
    }
    for (let scrolls = 0; scrolls < MOST_SCROLLS; scrolls++) {
      const { nodes, scene } = await this.outline();
      const node = nodes.find((each) => each.id === id);
      assert.ok(node, `${scene} has no ${id}, but ${nodes.flatMap((each) => each.id || [])}`);
      const path = [...ancestors(nodes, node).filter(({ scrolls: can }) => can), node];
      const place = middleOf(node.box);
      const hiding = path.slice(0, -1).findLast(({ box }) =>
        place[1] < box.y || place[1] >= box.y + box.height);
      if (!hiding) {
        return place;
      }
      await this.#scroll(hiding.box, place[1] - middleOf(hiding.box)[1]);
    }
    assert.fail(`${id} cannot be scrolled into view`);
  }

  // With the mouse, so that a key or a pad can then work it.
  async focus(id) {
    await this.tab.evaluate(moveMouse, ...await this.reach(id), 0);
    await this.tab.ticks(6);
  }

  async tap(place, ticksHeld = 6) {
    await this.touch('touchStart', place);
    await this.tab.ticks(ticksHeld);
    await this.touch('touchEnd');
  }

  async choose(...ids) {
    for (const id of ids) {
      const place = await this.reach(id);
      await (this.#byTouch ? this.tap(place) : this.tab.driver.click(...place));
      await this.tab.ticks(12);
    }
  }
}
