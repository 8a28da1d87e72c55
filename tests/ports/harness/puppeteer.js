// Drives Chromium and Firefox, neither of which needs a separate driver. See browsers.js.

import puppeteer from 'puppeteer-core';
import { findProgram, newFolder, PATIENCE } from './programs.js';

// A name for loopback that Chromium does not trust as it does 127.0.0.1.
export const PLAIN_HOST = 'ringside.test';

class Driver {
  constructor(page, downloads) {
    Object.assign(this, { page, downloads });
  }

  goto(url) { return this.page.goto(url); }
  reload() { return this.page.reload(); }
  evaluate(expression) { return this.page.evaluate(expression); }
  key(name, down) { return this.page.keyboard[down ? 'down' : 'up'](name); }
  click(x, y) { return this.page.mouse.click(x, y); }
  screenshot() { return this.page.screenshot(); }
  close() { return this.page.close(); }

  async setFiles(selector, paths) {
    await (await this.page.$(selector)).uploadFile(...paths);
  }
}

class ChromiumDriver extends Driver {
  constructor(page, downloads, session) {
    super(page, downloads);
    this.session = session;
  }

  // Puppeteer's own counts as a press by the user, and would hide whatever needs one.
  async evaluate(expression) {
    const { result, exceptionDetails } = await this.session.send('Runtime.evaluate',
      { expression, awaitPromise: true, returnByValue: true });
    if (exceptionDetails) {
      throw new Error(exceptionDetails.exception.description);
    }
    return result.value;
  }

  // Really, unlike Tab.setHidden: its frames stop, and its timers are slowed.
  async setMinimised(minimised) {
    const { windowId } = await this.session.send('Browser.getWindowForTarget');
    await this.session.send('Emulation.setFocusEmulationEnabled', { enabled: !minimised });
    await this.session.send('Browser.setWindowBounds',
      { windowId, bounds: { windowState: minimised ? 'minimized' : 'normal' } });
  }

  // As a phone does to a hidden tab: nothing in it runs.
  setFrozen(frozen) {
    return this.session.send('Page.setWebLifecycleState', { state: frozen ? 'frozen' : 'active' });
  }

  // Ends the tab's process, with no word to the page.
  async kill() {
    const crashed = new Promise((resolve) => { this.page.once('error', resolve); });
    this.session.send('Page.crash').catch(() => {}); // It cannot answer.
    await crashed;
    await this.close();
  }
}

const launch = (options) =>
  puppeteer.launch({ timeout: PATIENCE, protocolTimeout: PATIENCE, ...options });

async function newPage(context, viewport) {
  const page = await context.newPage({ type: 'window' }); // A tab behind another is hidden.
  page.setDefaultTimeout(PATIENCE);
  await page.setViewport(viewport);
  return page;
}

export async function launchChromium() {
  const downloads = newFolder();
  const browser = await launch({
    executablePath: process.env.CHROMIUM ?? findProgram('chromium'),
    ignoreDefaultArgs: ['--disable-background-timer-throttling'],
    args: ['--disable-gpu', '--disable-quic', '--no-first-run', '--disable-background-networking',
      '--disable-component-update', '--disable-sync', '--no-proxy-server',
      `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1${
        process.env.RINGSIDE_LAB ? ', EXCLUDE 198.51.100.*' : ''}`,
      '--autoplay-policy=document-user-activation-required',
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
  });
  return {
    async newDriver(viewport) {
      const page = await newPage(browser, viewport);
      const session = await page.createCDPSession();
      await session.send('Emulation.setFocusEmulationEnabled', { enabled: true });
      await session.send('Page.enable');
      await session.send('Page.setInterceptFileChooserDialog', { enabled: true, cancel: true });
      await session.send('Browser.setDownloadBehavior',
        { behavior: 'allow', downloadPath: downloads });
      return new ChromiumDriver(page, downloads, session);
    },
    close: () => browser.close(),
  };
}

// Puppeteer's own preferences turn off updates and telemetry.
export async function launchFirefox() {
  const downloads = newFolder();
  const browser = await launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX ?? findProgram('firefox-esr'),
    extraPrefsFirefox: {
      'browser.download.alwaysOpenPanel': false,
      'browser.download.dir': downloads,
      'browser.download.folderList': 2,
      'network.dns.disabled': true,
      'network.proxy.type': 0,
    },
  });
  return {
    newDriver: async (viewport) => new Driver(await newPage(browser, viewport), downloads),
    close: () => browser.close(),
  };
}
