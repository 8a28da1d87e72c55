// The fallback fonts, each fetched when the program first has a letter to draw from it.

import { describe, showNotice } from './messages.js';
import { _ } from './words.js';

const RETRY_MILLISECONDS = 5000;

export class Fonts {
  /** @type {Map<string, Uint8Array>} Each is empty until it arrives. */
  #files = new Map();
  #warned = false;

  /** @param {Program} program */
  constructor(program) {
    this.program = program;
  }

  /**
   * The file's size, or 0 while it is yet to arrive.
   * @param {string} name
   */
  sizeOf(name) {
    if (!this.#files.has(name)) {
      this.#files.set(name, new Uint8Array());
      this.#fetch(name).catch((error) => this.#fail(name, error));
    }
    return this.#files.get(name)?.length ?? 0;
  }

  /**
   * Moves a file that has arrived into the program's memory.
   * @param {string} name
   * @param {number} address
   */
  take(name, address) {
    this.program.HEAPU8.set(this.#files.get(name) ?? [], address);
    this.#files.delete(name);
  }

  /** @param {string} name */
  async #fetch(name) {
    const response = await fetch(new URL(name, import.meta.url));
    if (!response.ok) {
      throw new Error(_('the server answered %d', response.status));
    }
    this.#files.set(name, new Uint8Array(await response.arrayBuffer()));
    this.program._events_redraw();
  }

  /**
   * @param {string} name
   * @param {unknown} error
   */
  #fail(name, error) {
    setTimeout(() => this.#files.delete(name), RETRY_MILLISECONDS);
    if (!this.#warned) {
      this.#warned = true;
      showNotice(
        _('A font could not be loaded: %s. Some letters are boxes until it is.', describe(error)));
    }
  }
}
