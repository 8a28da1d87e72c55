// What the page says by itself. All of it is set as text, never as markup.

import { element, newButton, onClick } from './elements.js';
import { _ } from './words.js';

const curtain = element('#curtain', HTMLElement);
const curtainText = element('#curtain p', HTMLElement);
const progress = element('#curtain progress', HTMLProgressElement);
const notice = element('#notice', HTMLElement);

onClick('#curtain button', () => location.reload());

/** @param {number} bytes */
export function showProgress(bytes) {
  progress.value = bytes;
}

export function hideCurtain() {
  curtain.hidden = true;
}

/**
 * Covers the page. The button loads it anew.
 * @param {string} text
 * @param {string} buttonLabel
 */
export function showCurtain(text, buttonLabel) {
  const button = element('#curtain button', HTMLButtonElement);
  curtainText.textContent = text;
  progress.hidden = true;
  Object.assign(button, { textContent: buttonLabel, hidden: false });
  curtain.hidden = false;
  button.focus();
}

/**
 * @param {string} text
 * @param {HTMLButtonElement[]} buttons Each also dismisses it.
 */
function fillNotice(text, buttons) {
  notice.replaceChildren(
    Object.assign(document.createElement('span'), { textContent: text }), ...buttons);
  notice.hidden = false;
}

function hideNotice() {
  notice.replaceChildren(); // A hidden button could keep the focus.
  notice.hidden = true;
}

/**
 * It stays until it is dismissed, and play goes on.
 * @param {string} text
 */
export function showNotice(text) {
  fillNotice(text, [newButton(_('OK'), hideNotice)]);
}

/**
 * A notice with a button for `accept`, which takes the focus so that Enter presses it.
 * @param {string} text
 * @param {string} label
 * @param {() => void} accept
 */
export function showOffer(text, label, accept) {
  const button = newButton(label, () => {
    hideNotice();
    accept();
  });
  fillNotice(text, [button, newButton(_('Cancel'), hideNotice)]);
  button.focus();
}

/** @param {unknown} error Whatever was thrown. */
export function describe(error) {
  return error instanceof Error ? error.message : String(error);
}

// Whether the page's own controls are in front of the arcade, and should get the keys.
export function isCovered() {
  return !curtain.hidden || document.querySelector('dialog[open]') !== null;
}
