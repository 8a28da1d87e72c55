// Matches, by each kind of control, and what goes with them: sound, fullscreen and a hidden tab.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { EVERY_BROWSER, PHONE } from './harness/browsers.js';
import { KEYS, playMatch } from './harness/match.js';
import { native } from './harness/programs.js';
import { linkTo, PONG, ROOT } from './harness/samples.js';
import { scenario } from './harness/scenario.js';

const everywhere = { browsers: EVERY_BROWSER };

// In the page. What a second copy of the program prints for that replay.
async function verify(bytes) {
  let text = '';
  const program = {
    arguments: ['verify', '/sample'],
    preRun: [() => program.FS.writeFile('/sample', new Uint8Array(bytes))],
    print: (line) => { text += `${line}\n`; },
  };
  await window.createRingside(program);
  return text;
}

scenario('every sample replay verifies to the native line', everywhere, async (tab) => {
  const samples = readdirSync(join(ROOT, 'tests'), { recursive: true })
    .filter((path) => /samples\/.*\.replay$/.test(path)).map((path) => join(ROOT, 'tests', path));
  assert.ok(samples.length > 0);
  for (const sample of samples) {
    assert.equal(await tab.evaluate(verify, [...readFileSync(sample)]), native('verify', sample));
  }
});

scenario('a match by keys, whose replay and record survive a reload', everywhere, async (tab) => {
  await tab.shot('launcher');
  const names = [await playMatch(tab), 'settings.ini', await tab.awaitStored(/^records\.ini$/)];
  await tab.shot('results');
  const before = await tab.stored();
  await tab.reload();
  await tab.click('#show-files');
  const listed = await tab.until(() => document.querySelector('#files[open] ul')?.textContent);
  await tab.shot('files');
  const after = await tab.stored();
  for (const name of names) {
    assert.ok(listed.includes(name), name);
    assert.deepEqual(after.get(name), before.get(name));
  }
});

function mockPad() {
  const pad = {
    id: 'Mock pad', index: 0, connected: true, mapping: 'standard', timestamp: 0,
    axes: [0, 0, 0, 0],
    buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
  };
  let plugged = false;
  navigator.getGamepads = () => [plugged ? pad : null];
  window.plugPad = () => {
    plugged = true;
    dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad: pad }));
  };
  window.workPad = (control, down) => {
    pad.timestamp++;
    if (control === 'left') {
      pad.axes[0] = down ? -1 : 0;
    } else {
      pad.buttons[control === 'right' ? 15 : 0] = { pressed: down, value: Number(down) };
    }
  };
}

scenario('a match by a pad', { prepare: mockPad }, async (tab) => {
  await tab.evaluate(() => window.plugPad());
  await tab.ticks(60);
  await playMatch(tab, async (control, ticks) => {
    await tab.evaluate((name) => window.workPad(name, true), control);
    await tab.ticks(ticks);
    await tab.evaluate((name) => window.workPad(name, false), control);
  });
});

scenario('a match by touch, on a phone', { device: PHONE }, async (tab) => {
  const { page } = tab.driver;
  await tab.shot('phone');
  await playMatch(tab, async (control, ticks) => {
    const button = `[data-key=${KEYS[control]}]`;
    await page.touchscreen.touchStart(...await tab.locate(button));
    await tab.locate(`${button}.down`);
    await tab.ticks(ticks);
    await page.touchscreen.touchEnd();
    await tab.until(() => document.querySelector('.down') === null);
  });
  await page.setViewport({ ...PHONE, width: PHONE.height, height: PHONE.width });
  await tab.until(() => document.getElementById('screen').height > 1000);
  await tab.ticks(12);
  await tab.shot('phone-upright');
});

scenario('a hidden tab stands still', { fragment: linkTo(PONG) }, async (tab) => {
  await tab.ticks(120);
  await tab.setHidden(true);
  const before = await tab.picture();
  await tab.ticks(200);
  assert.ok(await tab.picture() === before);
  await tab.setHidden(false);
  await tab.ticks(60);
  assert.ok(await tab.picture() !== before);
});

function listenToSound() {
  const create = BaseAudioContext.prototype.createScriptProcessor;
  AudioContext.prototype.createScriptProcessor = function (...shape) {
    const node = create.apply(this, shape);
    queueMicrotask(() => {
      const fill = node.onaudioprocess;
      node.onaudioprocess = (event) => {
        fill(event);
        const samples = event.outputBuffer.getChannelData(0);
        window.heard ||= samples.some((sample) => Math.abs(sample) > 0.01);
      };
    });
    return node;
  };
}

scenario('the first press brings sound', { prepare: listenToSound }, async (tab) => {
  await tab.press('Enter');
  await tab.until(() => window.heard);
});

scenario('F11 brings fullscreen', {}, async (tab) => {
  await tab.press('F11', 'Shift');
  await tab.until(() => document.fullscreenElement !== null);
});
