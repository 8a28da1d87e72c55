// Replays in the fragment of the page's address, which a browser never sends to the server.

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
    this.program.page.clipboard.copy(`${plainAddress()}#${fragment}`, 'link',
      () => this.program._events_link_copied());
  }
}
