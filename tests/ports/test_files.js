// Files that come in and go out.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { makeFile } from './harness/samples.js';
import { scenario } from './harness/scenario.js';

scenario('a warrior comes in, is edited through the clipboard, and goes out', {}, async (tab) => {
  await tab.open(makeFile('<img src=x onerror=alert(1)> é.bfjoust', '(>)*9'));
  const name = await tab.awaitStored(/\.bfjoust$/);
  await tab.ticks(12);
  await tab.press('Control+a', 'Control+c', 'Control+End');
  await tab.type('-');
  await tab.press('Control+v', 'Control+s');
  await tab.awaitStored(/\.bfjoust$/, undefined, /-/);
  assert.equal(readFileSync(await tab.download(name), 'utf8').trimEnd(), '(>)*9-(>)*9');
  assert.equal(await tab.evaluate(() => document.querySelector('#files img')), null);
});

scenario('files dropped together are a hill', {}, async (tab) => {
  await tab.evaluate(() => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of [['a', '(>)*9([-]>)*21'], ['b', '(+)*9999'], ['c', '(>[-])*29']]) {
      dataTransfer.items.add(new File([text], `${name}.bfjoust`));
    }
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  });
  await tab.awaitStored(/\/hill\/c\.bfjoust$/);
  // The arcade asks about the rules, and then remembers the folder.
  await tab.awaitStored(/^settings/, () => tab.press('Enter'), /\/hill/);
  await tab.shot('hill');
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
  scenario(`when storage ${words}, it says so and plays on`, { prepare }, async (tab) => {
    await tab.locate('#notice', words);
    await tab.shot('no-storage');
    assert.match(readFileSync(await tab.download('settings.ini'), 'utf8'), /\w/);
    const before = await tab.picture();
    await tab.press('Enter');
    assert.ok(await tab.picture() !== before);
  });
}
