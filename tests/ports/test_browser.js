// The packaged page, used as a player would. scripts/test-ports runs this.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { native, PHONE, startSite } from './browser.js';

const TESTS = fileURLToPath(new URL('..', import.meta.url));
const PONG = join(TESTS, 'games/pong/samples/versus.replay');
const JOUST = join(TESTS, 'games/joust/engine/samples/joust-modern-v1.replay');
const [LEFT, RIGHT, JUMP] = [1, 2, 4]; // As in core/sim/sim.h.

const site = await startSite();
after(site.stop);

const scenario = (name, options, use) => test(name, () => site.visit(options, use));
const linkTo = (path) => `${site.address}#replay=${readFileSync(path).toString('base64url')}`;
const clipboard = (visit) => visit.page.evaluate(() => navigator.clipboard.readText());

async function awaitClipboard(visit, matches) {
  for (let tries = 0; tries < 10_000 && !matches(await clipboard(visit)); tries++) {
    await visit.ticks(6);
  }
  return clipboard(visit);
}

// Starts the first game and plays it out, with `hold(control, ticks)`. The replay must then come
// out as a download, verify natively, and show that each control reached the match.
async function playMatch(visit, name, hold) {
  for (let screen = 0; screen < 4; screen++) {
    await hold('confirm', 6);
    await visit.ticks(30);
  }
  let rounds = 0;
  const replay = await visit.awaitStored(/\.replay$/, async () => {
    for (const control of ['left', 'right', 'jump']) {
      await hold(control, 30);
    }
    if (++rounds === 1) {
      await visit.shot(name);
    }
    await visit.ticks(240);
  });
  const [head, ...rows] = native('verify', await visit.download(replay), '--trace').split('\n');
  const column = head.split('\t').indexOf('input1');
  const used = rows.reduce((bits, row) => bits | row.split('\t')[column], 0);
  assert.equal(used & (LEFT | RIGHT | JUMP), LEFT | RIGHT | JUMP);
  return replay;
}

const KEYS = { confirm: 'Enter', left: 'ArrowLeft', right: 'ArrowRight', jump: 'ArrowUp' };

scenario('every sample replay verifies to the native line', {}, async ({ page }) => {
  const samples = readdirSync(TESTS, { recursive: true })
    .filter((path) => /samples\/.*\.replay$/.test(path)).map((path) => join(TESTS, path));
  assert.ok(samples.length > 0);
  for (const sample of samples) {
    const printed = await page.evaluate(async (bytes) => {
      let text = '';
      const program = {
        arguments: ['verify', '/sample'],
        preRun: [() => program.FS.writeFile('/sample', new Uint8Array(bytes))],
        print: (line) => { text += `${line}\n`; },
      };
      await createRingside(program);
      return text;
    }, [...readFileSync(sample)]);
    assert.equal(printed, native('verify', sample), sample);
  }
});

scenario('a match by keys, whose replay and record survive a reload', {}, async (visit) => {
  const { page } = visit;
  await visit.shot('launcher');
  const replay = await playMatch(visit, 'keys', async (control, ticks) => {
    await page.keyboard.down(KEYS[control]);
    await visit.ticks(ticks);
    await page.keyboard.up(KEYS[control]);
  });
  const names = [replay, 'settings.ini', 'records.ini'];
  const before = [];
  for (const name of names) {
    before.push(readFileSync(await visit.download(name)));
  }
  await page.reload();
  await visit.ready();
  for (const name of names) {
    assert.deepEqual(readFileSync(await visit.download(name)), before.shift());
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

scenario('a match by a pad', { prepare: mockPad }, async (visit) => {
  await visit.page.evaluate(() => plugPad());
  await visit.ticks(60);
  await playMatch(visit, 'pad', async (control, ticks) => {
    await visit.page.evaluate((name) => workPad(name, true), control);
    await visit.ticks(ticks);
    await visit.page.evaluate((name) => workPad(name, false), control);
  });
});

scenario('a match by touch, on a phone', { device: PHONE }, async (visit) => {
  const { page } = visit;
  await visit.shot('phone-launcher');
  const session = await page.context().newCDPSession(page);
  await playMatch(visit, 'phone', async (control, ticks) => {
    const box = await page.locator(`[data-key=${KEYS[control]}]`).boundingBox();
    const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await page.locator(`[data-key=${KEYS[control]}].down`).waitFor();
    await visit.ticks(ticks);
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await page.locator('.down').waitFor({ state: 'detached' });
  });
  await page.setViewportSize({ width: 390, height: 844 });
  await visit.until(() => document.getElementById('screen').height > 1000);
  await visit.ticks(12);
  await visit.shot('phone-upright');
});

scenario('a link opens, and Copy link gives it back', { url: linkTo(PONG) }, async (visit) => {
  await visit.page.evaluate(() => history.replaceState(null, '', '#'));
  await visit.ticks(60);
  await visit.press('Tab');
  await visit.shot('link');
  assert.equal(await awaitClipboard(visit, Boolean), visit.page.url());
  const bytes = Buffer.from(visit.page.url().split('replay=')[1], 'base64url');
  await visit.open({ name: 'copied.replay', buffer: bytes });
  const copy = await visit.download(await visit.awaitStored(/copied/));
  assert.equal(native('verify', copy), native('verify', PONG));
});

// In the page: whether there is as much of THEME_BAD as an error's frame has.
function showsError() {
  const canvas = document.getElementById('screen');
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  const red = new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff7864ff);
  return red.length > 2 * canvas.width;
}

const cutOnPhone = { device: PHONE, url: linkTo(PONG).slice(0, -9) };
scenario('a cut link gets a message, which a tap dismisses', cutOnPhone, async (visit) => {
  await visit.shot('cut-link');
  assert.ok(await visit.page.evaluate(showsError));
  const box = await visit.page.locator('#screen').boundingBox();
  const hintsBelowMiddle = 170 * Math.min(box.width / 640, box.height / 360);
  await visit.page.touchscreen.tap(box.x + box.width / 2, box.height / 2 + hintsBelowMiddle);
  await visit.ticks(12);
  assert.ok(!await visit.page.evaluate(showsError));
});

test("a joust's link keeps the moment", async () => {
  const url = linkTo(JOUST).replace('#', '#at=3.17&');
  await site.visit({ url }, async (visit) => {
    await visit.page.evaluate(() => history.replaceState(null, '', '#'));
    await visit.ticks(120);
    await visit.shot('joust-link');
    await visit.press('p', 'ArrowUp', 'Enter'); // The menu's last row.
    assert.match(visit.page.url(), /#at=3\.17&replay=/);
  });
});

scenario('a warrior comes in, is edited through the clipboard, and goes out', {}, async (visit) => {
  const { page } = visit;
  const name = '<img src=x onerror=alert(1)> é.bfjoust';
  await visit.open({ name, buffer: Buffer.from('(>)*9') });
  await visit.awaitStored(/\.bfjoust$/);
  await visit.ticks(12);
  await visit.press('Control+End');
  await page.keyboard.type('([-]>)*2');
  await page.evaluate(() => navigator.clipboard.writeText('1 <b>é'));
  await visit.press('Control+v', 'Control+a', 'Control+c', 'Control+s');
  const text = '(>)*9([-]>)*21 <b>é';
  assert.equal(await awaitClipboard(visit, (copied) => copied.startsWith('(')), text);
  await visit.shot('workshop');
  await page.reload();
  await visit.ready();
  await page.click('#show-files');
  assert.equal(await page.locator('#files img').count(), 0);
  const [download] = await Promise.all([page.waitForEvent('download'),
    page.locator('#files li', { hasText: `imported/${name}` }).getByText('Download').click()]);
  assert.equal(readFileSync(await download.path(), 'utf8').trimEnd(), text);
});

scenario('files dropped together are a hill', {}, async (visit) => {
  await visit.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of [['a', '(>)*9([-]>)*21'], ['b', '(+)*9999'], ['c', '(>[-])*29']]) {
      dataTransfer.items.add(new File([text], `${name}.bfjoust`));
    }
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  });
  await visit.awaitStored(/^imported\/hill\/c\.bfjoust$/);
  // The arcade asks about the rules, and then remembers the folder.
  await visit.awaitStored(/^settings/, () => visit.press('Enter'), /imported\/hill/);
  await visit.shot('hill');
});

scenario('a pack survives a reload', {}, async (visit) => {
  const folder = join(TESTS, 'games/pong/samples');
  await visit.page.setInputFiles('#pack-chooser', folder);
  await visit.awaitStored(/^packs\/samples\/versus/);
  await visit.page.reload();
  await visit.ready();
  const kept = await visit.download('packs/samples/versus.replay');
  assert.deepEqual(readFileSync(kept), readFileSync(PONG));
});

scenario('a hidden tab stands still', { url: linkTo(PONG) }, async (visit) => {
  const hide = (hidden) => visit.page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
  await visit.ticks(120);
  await hide(true);
  const before = await visit.picture();
  await visit.ticks(200);
  assert.equal(await visit.picture(), before);
  await hide(false);
  await visit.ticks(60);
  assert.notEqual(await visit.picture(), before);
});

const REFUSALS = {
  'cannot be used': () => {
    indexedDB.open = () => { throw new DOMException('', 'SecurityError'); };
  },
  'is full': () => {
    IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); };
  },
};
for (const [words, prepare] of Object.entries(REFUSALS)) {
  scenario(`when storage ${words}, it says so and plays on`, { prepare }, async (visit) => {
    assert.ok((await visit.page.textContent('#notice')).includes(words));
    await visit.shot('no-storage');
    assert.match(readFileSync(await visit.download('settings.ini'), 'utf8'), /\w/);
    const before = await visit.picture();
    await visit.press('Enter');
    assert.notEqual(await visit.picture(), before);
  });
}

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

scenario('the first press brings sound, and F11 fullscreen', { prepare: listenToSound }, async (visit) => {
  await visit.press('Enter');
  await visit.until(() => window.heard);
  await visit.press('F11', 'Shift');
  await visit.until(() => document.fullscreenElement !== null);
});
