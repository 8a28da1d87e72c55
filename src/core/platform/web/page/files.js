// Files in, by a drop or a dialog, and out, as downloads; and the list of those that are kept.

import { showNotice } from './messages.js';
import { DATA_FOLDER } from './storage.js';

// What comes in is kept, so that a warrior can be saved where it is, and a hill found again.
const IMPORTED = `${DATA_FOLDER}/imported`;
const PACKS = `${DATA_FOLDER}/packs`;
const MOST_FILES = 2000;
const MOST_MEBIBYTES = 128;
const DOWNLOAD_MILLISECONDS = 60_000; // By then the browser has taken its copy.

const nameOf = (path) => path.slice(path.lastIndexOf('/') + 1);
const areEqual = (a, b) => a.length === b.length && a.every((byte, index) => byte === b[index]);
const tooMany = () => new Error(`it has more than ${MOST_FILES} files`);

// Adds [path, File] to `found`, for a dropped file or for everything in a dropped folder.
async function walk(entry, found) {
  if (entry.isFile) {
    found.push([entry.fullPath.slice(1), await new Promise(entry.file.bind(entry))]);
    if (found.length > MOST_FILES) {
      throw tooMany();
    }
    return;
  }
  const reader = entry.createReader();
  for (let batch; (batch = await new Promise(reader.readEntries.bind(reader))).length > 0;) {
    for (const inner of batch.filter(({ name }) => !name.startsWith('.'))) {
      await walk(inner, found);
    }
  }
}

async function dropped(transfer) {
  const items = [...transfer.items].filter((item) => item.kind === 'file')
    .map((item) => [item.webkitGetAsEntry(), item.getAsFile()]);
  const found = [];
  for (const [entry, file] of items) {
    await (entry?.isDirectory ? walk(entry, found) : found.push([file.name, file]));
  }
  return found;
}

function button(label, onclick) {
  return Object.assign(document.createElement('button'), { textContent: label, onclick });
}

export class Files {
  #dialog = document.getElementById('files');

  constructor(program, storage) {
    Object.assign(this, { program, storage });
  }

  listen() {
    document.getElementById('open').onclick = () => this.choose();
    document.getElementById('open-folder').onclick = () => this.choose('folder-chooser');
    document.getElementById('add-pack').onclick = () => this.choose('pack-chooser');
    document.getElementById('show-files').onclick = () => this.#showList();
    for (const chooser of document.querySelectorAll('input[type=file]')) {
      chooser.onchange = () => {
        this.#take([...chooser.files].map((file) => [file.webkitRelativePath || file.name, file])
          .filter(([path]) => !path.includes('/.')), chooser.id === 'pack-chooser');
        chooser.value = '';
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
      if (event.dataTransfer.types.includes('Files')) {
        this.#take(dropped(event.dataTransfer));
      }
    });
  }

  choose(chooser = 'file-chooser') {
    if (navigator.userActivation?.isActive === false) {
      showNotice('A browser opens its file dialog only for a click or a key. Choose Open, above.');
    }
    document.getElementById(chooser).click();
  }

  download(path) {
    const { FS } = this.program;
    if (!FS.analyzePath(path).exists) {
      return false;
    }
    // Any other type would have the browser add an extension of its own.
    const type = 'application/octet-stream';
    const href = URL.createObjectURL(new Blob([FS.readFile(path)], { type }));
    Object.assign(document.createElement('a'), { href, download: nameOf(path) }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
    return true;
  }

  async #take(arriving, isPack = false) {
    this.#dialog.close();
    try {
      const found = await arriving;
      if (found.length === 0) {
        throw new Error('it holds no files');
      } else if (found.length > MOST_FILES) {
        throw tooMany();
      } else if (found.reduce((size, [, file]) => size + file.size, 0) > MOST_MEBIBYTES << 20) {
        throw new Error(`it is larger than ${MOST_MEBIBYTES} MiB`);
      }
      const files = await Promise.all(
        found.map(async ([path, file]) => [path, new Uint8Array(await file.arrayBuffer())]));
      if (isPack) { // A new version replaces the old.
        files.forEach(([path, bytes]) => this.storage.write(`${PACKS}/${path}`, bytes));
        showNotice('The pack is stored. Reload the page to use it.');
      } else {
        this.#open(this.#keep(files));
      }
    } catch (error) {
      showNotice(`That cannot be opened: ${error.message}.`);
    }
  }

  // Stores [path, bytes] pairs as one file or one folder, and returns its path. It takes another
  // name rather than replace a file that differs.
  #keep(files) {
    const { FS } = this.program;
    const tops = new Set(files.map(([path]) => path.split('/')[0]));
    const name = tops.size === 1 ? [...tops][0] : 'hill';
    const within = (path) => (tops.size === 1 ? path.slice(name.length) : `/${path}`);
    const isFree = (top) => !FS.analyzePath(top).exists || files.every(([path, bytes]) => {
      const old = FS.analyzePath(top + within(path));
      return old.exists && FS.isFile(old.object.mode) && areEqual(FS.readFile(old.path), bytes);
    });
    let top = `${IMPORTED}/${name}`;
    for (let copy = 2; !isFree(top); copy++) {
      top = `${IMPORTED}/${name.replace(/(\.[^.]*)?$/, `-${copy}$1`)}`;
    }
    files.forEach(([path, bytes]) => this.storage.write(top + within(path), bytes));
    return top;
  }

  #open(path) {
    this.#dialog.close();
    this.program.send('_events_file', path);
  }

  #showList() {
    this.program.page.keyboard.interrupt();
    const paths = this.storage.list().filter((path) => !path.endsWith('.lock'));
    this.#dialog.querySelector('ul').replaceChildren(...paths.map((path) => this.#row(path)));
    this.#dialog.showModal();
  }

  #row(path) {
    const row = document.createElement('li');
    const name = path.slice(DATA_FOLDER.length + 1);
    row.append(Object.assign(document.createElement('span'), { textContent: name }));
    if (!/\.(ini|gif|png|draft)$/.test(name)) {
      row.append(button('Open', () => this.#open(path)));
    }
    row.append(button('Download', () => this.download(path)), button('Delete', () => {
      row.lastChild.replaceWith(button('Delete for good', () => {
        this.program.FS.unlink(path);
        row.remove();
      }));
    }));
    return row;
  }
}
