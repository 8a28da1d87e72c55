// Changes that a closing tab leaves for another to save. Such a tab may not live to see IndexedDB
// finish, but localStorage does not wait. All of this is a last resort, so it fails in silence.

/**
 * @typedef {import('./database.js').Change} Change
 * @typedef {import('./database.js').Files} Files
 * @typedef {[string, {bytes: string, modified: number} | null][]} PackedFiles
 * @typedef {Omit<Change, 'edits' | 'files'> & {edits: string | null, files: PackedFiles}} Packed
 */

const KEY_START = 'ringside-unsaved-2-'; // The tab follows.
const FIRST_KEY = 'ringside-unsaved'; // Of version 1 of the database.
const MOST_BYTES = 4 << 20; // About what a browser allows.

const packBytes = (/** @type {Uint8Array} */ bytes) =>
  Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
const unpackBytes = (/** @type {string} */ text) =>
  Uint8Array.from(text, (character) => character.charCodeAt(0));

/** @type {(files: PackedFiles) => Files} */
const unpackFiles = (files) => new Map(
  files.map(([name, file]) => [name, file && { ...file, bytes: unpackBytes(file.bytes) }]));

// Edits are all that is needed of a change that has them.
const filesToKeep = (/** @type {Change} */ change) => (change.edits ? [] : [...change.files]);

/** @type {(change: Change) => Packed} */
const pack = (change) => ({
  ...change,
  edits: change.edits && packBytes(change.edits),
  files: filesToKeep(change)
    .map(([name, file]) => [name, file && { ...file, bytes: packBytes(file.bytes) }]),
});

/** @type {(packed: Packed) => Change} */
const unpack = (packed) => ({
  ...packed,
  edits: packed.edits === null ? null : unpackBytes(packed.edits),
  files: unpackFiles(packed.files),
});

const sizeOf = (/** @type {Change} */ change) => filesToKeep(change)
  .reduce((size, [, file]) => size + (file?.bytes.length ?? 0), change.edits?.length ?? 0);

/**
 * @template T
 * @param {() => T} action
 */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/**
 * It leaves out any change that is too large, rather than lose the rest with it.
 * @param {string} tab
 * @param {Change[]} changes That tab's own.
 */
export function leaveUnsaved(tab, changes) {
  let room = MOST_BYTES;
  const fitting = changes.filter((change) => {
    const fits = sizeOf(change) <= room;
    room -= fits ? sizeOf(change) : 0;
    return fits;
  });
  if (fitting.length > 0) {
    attempt(() => localStorage.setItem(KEY_START + tab, JSON.stringify(fitting.map(pack))));
  }
}

/** @type {(key: string) => any[]} */
const readList = (key) => JSON.parse(localStorage.getItem(key) ?? '[]');

/** @returns {Change[]} Those of every tab, some of which may have been saved since. */
export function readUnsaved() {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys.filter((key) => key.startsWith(KEY_START))
    .flatMap((key) => attempt(() => readList(key).map(unpack)) ?? []);
}

/**
 * @param {string} tab
 * @param {number} saved The number of its last change that is in the database.
 */
export function forgetUnsaved(tab, saved) {
  attempt(() => {
    if (readList(KEY_START + tab).every(({ number }) => number <= saved)) {
      localStorage.removeItem(KEY_START + tab);
    }
  });
}

export const readFirstJournal = () => attempt(() => unpackFiles(readList(FIRST_KEY))) ?? new Map();
export const forgetFirstJournal = () => attempt(() => localStorage.removeItem(FIRST_KEY));
