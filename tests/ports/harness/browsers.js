// Visits the packaged page in Chromium, Firefox or WebKit.
//
// RINGSIDE_WEB is the package's folder, and RINGSIDE the native program.
// docs/developers/ports.md has the other variables.

import assert from 'node:assert/strict';
import { launchChromium, launchFirefox } from './puppeteer.js';
import { exposeProgram } from './screen.js';
import { Server } from './server.js';
import { followTheClock, Tab, takeOverTheClock } from './tab.js';
import { launchWebKit } from './webkit.js';

const LAUNCHERS = { chromium: launchChromium, firefox: launchFirefox, webkit: launchWebKit };

export const EVERY_BROWSER = Object.keys(LAUNCHERS);
export const DESKTOP = { width: 1280, height: 752 };
export const PHONE = {
  width: 844, height: 390, deviceScaleFactor: 2, hasTouch: true, isMobile: true,
};
export const UPRIGHT_PHONE = { ...PHONE, width: 390, height: 844, deviceScaleFactor: 3 };

const running = new Map();

function browserNamed(name) {
  if (!running.has(name)) {
    running.set(name, LAUNCHERS[name]());
  }
  return running.get(name);
}

export async function closeBrowsers() {
  await Promise.all([...running.values()].map(async (browser) => (await browser).close()));
  running.clear();
}

// The page at an address of its own, whose tabs share what they store.
class Site {
  tabs = [];

  constructor(browser, device, server, host) {
    Object.assign(this, { browser, device, server, address: `http://${host}:${server.port}/` });
  }

  // A tab that has loaded nothing yet. WebKit has only one.
  async blankTab(browser = this.browser) {
    const driver = await (await browserNamed(browser)).newDriver(this.device);
    this.tabs.push(new Tab(driver, this, browser));
    return this.tabs.at(-1);
  }

  async newTab(fragment = '') {
    const tab = await this.blankTab();
    await tab.goto(fragment);
    return tab;
  }
}

// Calls use(tab, site) with the arcade running, on a site that has stored nothing. It fails if a
// script throws, or the page asks for another site.
//
// `prepare` is a function, or several, to run in each tab before the page's own scripts. `serve`
// makes the server that adds those.
export async function visit({
  browser = 'chromium', device = DESKTOP, host = '127.0.0.1', fragment = '', prepare = [],
  headers = {}, realTime = false, serve = (scripts) => new Server(scripts),
}, use) {
  const clock = realTime ? followTheClock : takeOverTheClock;
  const server = await serve([exposeProgram, clock, prepare].flat());
  server.headers = headers;
  await server.start();
  const site = new Site(browser, device, server, host);
  try {
    await use(await site.newTab(fragment), site);
  } finally {
    try {
      for (const tab of site.tabs) {
        await tab.close();
      }
    } finally {
      await server.stop();
    }
    assert.deepEqual(server.faults, []);
  }
}
