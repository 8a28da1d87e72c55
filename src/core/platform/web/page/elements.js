// Finding and making the page's elements.

/**
 * One that index.html must have.
 * @template {Element} Kind
 * @param {string} selector
 * @param {new () => Kind} kind
 */
export function element(selector, kind) {
  const found = document.querySelector(selector);
  if (!(found instanceof kind)) {
    throw new Error(`the page lacks ${selector}`);
  }
  return found;
}

/**
 * @param {string} selector A button's.
 * @param {() => void} onclick
 */
export function onClick(selector, onclick) {
  element(selector, HTMLButtonElement).onclick = onclick;
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
export function newButton(label, onclick) {
  return Object.assign(document.createElement('button'), { textContent: label, onclick });
}
