// The clipboard and the file dialog, which a browser gives only in answer to a key or a click.

import assert from 'node:assert/strict';
import { openWorkshop } from './harness/arcade.js';
import { EVERY_BROWSER } from './harness/browsers.js';
import { BUTTONS, mockPads, Pad } from './harness/pads.js';
import { eventually } from './harness/programs.js';
import { PLAIN_HOST } from './harness/puppeteer.js';
import { assertSameMatch, linkTo, PONG } from './harness/samples.js';
import { scenario } from './harness/scenario.js';

// Firefox's driver counts every script that it runs as a click.
const STRICT = ['chromium', 'webkit'];
const inViewer = { browsers: EVERY_BROWSER, fragment: linkTo(PONG) };

const saysCopied = async (tab) => (await tab.screen.text('notice')).includes('Link copied');

async function assertLinkCopied(tab) {
  await eventually('"Link copied"', () => saysCopied(tab), () => tab.ticks(6));
  const link = await tab.clipboard();
  assert.ok(link.startsWith(`${tab.site.address}#`));
  assertSameMatch(link, PONG);
  assert.equal(await tab.notice(), '');
}

const withoutClipboard = () => { delete Navigator.prototype.clipboard; };
for (const [name, options, ticksHeld] of [
  ['a key', inViewer, 6],
  ['a tap that falls between two frames', inViewer, 0],
  ['a key, over plain HTTP', { ...inViewer, browsers: ['chromium'], host: PLAIN_HOST }, 6],
  ['a key, with no navigator.clipboard', { ...inViewer, prepare: withoutClipboard }, 6],
]) {
  scenario(`Copy link works by ${name}`, options, async (tab) => {
    await tab.hold('Tab', ticksHeld);
    await assertLinkCopied(tab);
  });
}

const byPad = { ...inViewer, browsers: STRICT, prepare: [mockPads, withoutClipboard] };
scenario("a pad's Copy link waits for a key, and says nothing before", byPad, async (tab) => {
  await (await new Pad(tab, 0).plug()).press(BUTTONS.back);
  await tab.locate('#notice', 'needs a key or a click to copy the link');
  await tab.ticks(6);
  await tab.shot('offer');
  assert.ok(!await saysCopied(tab));
  await tab.press('Enter');
  await assertLinkCopied(tab);
});

function refuseToCopy() {
  navigator.clipboard.writeText = () => Promise.reject(new DOMException('', 'NotAllowedError'));
  document.execCommand = () => false;
}

const refused = { fragment: linkTo(PONG), prepare: refuseToCopy };
scenario('a link that cannot be copied is not called copied', refused, async (tab) => {
  await tab.press('Tab');
  assert.ok(!await saysCopied(tab));
  await tab.click('#notice button', 'Copy');
  await tab.locate('#notice', 'does not allow Ringside to copy the link');
  await tab.ticks(6);
  assert.ok(!await saysCopied(tab));
});

const everywhere = { browsers: EVERY_BROWSER };
scenario('the workshop copies, pastes and saves', everywhere, async (tab) => {
  await openWorkshop(tab, '(>)*9 <b>é');
  await tab.press('Control+a');
  await tab.hold('Control+c', 0);
  assert.equal(await tab.clipboard(), '(>)*9 <b>é');
  await tab.press('Control+End');
  await tab.type('-');
  await tab.press('Control+v', 'Control+s');
  await tab.awaitStored(/\.bfjoust$/, undefined, /^\(>\)\*9 <b>é-\(>\)\*9 <b>é$/m);
  await tab.shot('workshop');
});

scenario('a Paste button that the browser refuses says what will work', { host: PLAIN_HOST },
  async (tab) => {
    await tab.screen.choose('online', 'join', 'paste');
    await tab.click('#notice button', 'Paste');
    await tab.locate('#notice', 'such as Ctrl+V');
    await tab.click('#notice button', 'OK');
    await tab.paste('BCDFGH');
    assert.equal(await tab.screen.text('text'), 'BCDFGH');
  });

// Under a driver, a file dialog is cancelled as soon as it opens.
function countDialogs() {
  window.dialogs = 0;
  addEventListener('cancel', () => window.dialogs++, { capture: true });
}

const picking = { browsers: EVERY_BROWSER, prepare: [mockPads, countDialogs] };

async function focusImport(tab) {
  await tab.press('Control+m');
  await tab.screen.focus('upload');
}

scenario("the workshop's menu opens the file dialog", picking, async (tab) => {
  await openWorkshop(tab);
  await focusImport(tab);
  await tab.shot('menu');
  await tab.press('Enter');
  await tab.until(() => window.dialogs === 1);
  assert.equal(await tab.notice(), '');
});

scenario("a pad's file dialog waits for a click", { ...picking, browsers: STRICT }, async (tab) => {
  await openWorkshop(tab);
  await focusImport(tab);
  await tab.until(() => !navigator.userActivation.isActive);
  await (await new Pad(tab, 0).plug()).press(BUTTONS.confirm);
  await tab.click('#notice button', 'Choose files');
  await tab.until(() => window.dialogs === 1);
});
