// What a test does in one tab. It is the same in every browser, whose driver does the rest.

import { readdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { eventually, newFolder } from './programs.js';
import { Screen } from './screen.js';

// In the page. Frames happen only when a test asks, so nothing depends on the machine's speed.
export function takeOverTheClock() {
  const waiting = [];
  let now = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.runFrames = (count, milliseconds) => {
    for (let frame = 0; frame < count; frame++) {
      now += milliseconds;
      for (const callback of waiting.splice(0)) {
        callback(now);
      }
    }
  };
}

// In the page. A test that asks for frames waits for as many ticks' worth of the browser's own.
export function followTheClock() {
  window.runFrames = async (count) => {
    for (let frame = 0; frame < 6 * count && !document.hidden; frame++) {
      await new Promise(requestAnimationFrame);
    }
  };
}

// In the page. What IndexedDB holds, with each file's bytes in base64.
function readDatabase() {
  const encode = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return new Promise((resolve) => {
    indexedDB.open('ringside').onsuccess = ({ target: { result: database } }) => {
      const table = database.transaction('files').objectStore('files');
      const [names, files] = [table.getAllKeys(), table.getAll()];
      files.onsuccess = () =>
        resolve(files.result.map(({ bytes }, index) => [names.result[index], encode(bytes)]));
      database.close();
    };
  });
}

// In the page. The middle of the first match that shows and has that text, or null.
function locate(selector, text) {
  const element = [...document.querySelectorAll(selector)]
    .find((each) => each.getClientRects().length > 0 && each.textContent.includes(text));
  element?.scrollIntoView({ block: 'nearest' });
  const box = element?.getBoundingClientRect();
  return box ? [box.x + box.width / 2, box.y + box.height / 2].map(Math.round) : null;
}

export class Tab {
  screen = new Screen(this);
  #closed = false;

  constructor(driver, site, browser) {
    Object.assign(this, { driver, site, browser });
  }

  // Calls a function in the page. The arguments and the result must be fit for JSON.
  evaluate(script, ...values) {
    return this.driver.evaluate(`(${script})(...${JSON.stringify(values)})`);
  }

  // Waits for a function to be true in the page.
  until(script, ...values) {
    return eventually(script, () => this.evaluate(script, ...values));
  }

  async goto(fragment = '') {
    await this.driver.goto(this.site.address + fragment);
    await this.ready();
  }

  async reload() {
    await this.driver.reload();
    await this.ready();
  }

  async ready() {
    await this.until(() => document.getElementById('curtain')?.hidden);
    await this.ticks(12);
  }

  async close() {
    if (!this.#closed) {
      this.#closed = true;
      this.site.server.faults.push(...await this.evaluate(() => window.faults ?? []));
      await this.driver.close();
    }
  }

  // Chromium only. The page gets no chance to save.
  kill() {
    this.#closed = true;
    return this.driver.kill();
  }

  // Tells the page that it is behind another tab, or in front again.
  setHidden(hidden) {
    return this.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  }

  // Not in WebKit.
  async resize(device, ticks = 12) {
    await this.driver.page.setViewport(device);
    await this.until((width) => innerWidth === width, device.width);
    await this.ticks(ticks);
  }

  // Six to a frame, which is as many as the arcade will catch up.
  ticks(count) {
    return this.evaluate((frames) => window.runFrames(frames, 99.99), Math.ceil(count / 6));
  }

  // Keys are named as in KeyboardEvent.key, and joined by +.
  async hold(keys, ticks) {
    const names = keys.split(/\+(?=.)/);
    for (const name of names) {
      await this.driver.key(name, true);
    }
    await this.ticks(ticks);
    for (const name of names.reverse()) {
      await this.driver.key(name, false);
    }
  }

  async press(...presses) {
    for (const keys of presses) {
      await this.hold(keys, 6);
      await this.ticks(6);
    }
  }

  async type(text) {
    for (const character of text) {
      await this.hold(character, 6);
    }
  }

  // Chromium only. As a phone's keyboard or an input method does it, with no keys.
  async insert(text) {
    await this.driver.session.send('Input.insertText', { text });
    await this.ticks(6);
  }

  locate(selector, text = '') {
    return eventually(`${selector} ${text}`, () => this.evaluate(locate, selector, text));
  }

  async click(selector, text = '') {
    await this.driver.click(...await this.locate(selector, text));
  }

  // The words of the page's own notice, or '' if none shows.
  notice() {
    return this.evaluate(
      () => document.querySelector('#notice:not([hidden]) span')?.textContent ?? '');
  }

  // Presses keys in a text box that is not the page's, with the text selected. Returns its text.
  async #pressElsewhere(keys, text) {
    await this.evaluate((value) => {
      const dialog = Object.assign(document.createElement('dialog'), { id: 'elsewhere' });
      dialog.append(Object.assign(document.createElement('textarea'), { value }));
      document.body.appendChild(dialog).showModal();
      dialog.firstChild.select();
    }, text);
    await this.hold(keys, 0);
    return this.evaluate(() => {
      const dialog = document.getElementById('elsewhere');
      dialog.close();
      dialog.remove();
      return dialog.firstChild.value;
    });
  }

  clipboard() { return this.#pressElsewhere('Control+v', ''); }

  copy(text) { return this.#pressElsewhere('Control+c', text); }

  async paste(text) {
    await this.copy(text);
    await this.press('Control+v');
  }

  picture() {
    return this.evaluate(() => document.getElementById('screen').toDataURL());
  }

  async showsError() { return await this.screen.scene() === 'dialog'; }

  async shot(name) {
    if (process.env.RINGSIDE_SHOTS) {
      writeFileSync(join(process.env.RINGSIDE_SHOTS, `${this.browser}-${name}.png`),
        await this.driver.screenshot());
    }
  }

  // A Map from the name of each file in IndexedDB to a Buffer.
  async stored() {
    const files = await this.evaluate(readDatabase);
    return new Map(files.map(([name, bytes]) => [name, Buffer.from(bytes, 'base64')]));
  }

  // Does `act` until a file is stored whose name and text match, and returns the name.
  awaitStored(pattern, act = () => this.ticks(6), contents = /^/) {
    const matches = ([name, bytes]) => pattern.test(name) && contents.test(bytes);
    return eventually(pattern, async () => [...await this.stored()].find(matches)?.[0], act);
  }

  // Gives files to the page's file dialog, or a folder to its folder dialog.
  open(...paths) {
    const isFolder = statSync(paths[0]).isDirectory();
    return this.driver.setFiles(isFolder ? '#folder-chooser' : '#file-chooser', paths);
  }

  // Clicks a button in a file's row of the open list.
  async clickInRow(name, label) {
    const row = await this.until((wanted) => 1 + [...document.querySelectorAll('#files li span')]
      .findIndex((span) => span.textContent === wanted), name);
    await this.click(`#files li:nth-child(${row}) button`, label);
  }

  // Takes a file from the page's list, and returns the path of the download.
  async download(name) {
    await this.click('#show-files');
    await this.clickInRow(name, 'Download');
    await this.click('#files button', 'Close');
    return this.awaitDownload();
  }

  // The path of the one file that the browser has saved since the last. Not in WebKit.
  async awaitDownload() {
    const { downloads } = this.driver;
    const finished = () => {
      const paths = readdirSync(downloads).map((name) => join(downloads, name));
      return paths.length === 1 && !/\/\.[^/]*$|\.(crdownload|part)$/.test(paths[0]) &&
        statSync(paths[0], { throwIfNoEntry: false })?.size > 0 && paths[0];
    };
    const path = await eventually('a download', finished, () => this.ticks(6));
    const kept = join(newFolder(), basename(path));
    renameSync(path, kept);
    return kept;
  }
}
