// Keeping the browser from clearing the data, and backups to and from a desktop.

import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EVERY_BROWSER, PHONE } from './harness/browsers.js';
import { native, newFolder } from './harness/programs.js';
import { PONG, ROOT } from './harness/samples.js';
import { scenario } from './harness/scenario.js';
import { SET_TEXT, mirrored, settle, transact } from './harness/store.js';

const SAMPLE = join(ROOT, 'tests/arcade/backup/samples/backup-1.zip');

function restoreNatively(backup) {
  const folder = newFolder();
  native('restore', backup, '--data-dir', folder);
  return folder;
}

// The files that a folder holds, as Tab.stored gives them. Paths in them name the browser's folder.
const filesOf = (folder) => new Map(readdirSync(folder, { recursive: true })
  .filter((name) => !/(^|\/)\./.test(name) && statSync(join(folder, name)).isFile())
  .map((name) => [name, Buffer.from(
    readFileSync(join(folder, name), 'latin1').replaceAll(folder, '/ringside'), 'latin1')]));

async function restoreInPage(tab, backup) {
  await tab.driver.setFiles('#backup-chooser', [backup]);
  await tab.screen.awaitScene('dialog');
  await tab.shot('restore');
  await tab.screen.choose('restore');
  await tab.awaitStored(/^players\.ini$/);
}

const everywhere = { browsers: EVERY_BROWSER };
scenario("a desktop's backup restores in the page, whole", everywhere, async (tab) => {
  const [folder, backup] = [restoreNatively(SAMPLE), join(newFolder(), 'desktop.zip')];
  native('backup', backup, '--data-dir', folder);
  await restoreInPage(tab, backup);
  const [expected, stored] = [filesOf(folder), await tab.stored()];
  assert.ok(expected.size > 3);
  expected.forEach((bytes, name) => assert.deepEqual(stored.get(name), bytes, name));
});

const downloading = { browsers: ['chromium', 'firefox'] };
scenario("the page's backup restores on a desktop, whole", downloading, async (tab) => {
  await restoreInPage(tab, SAMPLE);
  await tab.reload();
  await tab.click('#show-files');
  await tab.shot('files');
  await tab.click('#back-up');
  const backup = await tab.awaitDownload();
  assert.match(backup, /\/ringside-backup-[-\d]+\.zip$/);
  assert.deepEqual(filesOf(restoreNatively(backup)), await tab.stored());
});

scenario('what another tab saves during a restore is kept', {}, async (first, site) => {
  const [folder, backup] = [newFolder(), join(newFolder(), 'many.zip')];
  mkdirSync(join(folder, 'warriors'));
  const names = Array.from({ length: 1000 }, (each, index) => `warriors/${index}.bf`);
  names.forEach((name) => writeFileSync(join(folder, name), name));
  native('backup', backup, '--data-dir', folder);
  const second = await site.newTab();
  await first.driver.setFiles('#backup-chooser', [backup]);
  await first.screen.awaitScene('dialog');
  // The first tab's clock leaps, so that each frame has time for one slice.
  await first.evaluate(() => {
    const now = performance.now.bind(performance);
    let leap = 0;
    window.crawling = true;
    performance.now = () => now() + (leap += window.crawling ? 10 : 0);
  });
  await first.screen.choose('restore');
  await transact(second, [SET_TEXT, 'settings.ini', 'sound', 'music', '7']);
  await settle(second, first);
  assert.equal(await first.screen.scene(), 'wait');
  assert.doesNotMatch(await mirrored(first, 'settings.ini'), /music = 7/);
  assert.ok(![...(await first.stored()).keys()].some((name) => name.startsWith('warriors/')));

  await first.evaluate(() => { window.crawling = false; });
  await first.screen.awaitText('Restored');
  await settle(first, second);
  const stored = await first.stored();
  names.forEach((name) => assert.equal(String(stored.get(name)), name));
  assert.match(String(stored.get('settings.ini')), /music = 7/);
  assert.match(await mirrored(first, 'settings.ini'), /music = 7/);
});

// In the page. The question stays open until a test answers it.
function mockPersist() {
  window.asked = 0;
  navigator.storage.persisted = async () => false;
  navigator.storage.persist = () => new Promise((resolve) => {
    window.asked++;
    window.answer = resolve;
  });
}

const offersBackup = (tab) => tab.evaluate(() => !document.getElementById('at-risk').hidden);

// Whether the browser was asked to keep the data, at each step towards having some.
async function saveSomething(tab) {
  const asked = [];
  const note = async () => {
    await tab.ticks(120);
    asked.push(await tab.evaluate(() => window.asked));
  };
  await note();
  await tab.open(PONG);
  await tab.awaitStored(/\.replay$/);
  await note();
  await tab.press('Escape');
  await note();
  await note();
  return asked;
}

const asking = { prepare: mockPersist };
scenario('the browser is asked to keep data once it has some, after play', asking, async (tab) => {
  assert.deepEqual(await saveSomething(tab), [0, 0, 1, 1]);
  assert.ok(await offersBackup(tab));
  await tab.evaluate(() => window.answer(true));
  assert.ok(!await offersBackup(tab));
});

scenario('if it will not, a backup is offered', asking, async (tab) => {
  await saveSomething(tab);
  await tab.evaluate(() => window.answer(false));
  await tab.shot('at-risk');
  await tab.click('#offer-backup');
  assert.ok(filesOf(restoreNatively(await tab.awaitDownload())).has('replays/versus.replay'));
  assert.ok(!await offersBackup(tab));
});

const unaskable = { device: PHONE, prepare: () => { delete Navigator.prototype.storage; } };
scenario('so it is if there is nobody to ask', unaskable, async (tab) => {
  await tab.ticks(120);
  assert.equal(await tab.screen.text('files'), 'Files');
  await saveSomething(tab);
  await tab.shot('at-risk-phone');
  assert.match(await tab.screen.text('files'), /Back up/);
});
