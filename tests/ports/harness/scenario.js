// A test that is a visit to the page.

import { after, test } from 'node:test';
import { closeBrowsers, EVERY_BROWSER, visit } from './browsers.js';
import { PATIENCE } from './programs.js';

const WANTED = process.env.RINGSIDE_BROWSERS?.split(',') ?? EVERY_BROWSER;

after(closeBrowsers);

// One test for each of `browsers`. The other options, and `use`, are those of visit.
export function scenario(name, { browsers = ['chromium'], ...options }, use) {
  for (const browser of browsers.filter((each) => WANTED.includes(each))) {
    test(`${browser}: ${name}`, { timeout: 3 * PATIENCE },
      () => visit({ browser, ...options }, use));
  }
}
