// Files in, by a drop or a dialog. They wait in memory, outside the data folder, and the program is
// sent their path as a drop. It checks them, and keeps a copy of what it wants.

import { element } from './elements.js';
import { describe, showNotice } from './messages.js';
import { _ } from './words.js';

/** @typedef {[path: string, file: File]} Arrival */

const WAITING_ROOM = '/tmp/arrivals';
const SEVERAL = 'files'; // The folder for files that come together.
const MOST_FILES = 20_000; // As in core/import/haul.h.
const MOST_MEBIBYTES = 300; // The largest backup, and what a zip adds to it.

const tooMany = () => new Error(_('it has more than %d files', MOST_FILES));

/**
 * Adds a dropped file to `found`, or everything in a dropped folder.
 * @param {FileSystemEntry} entry
 * @param {Arrival[]} found
 */
async function walk(entry, found) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => {
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject);
    });
    if (found.push([entry.fullPath.slice(1), file]) > MOST_FILES) {
      throw tooMany();
    }
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {() => Promise<FileSystemEntry[]>} */
  const readSome = () => new Promise((resolve, reject) => { reader.readEntries(resolve, reject); });
  for (let batch; (batch = await readSome()).length > 0;) {
    for (const inner of batch.filter(({ name }) => !name.startsWith('.'))) {
      await walk(inner, found);
    }
  }
}

/** @param {DataTransfer} transfer It is emptied when its event ends. */
async function dropped(transfer) {
  if (transfer.items.length > MOST_FILES) {
    throw tooMany();
  }
  const items = [...transfer.items].filter((item) => item.kind === 'file')
    .map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  /** @type {Arrival[]} */
  const found = [];
  for (const { entry, file } of items) {
    if (entry?.isDirectory) {
      await walk(entry, found);
    } else if (file !== null) {
      found.push([file.name, file]);
    }
  }
  return found;
}

/** @type {(chooser: HTMLInputElement) => Arrival[]} */
const chosen = (chooser) => [...chooser.files ?? []]
  .filter((file) => !file.webkitRelativePath.includes('/.'))
  .map((file) => [file.webkitRelativePath || file.name, file]);

/** @param {Arrival[]} found */
function check(found) {
  const twice = found.map(([path]) => path).sort().find((path, at, all) => path === all[at + 1]);
  if (found.length === 0) {
    throw new Error(_('it holds no files'));
  } else if (found.length > MOST_FILES) {
    throw tooMany();
  } else if (found.reduce((size, [, file]) => size + file.size, 0) > MOST_MEBIBYTES * 2 ** 20) {
    throw new Error(_('it is larger than %d MiB', MOST_MEBIBYTES));
  } else if (twice !== undefined) {
    throw new Error(_('two of the files are called %s', twice));
  }
}

export class Arrivals {
  #count = 0; // Of those in the waiting room.

  /** @param {Program} program */
  constructor(program) {
    this.program = program;
  }

  listen() {
    for (const chooser of document.querySelectorAll('input')) {
      chooser.onchange = () => {
        this.#take(chosen(chooser));
        chooser.value = ''; // Or the same choice again would be no change.
      };
    }
    addEventListener('dragover', (event) => {
      event.preventDefault();
      document.body.classList.add('dragging');
    });
    addEventListener('dragleave', () => document.body.classList.remove('dragging'));
    addEventListener('drop', (event) => {
      event.preventDefault();
      document.body.classList.remove('dragging');
      if (event.dataTransfer?.types.includes('Files')) {
        this.#take(dropped(event.dataTransfer));
      }
    });
  }

  /** @param {'file' | 'folder' | 'picture' | 'backup'} kind */
  choose(kind) {
    const chooser = element(`#${kind}-chooser`, HTMLInputElement);
    this.program.page.gestures.request({
      label: _('Choose files'),
      need: _('The browser needs a key or a click to open its file dialog.'),
      refusal: _('This browser does not allow Ringside to open its file dialog.'),
      attempt() {
        try {
          chooser.showPicker(); // A click would fail in silence.
          return true;
        } catch {
          return false;
        }
      },
    });
  }

  // The program is done with a drop by the end of the frame that takes it.
  update() {
    if (this.#count > 0 && !this.program._events_file_is_waiting()) {
      this.#count = 0;
      this.#remove(WAITING_ROOM);
    }
  }

  /** @param {Arrival[] | Promise<Arrival[]>} arriving */
  async #take(arriving) {
    this.program.page.files.close();
    try {
      const found = await arriving;
      check(found);
      const contents = await Promise.all(found.map(([, file]) => file.arrayBuffer()));
      this.program.send('_events_file', this.#put(found.map(([path]) => path), contents));
    } catch (error) {
      showNotice(_('That cannot be opened: %s.', describe(error).replace(/\.$/, '')));
    }
  }

  /**
   * Returns the path of the one file or folder that they make.
   * @param {string[]} paths
   * @param {ArrayBuffer[]} contents
   */
  #put(paths, contents) {
    const { FS } = this.program;
    const [top, ...others] = new Set(paths.map((path) => path.split('/')[0]));
    const room = `${WAITING_ROOM}/${++this.#count}`;
    const folder = others.length > 0 ? `${room}/${SEVERAL}` : room;
    paths.map((path) => `${folder}/${path}`).forEach((path, index) => {
      FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
      FS.writeFile(path, new Uint8Array(contents[index]), { canOwn: true });
    });
    return others.length > 0 ? folder : `${room}/${top}`;
  }

  /** @param {string} path */
  #remove(path) {
    const { FS } = this.program;
    if (FS.isDir(FS.stat(path).mode)) {
      FS.readdir(path).filter((name) => !/^\.\.?$/.test(name))
        .forEach((name) => this.#remove(`${path}/${name}`));
      FS.rmdir(path);
    } else {
      FS.unlink(path);
    }
  }
}
