// This tab's mirror of the data folder, in Emscripten's memory, where the program reads and writes.

import { showNotice } from './messages.js';
import { _, languageIsKnown } from './words.js';

/** @typedef {import('./database.js').StoredFile} StoredFile */

export const DATA_FOLDER = '/ringside'; // As in browser.c.

const folderOf = (/** @type {string} */ path) => path.slice(0, path.lastIndexOf('/')) || '/';
const nameOf = (/** @type {string} */ path) => path.slice(DATA_FOLDER.length + 1);

// Hidden files are locks, journals and temporary ones, which have no use in the database.
const isKept = (/** @type {string} */ path) =>
  path.startsWith(`${DATA_FOLDER}/`) && !path.includes('/.');

export class Mirror {
  #placing = false;

  /**
   * The program replaces a file by renaming another over it, so two calls show every change.
   * @param {MemoryFiles} FS
   * @param {(names: string[]) => void} changed Gets paths within the folder.
   */
  constructor(FS, changed) {
    this.FS = FS;
    FS.mkdir(DATA_FOLDER);
    const { rename, unlink } = FS;
    const watch = (/** @type {string[]} */ paths, /** @type {() => void} */ call) => {
      const list = () => (this.#placing ? [] : paths.flatMap((path) => this.list(path)));
      const before = list();
      call();
      const names = [...before, ...list()].map(nameOf);
      if (names.length > 0) {
        changed(names);
      }
    };
    FS.rename = (from, to) => watch([from, to], () => rename(from, to));
    FS.unlink = (path) => watch([path], () => unlink(path));
  }

  /**
   * The paths of the kept files at or under a path.
   * @param {string} given
   * @returns {string[]}
   */
  list(given) {
    const { exists, path, object } = this.FS.analyzePath(given);
    if (!exists || !this.FS.isDir(object.mode)) {
      return exists && isKept(path) ? [path] : [];
    }
    return this.FS.readdir(path).filter((name) => !name.startsWith('.')).sort()
      .flatMap((name) => this.list(`${path}/${name}`));
  }

  /**
   * @param {string} name
   * @returns {StoredFile | null}
   */
  read(name) {
    const path = `${DATA_FOLDER}/${name}`;
    const { exists, object } = this.FS.analyzePath(path);
    return exists && this.FS.isFile(object.mode)
      ? { bytes: this.FS.readFile(path), modified: this.FS.stat(path).mtime.getTime() }
      : null;
  }

  /**
   * Puts a file in the mirror, or takes it out, which does not count as a change.
   * @param {string} name
   * @param {StoredFile | null} file
   */
  place(name, file) {
    const path = `${DATA_FOLDER}/${name}`;
    this.#placing = true;
    try {
      if (file !== null) {
        this.FS.mkdirTree(folderOf(path));
        this.FS.writeFile(path, file.bytes);
        this.FS.utime(path, file.modified, file.modified);
      } else if (this.read(name) !== null) {
        this.remove(path);
      }
    } catch {
      languageIsKnown.then(() => showNotice(_('The stored file %s could not be loaded.', name)));
    }
    this.#placing = false;
  }

  /**
   * The database has no folders, so one goes with its last file.
   * @param {string} path
   */
  remove(path) {
    this.FS.unlink(path);
    const isEmpty = (/** @type {string} */ folder) =>
      this.FS.readdir(folder).every((name) => name === '.' || name === '..');
    for (let up = folderOf(path); up !== DATA_FOLDER && isEmpty(up); up = folderOf(up)) {
      this.FS.rmdir(up);
    }
  }
}
