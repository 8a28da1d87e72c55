// Files that come in and go out.

import assert from 'node:assert/strict';
import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { EVERY_BROWSER } from './harness/browsers.js';
import { MUSIC_IS_DOWN, openWorkshop, turnMusicDown } from './harness/arcade.js';
import { eventually } from './harness/programs.js';
import { assertSameMatch, makeFile, makeFolder, PONG, ROOT } from './harness/samples.js';
import { scenario } from './harness/scenario.js';

const WARRIORS = { 'a.bfjoust': '(>)*9([-]>)*21', 'b.bfjoust': '(+)*9999', 'c.bf': '(>[-])*29' };
const SHEET = readFileSync(join(ROOT, 'assets/volleyring/template.png'));

const namesIn = async (tab, folder) =>
  [...(await tab.stored()).keys()].filter((name) => name.startsWith(folder));

const awaitError = (tab) => eventually('an error', () => tab.showsError(), () => tab.ticks(6));

// In the page. `files` are pairs of a name, and a text or a list of bytes.
function drop(files) {
  const dataTransfer = new DataTransfer();
  for (const [name, contents] of files) {
    const part = Array.isArray(contents) ? Uint8Array.from(contents) : contents;
    dataTransfer.items.add(new File([part], name));
  }
  dispatchEvent(new DragEvent('drop', { dataTransfer }));
}

scenario('a replay that is opened is then in Replays', { browsers: EVERY_BROWSER }, async (tab) => {
  await tab.open(PONG);
  await tab.awaitStored(/^replays\/versus\.replay$/);
  await tab.reload();
  await tab.screen.choose('replays');
  await tab.shot('replays');
  await tab.press('Enter', 'Tab'); // The viewer's Copy link.
  assertSameMatch(await tab.clipboard(), PONG);
});

const downloading = { browsers: ['chromium', 'firefox'] };
scenario('a warrior joins the library, and goes out as it came', downloading, async (tab) => {
  await tab.open(makeFile('<img src=x> é.bfjoust', '(>)*9'));
  const name = await tab.awaitStored(/^warriors\/.*é\.bfjoust$/);
  assert.equal(readFileSync(await tab.download(name), 'utf8'), '(>)*9');
  assert.equal(await tab.evaluate(() => document.querySelector('#files img')), null);
  await tab.press('Control+o');
  await tab.shot('warriors');
});

// The page has an iconv of its own: see cmake/libraries.
for (const [encoding, encode] of Object.entries({
  'UTF-16': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  'Windows-1252': (text) => Buffer.from(text.replace('€', '\x80'), 'latin1'),
})) {
  scenario(`a warrior in ${encoding} is read and saved as that`, {}, async (tab) => {
    const source = '(>)*9 Zoë €';
    await openWorkshop(tab, encode(source));
    await tab.press('Control+a', 'Control+c');
    assert.equal(await tab.clipboard(), source);
    await tab.press('End', 'x', 'Control+s');
    const name = await tab.awaitStored(/^warriors\/mine\.bfjoust$/, undefined, /x/);
    assert.deepEqual((await tab.stored()).get(name), encode(`${source}x`));
  });
}

scenario('files dropped together are a hill', {}, async (tab) => {
  await tab.evaluate(drop, Object.entries(WARRIORS));
  await tab.awaitStored(/^imported\/files\/c\.bf$/);
  // The arcade asks about the rules, and then remembers the folder.
  await tab.awaitStored(/^settings/, () => tab.press('Enter'), /imported\/files/);
  await tab.shot('hill');
});

scenario('a hill that comes again with fewer files has only those', {}, async (tab) => {
  const files = [makeFolder('hill', { ...WARRIORS, '.git/HEAD': '+' })];
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await tab.driver.session.send('Input.dispatchDragEvent',
      { type, x: 300, y: 300, data: { items: [], files, dragOperationsMask: 1 } });
  }
  await tab.awaitStored(/^imported\/hill\/c\.bf$/);
  await tab.screen.awaitScene('dialog'); // It asks about the rules, once it has read them all.
  await tab.open(makeFolder('hill', Object.fromEntries(Object.entries(WARRIORS).slice(0, 2))));
  await tab.awaitStored(/^replaced\/.*c\.bf$/);
  await tab.reload();
  assert.deepEqual(await namesIn(tab, 'imported/'),
    ['imported/hill/a.bfjoust', 'imported/hill/b.bfjoust']);
});

async function addPack(tab) {
  await tab.screen.awaitText('Name');
  await tab.shot('preview');
  await tab.screen.choose('save');
  await tab.screen.awaitText('Pack added');
  await tab.screen.choose('ok');
}

scenario('a bad pack does not replace a good one', {}, async (tab) => {
  await tab.open(makeFolder('robin', { 'player.png': SHEET }));
  await addPack(tab);
  await tab.awaitStored(/^packs\/robin\/player\.png$/);
  await tab.open(makeFolder('robin', { 'player.png': SHEET.subarray(0, 60) }));
  await awaitError(tab);
  await tab.shot('bad-pack');
  await tab.reload();
  assert.deepEqual(readFileSync(await tab.download('packs/robin/player.png')), SHEET);
});

scenario('a picture, a nested folder and a zip each become a pack', {}, async (tab) => {
  await tab.evaluate(drop, [['wren_sheet.png', [...SHEET]]]);
  await addPack(tab);
  await tab.open(makeFolder('free', { 'readme.txt': 'Thanks', 'png/birds/lark.png': SHEET }));
  await addPack(tab);
  await tab.driver.setFiles('#picture-chooser', [join(ROOT, 'tests/ports/samples/swift.zip')]);
  await addPack(tab);
  await tab.awaitStored(/^packs\/swift\/player\.png$/);
  await tab.reload();
  assert.deepEqual((await namesIn(tab, 'packs/')).filter((name) => name.endsWith('.png')).sort(),
    ['packs/lark/player.png', 'packs/swift/player.png', 'packs/wren/player.png']);
});

scenario('a zip is refused, and no copy of it is left', {}, async (tab) => {
  await tab.open(makeFile('hill.zip', Buffer.from('PK\x05\x06'.padEnd(22, '\0'))));
  await awaitError(tab);
  await tab.shot('zip');
  assert.deepEqual(await namesIn(tab, ''), ['settings.ini']);
  assert.deepEqual(await tab.evaluate(() => window.program.FS.readdir('/tmp')), ['.', '..']);
});

scenario('what is too much, or would be lost, is refused unread', {}, async (tab) => {
  await tab.evaluate(drop, [['a.bf', '+'], ['a.bf', '-']]);
  await tab.locate('#notice', 'two of the files are called a.bf');
  await tab.evaluate(() => { // A real DataTransfer takes a minute to fill.
    const dataTransfer = { types: ['Files'], items: new Array(20_001) };
    dispatchEvent(Object.assign(new Event('drop'), { dataTransfer }));
  });
  await tab.locate('#notice', 'more than 20000 files');
  const huge = makeFile('huge.zip', '');
  truncateSync(huge, 301 * 2 ** 20);
  await tab.open(huge);
  await tab.locate('#notice', 'larger than 300 MiB');
});

scenario('Delete asks first, and a double click deletes nothing', {}, async (tab) => {
  await tab.open(PONG);
  const name = await tab.awaitStored(/\.replay$/);
  await tab.click('#show-files');
  const place = await tab.locate('#files li button', 'Delete');
  await tab.driver.click(...place);
  await tab.shot('delete');
  await tab.driver.click(...place);
  await tab.clickInRow(name, 'Delete');
  await tab.clickInRow(name, 'Delete for good');
  await eventually('the delete', async () => !(await tab.stored()).has(name));
});

const REFUSALS = {
  'cannot be used': () => {
    indexedDB.open = () => { throw new DOMException('', 'SecurityError'); };
  },
  'is full': () => { // A browser takes the write, and then aborts its transaction.
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...record) {
      const request = put.apply(this, record);
      if (this.name === 'files') {
        const value = new DOMException('', 'QuotaExceededError');
        Object.defineProperty(this.transaction, 'error', { value, configurable: true });
        request.addEventListener('success', () => this.transaction.abort());
      }
      return request;
    };
  },
};
for (const [words, prepare] of Object.entries(REFUSALS)) {
  scenario(`when storage ${words}, it says so and plays on`, { prepare }, async (tab) => {
    await tab.locate('#notice', words);
    await tab.shot('no-storage');
    await turnMusicDown(tab);
    assert.match(readFileSync(await tab.download('settings.ini'), 'utf8'), MUSIC_IS_DOWN);
  });
}
