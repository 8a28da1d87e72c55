// Replays that come and go as links.

import assert from 'node:assert/strict';
import { PHONE } from './harness/browsers.js';
import { JOUST, linkTo, PONG } from './harness/samples.js';
import { scenario } from './harness/scenario.js';

const cut = { fragment: linkTo(PONG).slice(0, -9) };
scenario('a link leaves the address, so it opens only once', cut, async (tab, site) => {
  const address = () => tab.evaluate(() => location.href);
  assert.ok(await tab.showsError());
  assert.equal(await address(), site.address);
  await tab.reload();
  assert.ok(!await tab.showsError());
  await tab.evaluate((fragment) => { location.hash = fragment; }, linkTo(PONG));
  await tab.until(() => location.hash === '');
  await tab.ticks(6);
  await tab.press('Tab');
  assert.match(await tab.clipboard(), /#replay=/);
  assert.equal(await address(), site.address);
});

const cutOnPhone = { ...cut, device: PHONE };
scenario('a cut link gets a message, which a tap dismisses', cutOnPhone, async (tab) => {
  await tab.shot('cut-link');
  assert.ok(await tab.showsError());
  await tab.screen.choose('ok');
  assert.ok(!await tab.showsError());
});

const atMoment = { fragment: linkTo(JOUST).replace('#', '#at=3.17&') };
scenario("a joust's link keeps the moment", atMoment, async (tab) => {
  await tab.ticks(120);
  await tab.screen.choose('menu', 'link');
  assert.match(await tab.clipboard(), /#at=3\.17&replay=/);
});
