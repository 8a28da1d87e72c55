// Replays in the fragment of the page's address, which a browser never sends to the server.

import { _ } from './words.js';

const plainAddress = () => location.href.split('#')[0];

export class Links {
  /** @param {Program} program */
  constructor(program) {
    this.program = program;
  }

  listen() {
    addEventListener('hashchange', () => this.#open());
    this.#open();
  }

  #open() {
    const fragment = location.hash.slice(1);
    if (fragment !== '') {
      history.replaceState(null, '', plainAddress()); // Or every reload would open it again.
      this.program.send('_events_link', fragment);
    }
  }

  /** @param {string} fragment */
  copy(fragment) {
    this.program.page.clipboard.copy(`${plainAddress()}#${fragment}`, {
      need: _('The browser needs a key or a click to copy the link.'),
      refusal: _('This browser does not allow Ringside to copy the link.'),
    }, () => this.program._events_link_copied());
  }
}
