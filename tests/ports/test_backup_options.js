// Back up and Restore from Options: a player moves from a desktop to the browser, and back.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { native, newFolder } from './harness/programs.js';
import { ROOT } from './harness/samples.js';
import { scenario } from './harness/scenario.js';
import { settle } from './harness/store.js';

const SAMPLE = join(ROOT, 'tests/arcade/backup/samples/backup-1.zip');

// Each file's date and text, with the folder's own path taken out.
const contentsOf = (folder, within = '') => readdirSync(join(folder, within)).flatMap((entry) => {
  const name = join(within, entry);
  const status = statSync(join(folder, name));
  if (status.isDirectory()) {
    return contentsOf(folder, name);
  }
  const text = readFileSync(join(folder, name), 'latin1').replaceAll(folder, 'FOLDER');
  return entry.startsWith('.') ? [] : [[name, status.mtimeMs, text]];
});

scenario('files and their dates last through the browser', {}, async (tab) => {
  const [before, after, backup] = [newFolder(), newFolder(), join(newFolder(), 'mine.zip')];
  native('restore', SAMPLE, '--data-dir', before);
  native('backup', backup, '--data-dir', before);

  await tab.screen.choose('options');
  await tab.open(backup);
  await tab.screen.awaitScene('dialog');
  await tab.shot('restore-question');
  await tab.screen.choose('restore');
  await tab.screen.awaitText('Restored');
  await settle(tab);
  await tab.awaitStored(/^settings/, undefined, /= \/ringside\/imported\/club/);
  await tab.awaitStored(/^warriors\/zoë/);
  await tab.shot('restored');
  await tab.reload();

  await tab.screen.choose('options');
  await tab.shot('options');
  await tab.screen.choose('back-up');
  native('restore', await tab.awaitDownload(), '--data-dir', after);
  await tab.shot('backed-up');
  assert.deepEqual(contentsOf(after), contentsOf(before));
});
