// Copying. Pasting is in keyboard.js, since a browser shows its clipboard only to Ctrl+V.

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
   * @param {string} what The user's word for it.
   * @param {() => void} onCopied
   */
  copy(text, what = 'text', onCopied = () => {}) {
    this.program.page.gestures.request({
      label: 'Copy',
      purpose: `copy the ${what}`,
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
