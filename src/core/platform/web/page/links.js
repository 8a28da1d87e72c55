// Replays in the fragment of the page's address, which a browser never sends to the server.

export class Links {
  constructor(program, keyboard) {
    Object.assign(this, { program, keyboard });
  }

  listen() {
    addEventListener('hashchange', () => this.#open());
    this.#open();
  }

  #open() {
    const fragment = location.hash.slice(1);
    if (fragment !== '') {
      this.program.send('_events_link', fragment);
    }
  }

  copy(fragment) {
    history.replaceState(null, '', `#${fragment}`);
    this.keyboard.copy(location.href,
      'The browser did not let Ringside copy the link. It is in the address bar.');
  }
}
