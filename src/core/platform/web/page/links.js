// Replays and invitations, in the fragment of the page's address, which no server is ever sent.

import { _ } from './words.js';

export class Links {
  /** @param {Program} program */
  constructor(program) {
    this.program = program;
  }

  get address() { return location.href.split('#')[0]; }

  listen() {
    addEventListener('hashchange', () => this.#open());
    this.#open();
  }

  #open() {
    const fragment = location.hash.slice(1);
    if (fragment !== '') {
      history.replaceState(null, '', this.address); // Or every reload would open it again.
      this.program.send('_events_link', fragment);
    }
  }

  /** @param {string} fragment */
  copy(fragment) {
    this.program.page.clipboard.copy(`${this.address}#${fragment}`, {
      need: _('The browser needs a key or a click to copy the link.'),
      refusal: _('This browser does not allow Ringside to copy the link.'),
    }, () => this.program._events_link_copied());
  }
}
