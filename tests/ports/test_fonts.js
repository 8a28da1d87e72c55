// The fallback fonts, which the page fetches only for a letter that needs one.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { EVERY_BROWSER } from './harness/browsers.js';
import { eventually, native, newFolder } from './harness/programs.js';
import { linkTo, ROOT } from './harness/samples.js';
import { scenario } from './harness/scenario.js';

// In the page. A font's request is answered only as the test says.
function holdFonts() {
  const fetchNow = window.fetch;
  window.fontRequests = [];
  window.fetch = (address, options) => (String(address).endsWith('.otb')
    ? new Promise((resolve) => window.fontRequests.push({
      name: String(address).split('/').pop(),
      grant: () => resolve(fetchNow(address, options)),
      refuse: () => resolve(new Response('', { status: 503 })),
    }))
    : fetchNow(address, options));
}

const requested = (tab) => tab.evaluate(() => window.fontRequests.map(({ name }) => name));
const answer = (tab, how) =>
  tab.evaluate((method) => window.fontRequests.splice(0).forEach((each) => each[method]()), how);

const REPLAY = join(ROOT, 'tests/ports/samples/names.replay'); // Pong: 山田 against 민준.

async function watchPaused(tab) {
  await tab.goto(linkTo(REPLAY));
  await eventually('a request', async () => (await requested(tab)).length > 0, () => tab.ticks(6));
  await tab.press('Enter');
  await tab.ticks(600); // Until nothing moves.
}

const held = { prepare: holdFonts };

scenario('a font is fetched when a name needs it, and then drawn',
  { ...held, browsers: EVERY_BROWSER }, async (tab) => {
    assert.deepEqual(await requested(tab), []);
    await watchPaused(tab);
    assert.ok((await requested(tab)).every((name) => name.startsWith('wide-')));
    const boxes = await tab.picture();
    await tab.ticks(60);
    assert.equal(await tab.picture(), boxes);
    await answer(tab, 'grant');
    await eventually('letters', async () => await tab.picture() !== boxes, () => tab.ticks(6));
    await tab.shot('fonts');
  });

scenario('an export waits for a font, which is asked for again if it fails', held, async (tab) => {
  await watchPaused(tab);
  await answer(tab, 'refuse');
  await eventually('a notice', async () => (await tab.notice()).includes('503'));
  await tab.press('x');
  await tab.ticks(600);
  assert.ok(![...(await tab.stored()).keys()].some((name) => name.startsWith('exports/')));

  const name = await tab.awaitStored(/^exports\/.*\.gif$/, async () => {
    await answer(tab, 'grant');
    await tab.ticks(60);
  });
  const expected = join(newFolder(), 'point.gif');
  native('export', REPLAY, '--point', '1', '--out', expected);
  assert.ok((await tab.stored()).get(name).equals(readFileSync(expected)));
});
