// Matches, by keys and by touch, and what goes with them: sound, fullscreen and a hidden tab.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { EVERY_BROWSER, PHONE } from './harness/browsers.js';
import { playMatch, turnDown, turnMusicDown } from './harness/arcade.js';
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

scenario('a match by keys, whose replay survives a reload', everywhere, async (tab) => {
  await tab.shot('launcher');
  const names = [await playMatch(tab), 'settings.ini'];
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

scenario('a match by touch, on a phone', { device: PHONE }, async (tab) => {
  const { screen } = tab;
  await playMatch(tab, async (control, ticks) => {
    if (await screen.scene() === 'play') {
      await screen.tap(await screen.reach(`${control}-1`), ticks);
      await tab.shot('phone');
    }
  }, (id) => screen.choose(id));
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

const onIPhone = { prepare: () => { navigator.audioSession = { type: 'auto' }; } };
scenario("sound passes an iPhone's silent switch, unless it is off", onIPhone, async (tab) => {
  const type = () => tab.evaluate(() => navigator.audioSession.type);
  assert.equal(await type(), 'playback');
  await turnMusicDown(tab);
  assert.equal(await type(), 'playback');
  await turnDown(tab, 'effects');
  await tab.shot('options');
  assert.equal(await type(), 'ambient');
});

scenario('F11 brings fullscreen', {}, async (tab) => {
  await tab.press('F11', 'Shift');
  await tab.until(() => document.fullscreenElement !== null);
});
