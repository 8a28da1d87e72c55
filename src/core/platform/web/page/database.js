// The real data folder, in IndexedDB. Its transactions are the lock between the arcade's tabs.

import { showNotice } from './messages.js';
import { forgetFirstJournal, readFirstJournal } from './unsaved.js';

/**
 * @typedef {object} StoredFile
 * @property {Uint8Array<ArrayBuffer>} bytes
 * @property {number} modified
 * @property {number} [revision] Of the save that wrote it.
 * @property {string} [tab] That wrote it.
 *
 * @typedef {Map<string, StoredFile | null>} Files By path in the folder. A deleted one is null.
 *
 * @typedef {object} Change One transaction of a tab's store, or a file written outside any.
 * @property {string} tab
 * @property {number} number Among that tab's changes, from 1.
 * @property {number} revision The last that the tab had seen.
 * @property {Uint8Array<ArrayBuffer> | null} edits For the store to make again, if it made them.
 * @property {Files} files What it came to.
 *
 * @typedef {object} Save
 * @property {number} revision
 * @property {string} id Tells it from one of that revision in a database that has been erased.
 * @property {string[] | null} names The files that it changed, or null in a new database.
 */

const NAME = 'ringside';
const VERSION = 2;
const FILES = 'files'; // Path: StoredFile.
const SAVES = 'saves'; // The latest, by revision.
const TABS = 'tabs'; // Tab: the number of its last change that is saved.
const SAVES_KEPT = 200; // A tab that is further behind reads everything.

export const randomId = () => crypto.getRandomValues(new Uint32Array(3)).join('-');

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const finished = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

/**
 * Version 1 had only the files.
 * @param {IDBTransaction} transaction
 * @param {number} oldVersion
 */
function upgrade(transaction, oldVersion) {
  const { db } = transaction;
  const files = oldVersion === 0 ? db.createObjectStore(FILES) : transaction.objectStore(FILES);
  db.createObjectStore(TABS);
  db.createObjectStore(SAVES, { keyPath: 'revision' })
    .put({ revision: 0, id: randomId(), names: oldVersion === 0 ? null : [] });
  for (const [name, file] of readFirstJournal()) {
    const stored = files.get(name);
    stored.onsuccess = () => {
      if (file === null) {
        files.delete(name);
      } else if (file.modified >= (stored.result?.modified ?? 0)) {
        files.put(file, name);
      }
    };
  }
  transaction.addEventListener('complete', forgetFirstJournal);
}

export class Database {
  /** @type {Map<string, StoredFile>} What was stored when last read. */
  files = new Map();
  /** @type {Save | undefined} */
  #seen;
  /** @type {IDBDatabase | null} */
  #connection = null;
  /** @type {IDBTransaction | null} */
  #transaction = null;
  #shown = Promise.resolve();

  // A browser may freeze a page that is left, to come back to it. Safari then keeps that page's
  // transaction open, and no other tab could start. So it is given up, and tried again on return.
  constructor() {
    addEventListener('pagehide', (event) => {
      if (event.persisted) {
        this.#shown = new Promise(
          (resolve) => addEventListener('pageshow', () => resolve(), { once: true }));
        this.#abort();
      }
    });
  }

  #abort() {
    try {
      this.#transaction?.abort();
    } catch {
      // It has ended already.
    }
  }

  get revision() {
    return this.#seen?.revision ?? 0;
  }

  /**
   * Locks, reads again, and saves what `decide` returns, all or none. Only one may be under way.
   * @param {string[]} tabs
   * @param {(news: string[], saved: Map<string, number>) => Change[]} decide Gets the files that
   *   others have changed, and the number of the last saved change of each of those tabs.
   */
  async update(tabs, decide) {
    await this.#shown;
    const transaction = this.#transaction = await this.#begin();
    const ended = new Promise((resolve) => {
      transaction.oncomplete = () => resolve(null);
      transaction.onabort = () => resolve(transaction.error ?? new Error('aborted'));
    });
    try {
      const numbers = await Promise.all(
        tabs.map((tab) => finished(transaction.objectStore(TABS).get(tab))));
      const { news, erased } = await this.#read(transaction);
      const changes = decide(news, new Map(tabs.map((tab, index) => [tab, numbers[index] ?? 0])));
      const noteSaved = this.#write(transaction, erased, changes);
      const failure = await ended;
      if (failure !== null) {
        throw failure;
      }
      noteSaved();
    } catch (error) {
      this.#abort();
      throw error;
    }
  }

  // A browser may close the connection at any time, and does not always say so.
  async #begin() {
    const begin = (/** @type {IDBDatabase} */ connection) =>
      connection.transaction([FILES, SAVES, TABS], 'readwrite', { durability: 'strict' });
    try {
      return begin(this.#connection ??= await this.#connect());
    } catch {
      return begin(this.#connection = await this.#connect());
    }
  }

  // Safari can leave one open that fails every request.
  disconnect() {
    this.#connection?.close();
    this.#connection = null;
  }

  async #connect() {
    const opening = indexedDB.open(NAME, VERSION);
    opening.onupgradeneeded = ({ oldVersion }) =>
      upgrade(/** @type {IDBTransaction} */ (opening.transaction), oldVersion);
    opening.onblocked = () =>
      showNotice('Another tab has an older Ringside open. Close it, and this one will go on.');
    const connection = await finished(opening);
    connection.onversionchange = () => connection.close();
    return connection;
  }

  /**
   * Brings `files` up to date. If the browser has erased the database, they stand.
   * @param {IDBTransaction} transaction
   */
  async #read(transaction) {
    const table = transaction.objectStore(FILES);
    const history = transaction.objectStore(SAVES);
    /** @type {Save[]} */
    let saves = await finished(history.getAll(IDBKeyRange.lowerBound(this.revision)));
    const followsOn = this.#seen !== undefined && saves[0]?.id === this.#seen.id;
    saves = followsOn ? saves : await finished(history.getAll());
    const latest = saves[saves.length - 1];
    if (latest.names === null) {
      this.#seen = latest;
      return { news: [], erased: this.files.size > 0 };
    }
    const names = followsOn
      ? [...new Set(saves.slice(1).flatMap((save) => save.names ?? []))]
      : /** @type {string[]} */ (await finished(table.getAllKeys()));
    /** @type {(StoredFile | undefined)[]} */
    const found = await (followsOn
      ? Promise.all(names.map((name) => finished(table.get(name))))
      : finished(table.getAll()));
    const news = followsOn ? names : [...new Set([...this.files.keys(), ...names])];
    news.forEach((name) => this.files.delete(name));
    found.forEach((file, index) => file && this.files.set(names[index], file));
    this.#seen = latest;
    return { news, erased: false };
  }

  /**
   * Returns what to call once the transaction has completed.
   * @param {IDBTransaction} transaction
   * @param {boolean} erased If so, all the files are written again.
   * @param {Change[]} changes
   */
  #write(transaction, erased, changes) {
    if (!erased && changes.length === 0) {
      return () => {};
    }
    const revision = this.revision + 1;
    /** @type {(entry: [string, StoredFile]) => [string, StoredFile]} */
    const renewed = ([name, file]) => [name, { ...file, revision: 0 }];
    /** @type {Files} */
    const written = new Map(erased ? [...this.files].map(renewed) : []);
    for (const { tab, number, files } of changes) {
      files.forEach((file, name) => written.set(name, file && { ...file, revision, tab }));
      transaction.objectStore(TABS).put(number, tab);
    }
    const table = transaction.objectStore(FILES);
    written.forEach((file, name) => (file === null ? table.delete(name) : table.put(file, name)));
    const save = { revision, id: randomId(), names: [...written.keys()] };
    transaction.objectStore(SAVES).put(save);
    transaction.objectStore(SAVES).delete(IDBKeyRange.upperBound(revision - SAVES_KEPT));
    return () => {
      written.forEach((file, name) =>
        (file === null ? this.files.delete(name) : this.files.set(name, file)));
      this.#seen = save;
    };
  }
}
