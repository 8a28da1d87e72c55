// Drives WebKitGTK through its WebDriver, on an X server of its own. See browsers.js.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { Builder, By, Key } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { newFolder, PATIENCE } from './programs.js';

// ArrowUp is Key.ARROW_UP.
const keyNamed = (name) =>
  (name.length === 1 ? name : Key[name.replace(/(?<=.)[A-Z]/g, '_$&').toUpperCase()]);

// It has the browser's one window.
class Driver {
  constructor(session, display) {
    Object.assign(this, { session, display });
  }

  goto(url) { return this.session.get(url); }
  reload() { return this.session.navigate().refresh(); }
  evaluate(expression) { return this.session.executeScript(`return ${expression};`); }
  close() { return this.goto('about:blank'); }

  key(name, down) {
    return this.session.actions()[down ? 'keyDown' : 'keyUp'](keyNamed(name)).perform();
  }

  click(x, y) {
    return this.session.actions().move({ x, y, duration: 0 }).press().release().perform();
  }

  setFiles(selector, paths) {
    return this.session.findElement(By.css(selector)).sendKeys(paths.join('\n'));
  }

  // By ImageMagick, since WebKit's own may wait for ever on a page that stands still.
  screenshot() {
    return execFileSync('import', ['-display', this.display, '-window', 'root', 'png:-']);
  }
}

function start(program, words, options) {
  const child = spawn(program, words, options);
  process.on('exit', () => child.kill());
  return child;
}

export async function launchWebKit() {
  const screen = start('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp'],
    { stdio: ['ignore', 'pipe', 'ignore'] });
  const [display] = await once(createInterface(screen.stdout), 'line');
  const port = await findFreePort('127.0.0.1');
  const env = {
    PATH: process.env.PATH,
    HOME: newFolder(),
    DISPLAY: `:${display}`,
    LC_ALL: 'C.UTF-8',
    NO_AT_BRIDGE: '1',
    WEBKIT_DISABLE_COMPOSITING_MODE: '1', // With no graphics card it only costs time.
  };
  const server = start('WebKitWebDriver', [`--port=${port}`], { env, stdio: 'ignore' });
  const address = `http://127.0.0.1:${port}`;
  await waitForServer(address, PATIENCE);
  const session = await new Builder().disableEnvironmentOverrides().usingServer(address)
    .withCapabilities({ browserName: 'MiniBrowser', timeouts: { script: PATIENCE } }).build();
  return {
    newDriver: () => new Driver(session, env.DISPLAY),
    async close() {
      await session.quit();
      server.kill();
      screen.kill();
    },
  };
}
