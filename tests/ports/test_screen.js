// The picture's size and pixels, fingers on it, and the page's own words.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DESKTOP, EVERY_BROWSER, PHONE, UPRIGHT_PHONE } from './harness/browsers.js';
import { BUTTONS, mockPads, Pad } from './harness/pads.js';
import { ROOT } from './harness/samples.js';
import { scenario } from './harness/scenario.js';
import { SET_TEXT, settle, transact } from './harness/store.js';

// In the page. The room that the picture has in CSS pixels, and its own size.
function measure() {
  const canvas = document.getElementById('screen');
  const { left, top, right, bottom } = canvas.getBoundingClientRect();
  const margins = [left, top, innerWidth - right, innerHeight - bottom];
  return {
    margins: margins.map((margin) => Math.abs(Math.round(margin))),
    stretch: Math.max(Math.abs((right - left) * devicePixelRatio - canvas.width),
      Math.abs((bottom - top) * devicePixelRatio - canvas.height)),
    bar: document.getElementById('tools').offsetHeight,
  };
}

async function assertFills(tab, hasBar) {
  const { margins, stretch, bar } = await tab.evaluate(measure);
  assert.deepEqual(margins, [0, bar, 0, 0]);
  assert.equal(bar > 0, hasBar);
  assert.ok(stretch < 0.1, `${stretch}`);
}

// In the page. How many colours a screenshot has that the picture has not, as smoothing would give.
async function countBlends(png) {
  const canvas = document.getElementById('screen');
  const shot = await createImageBitmap(
    new Blob([Uint8Array.from(atob(png), (character) => character.charCodeAt(0))]));
  const coloursOf = (image) => {
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, canvas.width - 1, canvas.height - 1);
    return new Set(new Uint32Array(data.buffer));
  };
  return coloursOf(shot).difference(coloursOf(canvas)).size;
}

scenario('the picture has all that the bar leaves', { browsers: EVERY_BROWSER }, async (tab) => {
  await assertFills(tab, true);
  assert.ok(!(await tab.screen.outline()).touch);
});

const onPhone = { device: UPRIGHT_PHONE };
scenario("a phone is all picture, in its own pixels, either way up", onPhone, async (tab) => {
  const ODD_PHONE = { ...PHONE, width: 412, height: 915, deviceScaleFactor: 2.625 };
  for (const device of [PHONE, ODD_PHONE, { ...PHONE, width: 360, height: 360 }, UPRIGHT_PHONE]) {
    await tab.resize(device);
    await assertFills(tab, false);
    assert.ok((await tab.screen.find('options')).box.height >= 40);
    const png = Buffer.from(await tab.driver.screenshot()).toString('base64');
    assert.equal(await tab.evaluate(countBlends, png), 0);
    await tab.shot(`launcher-${device.width}x${device.height}`);
  }
});

scenario('it keeps clear of a notch', onPhone, async (tab) => {
  await tab.driver.session.send('Emulation.setSafeAreaInsetsOverride',
    { insets: { left: 1, top: 47, right: 2, bottom: 34 } });
  await tab.ticks(6);
  assert.deepEqual((await tab.evaluate(measure)).margins, [1, 47, 2, 34]);
});

scenario('the first frame after a resize is whole, on a still screen too', {}, async (tab) => {
  await tab.screen.choose('options');
  await tab.ticks(120);
  await tab.resize({ ...DESKTOP, width: 701, height: 903 }, 1);
  await assertFills(tab, true);
  const first = await tab.picture();
  await tab.ticks(120);
  assert.ok(first === await tab.picture());
});

scenario('a tap chooses, and a cancelled touch does nothing', onPhone, async (tab) => {
  const { screen } = tab;
  await screen.touch('touchStart', await screen.reach('options'));
  await tab.ticks(6);
  await screen.touch('touchCancel');
  await tab.ticks(12);
  assert.equal(await screen.scene(), 'launcher');
  await screen.tap(await screen.reach('options'), 0);
  assert.equal(await screen.scene(), 'options');
});

const small = { device: { ...PHONE, width: 360, height: 360 } };
scenario('one finger scrolls, and chooses nothing', small, async (tab) => {
  const { screen } = tab;
  await screen.choose('options');
  const [before, words] = [await screen.find('restore'), await screen.text()];
  await screen.swipe(await screen.reach('effects-less'), -60);
  assert.equal(await screen.text(), words);
  assert.ok((await screen.find('restore')).box.y < before.box.y);
});

scenario('the layout follows finger and mouse, but not under a finger', {}, async (tab) => {
  const { screen } = tab;
  const place = await screen.reach('options');
  const before = await screen.find('options');
  await screen.touch('touchStart', place);
  await tab.ticks(30);
  assert.deepEqual((await screen.find('options')).box, before.box);
  assert.ok(!(await screen.outline()).touch);
  await screen.touch('touchEnd');
  await tab.ticks(12);
  assert.equal(await screen.scene(), 'options');
  assert.ok((await screen.outline()).touch);
  await tab.driver.page.mouse.move(5, 100);
  await tab.ticks(12);
  assert.ok(!(await screen.outline()).touch);
});

const filesAreOpen = (tab) => tab.evaluate(() => document.getElementById('files').open);

scenario('the launcher leads to the files', { ...onPhone, prepare: mockPads }, async (tab) => {
  await tab.screen.choose('files');
  assert.ok(await filesAreOpen(tab));
  await tab.shot('files-phone');
  await (await new Pad(tab, 0).plug()).press(BUTTONS.cancel);
  assert.ok(!await filesAreOpen(tab));
});

// Read apart from xgettext, which some JavaScript leads astray in silence.
function markedMessages() {
  const folder = join(ROOT, 'src/core/platform/web/page');
  const scripts = readdirSync(folder).map((name) => readFileSync(join(folder, name))).join('');
  return [...scripts.matchAll(/\b_\(((?:(?:'[^']*'|"[^"]*")(?: \+\s+)?)+)/g)]
    .map(([, parts]) => parts.split(/ \+\s+/).map((part) => part.slice(1, -1)).join(''));
}

scenario("the page's own words are in the arcade's language", {}, async (tab) => {
  await transact(tab, [SET_TEXT, 'settings.ini', 'display', 'language', 'qps']);
  await settle(tab);
  await tab.reload();
  await tab.click('#show-files');
  await tab.shot('pseudo');
  const texts = await tab.evaluate(() =>
    [...document.querySelectorAll('#tools :is(button, small), #files :is(button, h2, p)')]
      .map((element) => element.textContent));
  assert.deepEqual(texts.filter((text) => !/^«.*»$/.test(text)), []);
  const messages = markedMessages();
  assert.ok(messages.length > texts.length);
  const translated = await tab.evaluate(async (all) => {
    const { _ } = await import(`./${document.documentElement.dataset.release}/words.js`);
    return all.map((english) => _(english, '$1%s', 'second'));
  }, messages);
  assert.deepEqual(translated.filter((text) => !text.startsWith('«')), []);
  assert.ok(translated.some((text) => / second .* \$1%s/.test(text)), 'placeholders change places');
});
