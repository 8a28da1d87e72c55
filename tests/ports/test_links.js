// Replays that come and go as links.

import assert from 'node:assert/strict';
import { PHONE } from './harness/browsers.js';
import { native } from './harness/programs.js';
import { JOUST, linkTo, makeFile, PONG } from './harness/samples.js';
import { scenario } from './harness/scenario.js';

scenario('a link opens, and Copy link gives it back', { fragment: linkTo(PONG) }, async (tab) => {
  await tab.ticks(60);
  await tab.press('Tab');
  const bytes = Buffer.from((await tab.clipboard()).split('#replay=')[1], 'base64url');
  assert.equal(native('verify', makeFile('copied.replay', bytes)), native('verify', PONG));
});

// In the page: whether there is as much of THEME_BAD as an error's frame has.
function showsError() {
  const canvas = document.getElementById('screen');
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  const red = new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff7864ff);
  return red.length > 2 * canvas.width;
}

const cutOnPhone = { device: PHONE, fragment: linkTo(PONG).slice(0, -9) };
scenario('a cut link gets a message, which a tap dismisses', cutOnPhone, async (tab) => {
  await tab.shot('cut-link');
  assert.ok(await tab.evaluate(showsError));
  const box = await tab.evaluate(
    () => document.getElementById('screen').getBoundingClientRect().toJSON());
  const hintsBelowMiddle = 170 * Math.min(box.width / 640, box.height / 360);
  await tab.driver.page.touchscreen.tap(box.x + box.width / 2, box.height / 2 + hintsBelowMiddle);
  await tab.ticks(12);
  assert.ok(!await tab.evaluate(showsError));
});

const atMoment = { fragment: linkTo(JOUST).replace('#', '#at=3.17&') };
scenario("a joust's link keeps the moment", atMoment, async (tab) => {
  await tab.ticks(120);
  await tab.press('p', 'ArrowUp', 'Enter'); // The menu's last row.
  assert.match(await tab.clipboard(), /#at=3\.17&replay=/);
});
