// Serves the packaged page on loopback, and visits it in headless Chromium.
//
// RINGSIDE_WEB is the package's folder, and RINGSIDE the native program. CHROMIUM may name the
// browser, and RINGSIDE_SHOTS a folder for screenshots.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { chromium } from 'playwright-core';

export const DESKTOP = { viewport: { width: 1280, height: 752 } };
export const PHONE = {
  viewport: { width: 844, height: 390 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true,
};

const PATIENCE = 300_000; // Milliseconds. Only a fault makes anything wait this long.

export const native = (...words) =>
  execFileSync(process.env.RINGSIDE, words, { encoding: 'utf8', maxBuffer: Infinity });

// In the page. Frames happen only when a test asks, so nothing depends on the machine's speed.
function takeOverTheClock() {
  const waiting = [];
  let now = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.runFrames = (count, milliseconds) => {
    for (let frame = 0; frame < count; frame++) {
      now += milliseconds;
      waiting.splice(0).forEach((callback) => callback(now));
    }
  };
}

class Visit {
  constructor(page) {
    this.page = page;
  }

  loaded() {
    return this.page.locator('#curtain').waitFor({ state: 'hidden' });
  }

  // Waits for a function to be true in the page.
  until(condition) {
    return this.page.waitForFunction(condition, null, { polling: 50 });
  }

  async ready() {
    await this.loaded();
    await this.ticks(6);
  }

  // Six to a frame, which is as many as the arcade will catch up.
  ticks(count) {
    return this.page.evaluate((frames) => runFrames(frames, 99.99), Math.ceil(count / 6));
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.ticks(12);
    }
  }

  picture() {
    return this.page.evaluate(async () => {
      const bytes = new TextEncoder().encode(document.getElementById('screen').toDataURL());
      return new Uint8Array(await crypto.subtle.digest('SHA-256', bytes)).join();
    });
  }

  async shot(name) {
    if (process.env.RINGSIDE_SHOTS) {
      await this.page.screenshot({ path: `${process.env.RINGSIDE_SHOTS}/${name}.png` });
    }
  }

  // What IndexedDB holds, as [name, text] pairs.
  stored() {
    return this.page.evaluate(() => new Promise((resolve) => {
      indexedDB.open('ringside').onsuccess = ({ target: { result: database } }) => {
        const table = database.transaction('files').objectStore('files');
        const [names, files] = [table.getAllKeys(), table.getAll()];
        files.onsuccess = () => resolve(files.result
          .map(({ bytes }, index) => [names.result[index], new TextDecoder().decode(bytes)]));
        database.close();
      };
    }));
  }

  // Does `act` until a file is stored whose name and text match, and returns the name.
  async awaitStored(pattern, act = () => this.ticks(6), contents = /^/) {
    for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await act()) {
      const found = (await this.stored())
        .find(([name, text]) => pattern.test(name) && contents.test(text));
      if (found) {
        return found[0];
      }
    }
    return assert.fail(`no file matches ${pattern}`);
  }

  // Takes a file from the page's list, and returns the path of the download.
  async download(name) {
    await this.page.click('#show-files');
    await this.shot('files');
    const row = this.page.locator('#files li', { hasText: name });
    const [download] = await Promise.all([
      this.page.waitForEvent('download'), row.getByRole('button', { name: 'Download' }).click()]);
    await this.page.getByRole('button', { name: 'Close' }).click();
    assert.equal(download.suggestedFilename(), name.split('/').pop());
    return download.path();
  }

  // Gives the page's file dialog a path, or { name, buffer }.
  async open(file) {
    const [chooser] = await Promise.all([
      this.page.waitForEvent('filechooser'), this.page.click('#open')]);
    await chooser.setFiles(file.buffer ? { mimeType: 'text/plain', ...file } : file);
  }
}

export async function startSite() {
  const server = spawn('python3', ['-u', '-m', 'http.server', '--bind', '127.0.0.1', '--directory',
    process.env.RINGSIDE_WEB, '0'], { stdio: ['ignore', 'pipe', 'ignore'] });
  process.on('exit', () => server.kill());
  const [greeting] = await once(createInterface(server.stdout), 'line');
  const address = `http://127.0.0.1:${greeting.match(/port (\d+)/)[1]}/`;
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ??
      execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
    args: ['--disable-gpu', '--disable-quic', '--no-first-run', '--disable-background-networking',
      '--disable-component-update', '--disable-sync',
      '--autoplay-policy=document-user-activation-required'],
    timeout: PATIENCE,
  });

  // Runs `use` on a new profile. It fails if a script throws, or the page asks for another site.
  async function visit({ device = DESKTOP, url = address, prepare, realTime = false }, use) {
    const context = await browser.newContext(
      { ...device, permissions: ['clipboard-read', 'clipboard-write'] });
    const faults = [];
    context.setDefaultTimeout(PATIENCE);
    context.on('weberror', (error) => faults.push(error.error().stack));
    context.on('request', (request) => {
      if (!request.url().replace(/^blob:/, '').startsWith(address)) {
        faults.push(`asked for ${request.url()}`);
      }
    });
    for (const script of [!realTime && takeOverTheClock, prepare].filter(Boolean)) {
      await context.addInitScript(script);
    }
    try {
      const opened = new Visit(await context.newPage());
      await opened.page.goto(url);
      await (realTime ? opened.loaded() : opened.ready());
      return await use(opened);
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  }

  const stop = () => browser.close().then(() => server.kill());
  return { address, visit, stop };
}
