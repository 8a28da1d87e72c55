// Reaches the program's store in a tab, to make transactions at a moment of the test's choosing.

// As in core/store/edit.h.
export const [PUT_FILE, MOVE_FILE, REMOVE_FILE, SET_TEXT, ADD_COUNT, ADD_WORD] = [0, 1, 2, 3, 5, 7];

function encode([kind, ...texts]) {
  const fields = [0, 1, 2, 3].map((index) => Buffer.from(texts[index] ?? ''));
  return [kind, 0, ...fields.flatMap((field) => [field.length, 0, 0, 0, ...field, 0])];
}

// Each edit is [kind, file, section, key, value], with fewer than 256 bytes in any of them.
export const transact = (tab, ...edits) => tab.evaluate((bytes) => {
  const { program } = window;
  const pointer = program._malloc(bytes.length);
  program.HEAPU8.set(bytes, pointer);
  program._mirror_redo_edits(pointer, bytes.length);
  program._free(pointer);
}, edits.flatMap(encode));

// A file's text as the program sees it, or ''.
export const mirrored = (tab, name) => tab.evaluate((path) => {
  const { FS } = window.program;
  return FS.analyzePath(path).exists ? FS.readFile(path, { encoding: 'utf8' }) : '';
}, `/ringside/${name}`);

// Waits until each tab has saved, and then until each has read what the others saved.
export async function settle(...tabs) {
  for (const tab of [...tabs, ...tabs]) {
    await tab.evaluate(() => window.program.page.storage.refresh());
  }
}

// Keeps every tab from reading or saving, until the function that it returns is called.
export async function holdLock(tab) {
  await tab.evaluate(() => new Promise((resolve) => {
    window.locked = true;
    indexedDB.open('ringside').onsuccess = ({ target: { result: database } }) => {
      const table = database.transaction('files', 'readwrite').objectStore('files');
      const hold = () => {
        table.get('').onsuccess = () => resolve(window.locked ? hold() : undefined);
      };
      hold();
      database.close();
    };
  }));
  return () => tab.evaluate(() => { window.locked = false; });
}
