// Joins this tab's mirror of the data folder to the real one. The mirror is always what the
// database held when last read, with this tab's unsaved changes on top. To save them is to lock the
// database, read it again, make the changes again if another tab has been there, and write.
// See core/os/mirror/mirror.h for the program's side.

import { Database, randomId } from './database.js';
import { showNotice } from './messages.js';
import { DATA_FOLDER, Mirror } from './mirror.js';
import { forgetUnsaved, leaveUnsaved, readUnsaved } from './unsaved.js';
import { _, languageIsKnown } from './words.js';

export { DATA_FOLDER };

/**
 * @typedef {import('./database.js').Change} Change
 * @typedef {import('./database.js').Files} Files
 */

/** @type {(a: Uint8Array, b: Uint8Array | undefined) => boolean} */
const areEqual = (a, b) => a.length === b?.length && a.every((byte, index) => byte === b[index]);

export class Storage {
  #tab = randomId();
  #changesMade = 0;
  /** @type {Change[]} In order. Some may be those that a closed tab left. */
  #unsaved = [];
  /** @type {Set<string>} Files that the mirror must take from the database again. */
  #stale = new Set();
  #behind = false; // The mirror must be built again.
  /** @type {Set<string> | null} What the transaction under way has changed. */
  #touched = null;
  #revisionSeen = 0; // What the mirror was built from, while it is behind.
  #redoing = false;
  #attached = false;
  #lastSave = Promise.resolve();
  /** @type {Promise<void> | null} One that is waiting its turn. */
  #nextSave = null;
  #warned = false;
  #database = new Database();
  #mirror = /** @type {Mirror} */ (/** @type {unknown} */ (null)); // Until it is mounted.
  #otherTabs = new BroadcastChannel('ringside');

  /** @param {Program} program */
  constructor(program) {
    this.program = program;
  }

  async load() {
    await this.#update(() => []);
  }

  mount() {
    this.#mirror = new Mirror(this.program.FS, (names) => this.#noteChanged(names));
    this.#database.files.forEach((file, name) => this.#mirror.place(name, file));
    this.#stale.clear();
    this.#behind = false;
    this.#otherTabs.onmessage = () => !document.hidden && this.refresh();
  }

  // The paths of all the files, but for hidden ones.
  list() {
    return this.#mirror.list(DATA_FOLDER);
  }

  /** @param {string} path */
  remove(path) {
    if (this.#mirror.list(path).length > 0) {
      this.#redo(new Uint8Array()); // It waits for a job's transaction, if one is under way.
      this.#mirror.remove(path);
      this.#redo(new Uint8Array());
    }
  }

  // Saves, and takes in what other tabs have saved. It starts once the frame under way is over.
  refresh() {
    this.#nextSave ??= this.#lastSave = this.#lastSave.then(() => {
      this.#nextSave = null;
      return this.#update(() => this.#catchUp());
    });
    return this.#nextSave;
  }

  // For a tab that may be about to end.
  saveAtOnce() {
    leaveUnsaved(this.#tab, this.#unsaved.filter(({ tab }) => tab === this.#tab));
  }

  // These three are for the program's store.

  /** @param {boolean} attached */
  setAttached(attached) {
    this.#attached = attached;
    if (attached) {
      [...this.#unsaved].forEach((change) => this.#makeAgain(change));
      this.refresh();
    }
  }

  begin() {
    this.#touched = new Set();
    if (!this.#behind) {
      this.#revisionSeen = this.#database.revision;
    }
  }

  /** @param {Uint8Array<ArrayBuffer>} edits */
  end(edits) {
    if (!this.#redoing) {
      const files = this.#takeTouched();
      if (edits.length + files.size > 0) {
        this.#add(edits, files);
      } else if (this.#behind) {
        this.refresh();
      }
    }
  }

  /** @type {(names: Iterable<string>) => Files} */
  #read(names) {
    return new Map([...names].map((name) => [name, this.#mirror.read(name)]));
  }

  #takeTouched() {
    const files = this.#read(this.#touched ?? []);
    this.#touched = null;
    return files;
  }

  /** @param {string[]} names */
  #noteChanged(names) {
    if (this.#touched === null) {
      this.#add(null, this.#read(names));
    } else {
      names.forEach((name) => this.#touched?.add(name));
    }
  }

  /**
   * @param {Change['edits']} edits
   * @param {Files} files
   */
  #add(edits, files) {
    const revision = this.#behind ? this.#revisionSeen : this.#database.revision;
    this.#unsaved.push({ tab: this.#tab, number: ++this.#changesMade, revision, edits, files });
    this.refresh();
  }

  /** @param {Uint8Array} edits */
  #redo(edits) {
    const pointer = this.program._malloc(edits.length + 1);
    this.program.HEAPU8.set(edits, pointer);
    this.program._mirror_redo_edits(pointer, edits.length);
    this.program._free(pointer);
  }

  /** @param {Change} change */
  #makeAgain(change) {
    if (change.edits === null) {
      change.files.forEach((file, name) => this.#mirror.place(name, file));
    } else {
      this.#redoing = true;
      this.#redo(change.edits);
      this.#redoing = false;
      change.files = this.#takeTouched();
    }
    change.files.forEach((file, name) => this.#keepRival(change, name, file?.bytes));
    change.revision = this.#database.revision;
  }

  /**
   * Changes to an INI file merge. If another tab has written any other file that this change was
   * made without seeing, its version is kept beside ours.
   * @param {Change} change
   * @param {string} name
   * @param {Uint8Array | undefined} bytes
   */
  #keepRival(change, name, bytes) {
    const rival = this.#database.files.get(name);
    if (rival === undefined || name.endsWith('.ini') || rival.tab === change.tab ||
        (rival.revision ?? 0) <= change.revision || areEqual(rival.bytes, bytes)) {
      return;
    }
    let free = name;
    for (let copy = 2; free === name || this.#mirror.read(free) !== null; copy++) {
      free = name.replace(/(\.[^.\x2F]*)?$/, `-${copy}$1`); // A bare slash trips xgettext.
    }
    this.#mirror.place(free, rival);
    this.#add(null, this.#read([free]));
    showNotice(_('Another tab saved %s at the same time. Its version is kept as %s.', name, free));
  }

  // Under the lock: returns the changes to save. Without the program, none can be made again.
  // Nor while a job's transaction is under way, for which the mirror must stand still.
  #catchUp() {
    if (!this.#behind) {
      return [...this.#unsaved];
    }
    if (!this.#attached || this.#touched !== null) {
      return [];
    }
    for (const { files } of this.#unsaved) {
      files.forEach((each, name) => this.#stale.add(name));
    }
    this.#stale.forEach((name) => this.#mirror.place(name, this.#database.files.get(name) ?? null));
    this.#stale.clear();
    this.#behind = false;
    [...this.#unsaved].forEach((change) => this.#makeAgain(change));
    this.#redo(new Uint8Array());
    return [...this.#unsaved];
  }

  /**
   * Takes on what closed tabs have left, and lets go of whatever any tab has saved already.
   * @param {Change[]} left
   * @param {Map<string, number>} saved
   */
  #reconcile(left, saved) {
    const isSaved = (/** @type {Change} */ { tab, number }) => number <= (saved.get(tab) ?? 0);
    const isNew = (/** @type {Change} */ change) => !isSaved(change) &&
      !this.#unsaved.some(({ tab, number }) => tab === change.tab && number === change.number);
    const adopted = left.filter(isNew);
    for (const { files } of [...adopted, ...this.#unsaved.filter(isSaved)]) {
      this.#behind = true;
      files.forEach((each, name) => this.#stale.add(name));
    }
    this.#unsaved = [...this.#unsaved.filter((change) => !isSaved(change)), ...adopted];
  }

  /** @param {() => Change[]} choose The changes to save, once the database has been read. */
  async #update(choose, mayRetry = true) {
    const left = readUnsaved();
    const tabs = new Set([this.#tab, ...[...left, ...this.#unsaved].map(({ tab }) => tab)]);
    /** @type {Change[]} */
    let changes = [];
    /** @type {Map<string, number>} */
    let numbers = new Map();
    try {
      await this.#database.update([...tabs], (news, saved) => {
        news.forEach((name) => this.#stale.add(name));
        this.#behind ||= news.length > 0;
        this.#reconcile(left, numbers = saved);
        return changes = choose();
      });
    } catch (error) {
      this.#database.disconnect();
      await (mayRetry ? this.#update(choose, false) : this.#warn(error));
      return;
    }
    this.#unsaved = this.#unsaved.filter((change) => !changes.includes(change));
    changes.forEach(({ tab, number }) => numbers.set(tab, number));
    numbers.forEach((number, tab) => forgetUnsaved(tab, number));
    if (changes.length > 0) {
      this.#warned = false;
      this.#otherTabs.postMessage('saved');
    }
  }

  /** @param {unknown} error */
  #warn(error) {
    if (!this.#warned) {
      this.#warned = true;
      const full = error instanceof DOMException && error.name === 'QuotaExceededError';
      languageIsKnown.then(() => showNotice(full
        ? _("This browser's storage is full. You can play on, but what you save now may last " +
          'only until you leave. Files lets you make room, or back it up.')
        : _("This browser's storage cannot be used. You can play on, but what you save now may " +
          'last only until you leave. Files lets you back it up.')));
    }
  }
}
