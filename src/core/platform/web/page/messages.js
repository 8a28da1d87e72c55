// What the page says by itself. All of it is set as text, never as markup.

const curtain = document.getElementById('curtain');
const notice = document.getElementById('notice');

notice.querySelector('button').onclick = () => { notice.hidden = true; };
curtain.querySelector('button').onclick = () => location.reload();

function setCurtainText(text) {
  Object.assign(curtain.querySelector('p'), { textContent: text, className: '' });
}

export function showProgress(bytes) {
  curtain.querySelector('progress').value = bytes;
  setCurtainText('Loading');
}

export function hideCurtain() {
  curtain.hidden = true;
}

// Covers the page. The button loads it anew.
export function showCurtain(text, buttonLabel) {
  const button = curtain.querySelector('button');
  setCurtainText(text);
  curtain.querySelector('progress').hidden = true;
  Object.assign(button, { textContent: buttonLabel, hidden: false });
  curtain.hidden = false;
  button.focus();
}

// It stays until it is dismissed, and play goes on.
export function showNotice(text) {
  notice.querySelector('span').textContent = text;
  notice.hidden = false;
}

// Whether the page's own controls are in front of the arcade, and should get the keys.
export function isCovered() {
  return !curtain.hidden || document.querySelector('dialog[open]') !== null;
}
