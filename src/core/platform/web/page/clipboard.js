// Copying. Pasting is in keyboard.js, since a browser shows its clipboard only to Ctrl+V.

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
}
