// A phone's keyboard, and input methods. Chromium stands in for both.

import assert from 'node:assert/strict';
import { openWorkshop } from './harness/arcade.js';
import { UPRIGHT_PHONE } from './harness/browsers.js';
import { scenario } from './harness/scenario.js';

const KEYBOARD_HEIGHT = 336;

// In the page. It notes what each focusing of the text box came in answer to.
function mockKeyboard() {
  window.raisedBy = [];
  const { focus } = HTMLTextAreaElement.prototype;
  HTMLTextAreaElement.prototype.focus = function (options) {
    window.raisedBy.push(window.event?.type);
    focus.call(this, options);
  };
  window.cover = (height) => Object.defineProperty(visualViewport, 'height',
    { value: innerHeight - height, configurable: true });
}

const onPhone = { device: UPRIGHT_PHONE, prepare: mockKeyboard };
const boxHasFocus = (tab) => tab.evaluate(() => document.activeElement.id === 'typing');
const raisings = (tab) => tab.evaluate(() => window.raisedBy.splice(0));
const boxes = async (tab) => (await tab.screen.outline()).nodes.map(({ box }) => box);

const askName = (tab) => tab.screen.choose('volleyring', 'tournament', 'new');

async function compose(tab, text) {
  await tab.driver.session.send('Input.imeSetComposition',
    { text, selectionStart: text.length, selectionEnd: text.length });
  await tab.ticks(6);
}

async function assertNamed(tab, name) {
  await tab.awaitStored(/^players\.ini$/, undefined, new RegExp(`^name = ${name}$`, 'm'));
}

scenario('a prompt raises the keyboard, which moves nothing, and goes', onPhone, async (tab) => {
  await askName(tab);
  assert.deepEqual(await raisings(tab), ['click']);
  const before = await boxes(tab);
  for (const raise of [
    () => tab.evaluate((height) => { window.cover(height); }, KEYBOARD_HEIGHT),
    async () => { // As a browser within another app does it.
      await tab.evaluate(() => { delete visualViewport.height; });
      await tab.driver.page.setViewport({ ...UPRIGHT_PHONE, height: 844 - KEYBOARD_HEIGHT });
      await tab.until(() => innerHeight < 844);
    },
  ]) {
    await raise();
    await tab.ticks(12);
    assert.equal((await tab.screen.outline()).covered, 3 * KEYBOARD_HEIGHT);
    assert.deepEqual(await boxes(tab), before);
  }
  await tab.shot('keyboard');
  await tab.insert('Şule');
  await tab.screen.choose('done');
  await assertNamed(tab, 'Şule');
  assert.ok(!await boxHasFocus(tab));
  assert.equal((await tab.screen.outline()).covered, 0);
  assert.equal(await tab.evaluate(() => document.getElementById('screen').height), 3 * 844);
});

scenario('a keyboard that was put away comes back only for the field', onPhone, async (tab) => {
  await askName(tab);
  await raisings(tab);
  await tab.screen.choose('key-A');
  assert.deepEqual(await raisings(tab), []);
  await tab.screen.choose('text');
  assert.deepEqual(await raisings(tab), ['click']);
});

scenario('the workshop raises it only when asked', onPhone, async (tab) => {
  await openWorkshop(tab);
  await tab.screen.choose('key-space');
  assert.ok(!await boxHasFocus(tab));
  await tab.screen.choose('key-words');
  assert.deepEqual(await raisings(tab), ['click']);
});

scenario('a tap on Done keeps a word that is unfinished', onPhone, async (tab) => {
  await askName(tab);
  await compose(tab, 'Олена');
  await tab.screen.choose('done');
  await assertNamed(tab, 'Олена');
});

// In the page. As an iPhone builds a Korean syllable, with no composition.
function retype(text) {
  document.execCommand('delete');
  document.execCommand('insertText', false, text);
}

scenario('a keyboard may take back what it has typed', onPhone, async (tab) => {
  await askName(tab);
  await tab.insert('xy');
  await tab.screen.choose('text');
  for (const text of ['', '', 'ㅁ', '민ㅈ', '준']) {
    await tab.evaluate(retype, text);
  }
  await tab.insert('\n');
  await assertNamed(tab, '민준');
});

scenario('unfinished text shows in place, and keeps its keys', {}, async (tab) => {
  await askName(tab);
  assert.ok(await boxHasFocus(tab));
  const field = (await tab.screen.find('text')).box;
  await compose(tab, 'やまだ');
  await tab.screen.awaitText('やまだ', 'text');
  await tab.shot('draft');
  const box = await tab.evaluate(
    () => document.getElementById('typing').getBoundingClientRect().toJSON());
  assert.deepEqual([box.x, box.bottom], [field.x, field.y + field.height]);
  await tab.driver.session.send('Input.dispatchKeyEvent',
    { type: 'rawKeyDown', key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 229 });
  await tab.insert('山田');
  assert.equal(await tab.screen.text('text'), '山田');
  await tab.press('Enter');
  await assertNamed(tab, '山田');
});
