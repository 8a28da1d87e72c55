// Pads, and which keys are the arcade's and which the browser's.

import assert from 'node:assert/strict';
import { MUSIC_IS_DOWN, openWorkshop, playMatch, turnMusicDown } from './harness/arcade.js';
import { BUTTONS, mockPads, Pad } from './harness/pads.js';
import { PLAIN_HOST } from './harness/puppeteer.js';
import { linkTo, PONG } from './harness/samples.js';
import { scenario } from './harness/scenario.js';

async function assertKeysWork(tab) {
  await turnMusicDown(tab);
  await tab.awaitStored(/^settings/, undefined, MUSIC_IS_DOWN);
}

scenario('a match by a pad', { prepare: mockPads }, async (tab) => {
  const pad = await new Pad(tab, 0).plug();
  await playMatch(tab, (control, ticks) =>
    (control === 'left' ? pad.tiltLeft(ticks) : pad.press(BUTTONS[control], ticks)));
});

// The viewer's Copy link is on a joystick's seventh button, where a standard pad has a trigger.
const inViewer = { prepare: mockPads, fragment: linkTo(PONG) };
scenario('only a pad with the standard mapping is read by it', inViewer, async (tab) => {
  const seventhCopies = async (pad) => {
    await tab.evaluate(() => {
      window.copied = false;
      navigator.clipboard.writeText = async () => { window.copied = true; };
    });
    await pad.press(6);
    return tab.evaluate(() => window.copied);
  };
  const [first, second, third] = [0, 1, 2].map((index) => new Pad(tab, index));
  await first.plug();
  await third.plug();
  await second.plug('');
  await second.press(16); // A joystick is heard from its first press.
  assert.ok(await seventhCopies(second));
  assert.ok(!await seventhCopies(third));
  await first.unplug();
  await first.plug('');
  await first.press(16);
  assert.ok(await seventhCopies(first));
});

for (const [name, options] of Object.entries({
  'is denied gamepads': { headers: { 'Permissions-Policy': 'gamepad=()' } },
  'comes by plain HTTP, with no gamepads': {
    host: PLAIN_HOST, prepare: () => { delete Navigator.prototype.getGamepads; },
  },
})) {
  scenario(`a page that ${name} plays by keys`, options, async (tab) => {
    await assert.rejects(tab.evaluate(() => navigator.getGamepads()));
    await assertKeysWork(tab);
  });
}

// In the page: whether it keeps the browser from acting on that press.
function swallows(press) {
  const [key, ...held] = press.split(/\+(?=.)/).reverse();
  const code = /^[a-z]$/.test(key) ? `Key${key.toUpperCase()}` : { '-': 'Minus' }[key] ?? key;
  const details = { key, code, bubbles: true, cancelable: true };
  for (const modifier of held) {
    details[`${modifier}Key`] = true;
  }
  const swallowed = !document.activeElement.dispatchEvent(new KeyboardEvent('keydown', details));
  dispatchEvent(new KeyboardEvent('keyup', details));
  return swallowed;
}

async function assertSwallowsOnly(tab, arcades, browsers) {
  for (const press of [...browsers, ...arcades]) {
    assert.equal(await tab.evaluate(swallows, press), arcades.includes(press), press);
  }
}

scenario('the browser keeps its own keys, in the workshop too', {}, async (tab) => {
  const browsers = ['F5', 'ctrl+F5', 'ctrl+r', 'meta+r', 'ctrl+shift+r', 'F6', 'F12', 'ctrl+l',
    'ctrl+-', 'ctrl+Tab', 'ctrl+PageDown', 'ctrl+shift+i', 'ctrl+shift+j'];
  await assertSwallowsOnly(tab, ['Tab', 'ArrowDown'], [...browsers, 'ctrl+f', 'alt+ArrowLeft']);
  await openWorkshop(tab);
  await assertSwallowsOnly(tab, ['ctrl+ArrowLeft', 'ctrl+z', 'meta+a', 'ctrl+s'], browsers);
});

scenario("the keyboard reaches the page's buttons, and a click leaves it", {}, async (tab) => {
  const focused = () => tab.evaluate(() => document.activeElement.id);
  await tab.click('#show-files');
  await tab.press('Escape');
  assert.equal(await focused(), '');
  for (let tries = 0; tries < 4 && await focused() !== 'show-files'; tries++) {
    await tab.press('Shift+Tab');
  }
  await tab.press('Enter');
  await tab.click('#files button', 'Close');
  await tab.press('ArrowDown'); // Any key that a button has no use for goes back to the arcade.
  await assertKeysWork(tab);
});

scenario('the launcher has no Quit', {}, async (tab) => {
  assert.equal(await tab.screen.find('quit'), undefined);
  await tab.press('Escape', 'Enter', 'Escape'); // On a desktop the first two close the arcade.
  await assertKeysWork(tab);
});
