// Keeps the data folder in IndexedDB. The program's files are in memory: all are loaded at the
// start, and each is stored as it is replaced, and sent to the arcade's other tabs.

import { showNotice } from './messages.js';

export const DATA_FOLDER = '/ringside'; // As in browser.c.

const DATABASE = 'ringside';
const TABLE = 'files'; // Its keys are paths within the folder, and its values { bytes, modified }.
const JOURNAL = 'ringside-unsaved'; // In localStorage.

const finished = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

export class Storage {
  #database = null;
  #loaded = new Map();
  #unsaved = new Map(); // A deleted file is null.
  #tabs = new BroadcastChannel(DATABASE);
  #mirroring = false;
  #warned = false;

  constructor(program) {
    this.program = program;
  }

  async load() {
    try {
      const opening = indexedDB.open(DATABASE, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE);
      const database = await finished(opening);
      const table = database.transaction(TABLE).objectStore(TABLE);
      const [names, files] = await Promise.all([table.getAllKeys(), table.getAll()].map(finished));
      this.#loaded = new Map(names.map((name, index) => [name, files[index]]));
      this.#database = database;
      this.#recoverJournal();
    } catch (error) {
      this.#warn(error);
    }
  }

  // The program replaces each file by renaming another over it, so two calls show every change.
  mount() {
    const { FS } = this.program;
    FS.mkdir(DATA_FOLDER);
    this.#loaded.forEach((file, name) => this.#mirror(name, file));
    this.#loaded = null;
    for (const call of ['rename', 'unlink']) {
      const original = FS[call];
      FS[call] = (...paths) => {
        original(...paths);
        paths.forEach((path) => this.#noteChange(path));
      };
    }
    this.#tabs.onmessage = ({ data }) => this.#mirror(...data);
  }

  // The paths of all files in a folder, however deep, but for hidden ones.
  list(folder = DATA_FOLDER) {
    const { FS } = this.program;
    return FS.readdir(folder).filter((name) => !name.startsWith('.')).sort()
      .map((name) => `${folder}/${name}`)
      .flatMap((path) => (FS.isDir(FS.stat(path).mode) ? this.list(path) : [path]));
  }

  write(path, bytes) {
    const { FS } = this.program;
    FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
    FS.writeFile(path, bytes);
    this.#noteChange(path);
  }

  // A page that is closing may not live to see IndexedDB finish, but localStorage does not wait.
  saveAtOnce() {
    const pack = (file) => file && {
      ...file, bytes: Array.from(file.bytes, (byte) => String.fromCharCode(byte)).join(''),
    };
    if (this.#unsaved.size > 0) {
      try {
        localStorage.setItem(JOURNAL,
          JSON.stringify([...this.#unsaved].map(([name, file]) => [name, pack(file)])));
      } catch {
        // IndexedDB may yet finish.
      }
    }
  }

  #recoverJournal() {
    for (const [name, packed] of JSON.parse(localStorage.getItem(JOURNAL)) ?? []) {
      const file = packed && {
        ...packed, bytes: Uint8Array.from(packed.bytes, (character) => character.charCodeAt(0)),
      };
      if (file === null || file.modified >= (this.#loaded.get(name)?.modified ?? 0)) {
        this.#loaded.set(name, file);
        this.#store(name, file);
      }
    }
    localStorage.removeItem(JOURNAL);
  }

  // Puts in memory what is stored already.
  #mirror(name, file) {
    const { FS } = this.program;
    const path = `${DATA_FOLDER}/${name}`;
    this.#mirroring = true;
    try {
      if (file !== null) {
        this.write(path, file.bytes);
        FS.utime(path, file.modified, file.modified);
      } else if (FS.analyzePath(path).exists) {
        FS.unlink(path);
      }
    } catch {
      showNotice(`The stored file ${name} could not be loaded.`);
    }
    this.#mirroring = false;
  }

  #noteChange(given) {
    const { FS } = this.program;
    const found = FS.analyzePath(given);
    const path = found.exists ? found.path : `${found.parentPath}/${found.name}`;
    if (this.#mirroring || !path.startsWith(`${DATA_FOLDER}/`) || /\/\.[^/]*\.tmp$/.test(path)) {
      return;
    }
    const name = path.slice(DATA_FOLDER.length + 1);
    const file = found.exists
      ? { bytes: FS.readFile(path), modified: FS.stat(path).mtime.getTime() }
      : null;
    this.#tabs.postMessage([name, file]);
    this.#store(name, file);
  }

  #store(name, file) {
    if (this.#database === null) {
      return;
    }
    this.#unsaved.set(name, file);
    try {
      const transaction = this.#database.transaction(TABLE, 'readwrite');
      const table = transaction.objectStore(TABLE);
      transaction.onabort = () => this.#warn(transaction.error);
      transaction.oncomplete = () => {
        if (this.#unsaved.get(name) === file) {
          this.#unsaved.delete(name);
        }
        if (this.#unsaved.size === 0) {
          localStorage.removeItem(JOURNAL);
        }
      };
      if (file === null) {
        table.delete(name);
      } else {
        table.put(file, name);
      }
    } catch (error) {
      this.#warn(error);
    }
  }

  #warn(error) {
    if (!this.#warned) {
      this.#warned = true;
      const trouble = error?.name === 'QuotaExceededError' ? 'is full' : 'cannot be used';
      showNotice(`This browser's storage ${trouble}. You can play on, but what you save now may ` +
        'last only until you leave. Files lets you download it.');
    }
  }
}
