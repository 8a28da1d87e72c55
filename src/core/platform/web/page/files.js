// The list of the files that are kept, and downloads.

import { element, newButton, onClick } from './elements.js';
import { DATA_FOLDER } from './storage.js';
import { _ } from './words.js';

const DOWNLOAD_MILLISECONDS = 60_000; // By then the browser has taken its copy.

export class Files {
  #dialog = element('#files', HTMLDialogElement);
  #padWasPressed = true;

  /** @param {Program} program */
  constructor(program) {
    this.program = program;
  }

  listen() {
    const { arrivals, safekeeping } = this.program.page;
    onClick('#show-files', () => this.show());
    onClick('#open', () => arrivals.choose('file'));
    onClick('#open-file', () => arrivals.choose('file'));
    onClick('#open-folder', () => arrivals.choose('folder'));
    onClick('#add-picture', () => arrivals.choose('picture'));
    onClick('#add-pack', () => arrivals.choose('folder'));
    onClick('#restore', () => arrivals.choose('backup'));
    onClick('#back-up', () => {
      this.close();
      safekeeping.backUp();
    });
  }

  // A pad can open the list from the launcher, and cannot work it. Its next press closes it.
  update() {
    const pressing = this.#dialog.open && this.program.page.pads.isPressed();
    if (pressing && !this.#padWasPressed) {
      this.close();
    }
    this.#padWasPressed = pressing || !this.#dialog.open;
  }

  close() {
    this.#dialog.close();
  }

  /**
   * False if there is no such file.
   * @param {string} path
   */
  download(path) {
    const { FS } = this.program;
    if (!FS.analyzePath(path).exists) {
      return false;
    }
    // Any other type would have the browser add an extension of its own.
    const type = 'application/octet-stream';
    const href = URL.createObjectURL(new Blob([FS.readFile(path)], { type }));
    const download = path.slice(path.lastIndexOf('/') + 1);
    Object.assign(document.createElement('a'), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
    return true;
  }

  show() {
    const { keyboard, storage } = this.program.page;
    const list = element('#files ul', HTMLElement);
    keyboard.interrupt();
    list.replaceChildren();
    for (const path of storage.list()) {
      this.#fillRow(list.appendChild(document.createElement('li')), path);
    }
    this.#dialog.showModal();
  }

  /**
   * @param {HTMLElement} row
   * @param {string} path
   */
  #fillRow(row, path) {
    const name = Object.assign(document.createElement('span'),
      { textContent: path.slice(DATA_FOLDER.length + 1) });
    const open = newButton(_('Open'), () => {
      this.close();
      this.program.send('_events_file', path);
    });
    open.hidden = /\.(ini|gif|png|draft)$/.test(path);
    row.replaceChildren(name, open, newButton(_('Download'), () => this.download(path)),
      newButton(_('Delete'), () => this.#askToDelete(row, path)));
  }

  /**
   * Cancel takes Delete's place, so that a double click deletes nothing.
   * @param {HTMLElement} row
   * @param {string} path
   */
  #askToDelete(row, path) {
    const remove = newButton(_('Delete for good'), () => {
      this.program.page.storage.remove(path);
      row.remove();
    });
    const cancel = newButton(_('Cancel'), () => this.#fillRow(row, path));
    remove.className = 'grave';
    row.replaceChildren(row.children[0], remove, cancel);
    cancel.focus();
  }
}
