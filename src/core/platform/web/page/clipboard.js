// Copying and pasting. A browser shows its clipboard only to Ctrl+V, or if the user agrees.

import { _ } from './words.js';

/**
 * The older way, which is all that a page has if it comes by plain HTTP, or is in a frame.
 * @param {string} text
 */
function copyByCommand(text) {
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.preventDefault();
    event.clipboardData?.setData('text/plain', text);
  };
  document.addEventListener('copy', fill);
  const copied = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  return copied;
}

export class Clipboard {
  #delivered = false; // The program has been given the clipboard, and has yet to paste it.
  /** @type {Promise<boolean> | null} While the browser asks the user. */
  #reading = null;

  /** @param {Program} program */
  constructor(program) {
    this.program = program;
  }

  /**
   * @param {string} text
   * @param {{need: string, refusal: string}} words See gestures.js.
   * @param {() => void} onCopied
   */
  copy(text, words = {
    need: _('The browser needs a key or a click to copy the text.'),
    refusal: _('This browser does not allow Ringside to copy the text.'),
  }, onCopied = () => {}) {
    this.program.page.gestures.request({
      label: _('Copy'),
      ...words,
      async attempt() {
        try {
          await navigator.clipboard.writeText(text);
        } catch {
          if (!copyByCommand(text)) {
            return false;
          }
        }
        onCopied();
        return true;
      },
    });
  }

  /**
   * Ctrl+V reaches the program only from here, once the text is known.
   * @param {string} text
   */
  deliver(text) {
    this.#delivered = true;
    this.program.send('_events_clipboard', text);
    this.program.page.keyboard.tap('KeyV', { control: true });
  }

  notePaste() {
    this.#delivered = false;
  }

  // See fetch_clipboard in core/input/desktop.h.
  fetch() {
    if (this.#delivered) {
      return false;
    }
    this.program.page.gestures.request({
      label: _('Paste'),
      need: _('The browser needs a key or a click to paste.'),
      refusal: _('This browser lets only its own keys paste, such as Ctrl+V.'),
      attempt: () => this.#reading ??= this.#read().finally(() => { this.#reading = null; }),
    });
    return true;
  }

  async #read() {
    try {
      this.deliver(await navigator.clipboard.readText());
      return true;
    } catch {
      return false;
    }
  }
}
