// Starting, when the server has a newer release than the browser has, or a page was just left.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { EVERY_BROWSER } from './harness/browsers.js';
import { newFolder } from './harness/programs.js';
import { linkTo, makeFile, PONG, ROOT } from './harness/samples.js';
import { scenario } from './harness/scenario.js';

const WEB = process.env.RINGSIDE_WEB;
const releaseIn = (folder) => readdirSync(folder).find((name) => name.startsWith('ringside-'));

// The package, with those words at the end of its style sheet.
function assemble(words) {
  const [folder, release] = [newFolder(), join(WEB, releaseIn(WEB))];
  const files = readdirSync(release).map((name) => (name === 'style.css'
    ? makeFile(name, readFileSync(join(release, name)) + words)
    : join(release, name)));
  const sources = ['index.html', 'start.js']
    .map((name) => join(ROOT, 'src/core/platform/web', name));
  execFileSync(process.execPath,
    [join(ROOT, 'packaging/web/assemble.js'), folder, ...sources, ...files]);
  return folder;
}

test('all that a browser loads, but for index.html, is named by its contents', () => {
  assert.deepEqual(readdirSync(WEB).sort(),
    ['COPYRIGHT.txt', 'index.html', 'notices', releaseIn(WEB)]);
  assert.equal(releaseIn(assemble('')), releaseIn(WEB));
  assert.notEqual(releaseIn(assemble(' ')), releaseIn(WEB));
});

const cached = { browsers: EVERY_BROWSER, headers: { 'Cache-Control': 'max-age=86400' } };
scenario('a page from the cache gives way to the new release', cached, async (tab, site) => {
  await tab.driver.goto('about:blank');
  site.server.folder = assemble('body { --release: new; }');
  await tab.goto(linkTo(PONG));
  assert.equal(await tab.evaluate(
    () => getComputedStyle(document.body).getPropertyValue('--release').trim()), 'new');
  await tab.press('Tab');
  assert.match(await tab.clipboard(), /#replay=/); // The link came through.
});

scenario('a release that is half there says so, and does not reload for ever', {}, async (tab) => {
  const folder = tab.site.server.folder = assemble(' ');
  rmSync(join(folder, releaseIn(folder), 'loop.js'));
  await tab.driver.reload();
  await tab.locate('#curtain', 'could not be loaded');
});

scenario('the stack is as large as on a desktop', {}, async (tab) => {
  const top = await tab.evaluate(
    async () => (await window.createRingside({ noInitialRun: true })).stackSave());
  assert.ok(top > 8 * 2 ** 20, `${top}`);
});

scenario('a page that is left in the middle of a save holds up no later one',
  { browsers: EVERY_BROWSER }, async (tab) => {
    for (let visit = 0; visit < 4; visit++) {
      await tab.evaluate(() => { // As if another tab saved all the time.
        const otherTab = new BroadcastChannel('ringside');
        setInterval(() => otherTab.postMessage('saved'));
      });
      await tab.driver.goto('about:blank');
      await tab.goto();
    }
  });
