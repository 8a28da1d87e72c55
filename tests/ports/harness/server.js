// Serves the packaged page on loopback, with a test's own scripts ahead of the page's. Each server
// has a port of its own, so to a browser it is a site that has stored nothing.

import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { text } from 'node:stream/consumers';

const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.otb': 'application/octet-stream',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

// In the page. It waits for the answer, so that no fault is lost as the tab closes.
function postFaults() {
  window.reportFault = (fault) => {
    const request = new XMLHttpRequest();
    request.open('POST', '/fault', false);
    request.send(fault);
  };
}

// In the page.
function watchForFaults() {
  const report = (error) => window.reportFault(`${error}\n${error?.stack}`);
  addEventListener('error', (event) => report(event.error ?? event.message));
  addEventListener('unhandledrejection', (event) => report(event.reason));
  addEventListener('securitypolicyviolation', (event) => report(`asked for ${event.blockedURI}`));
}

export const harnessScript = (scripts) =>
  [watchForFaults, ...scripts].map((script) => `(${script})();`).join('\n');

export const withHarness = (page, path) =>
  String(page).replace('<title>', `<script src="${path}"></script><title>`);

export class Server {
  folder = process.env.RINGSIDE_WEB;
  headers = {}; // For every answer.
  faults = []; // What the page has thrown, or has asked of another site.
  #http = createServer((request, response) => this.#answer(request, response));

  // Each of `scripts` is a function, which runs in every tab before the page's own scripts.
  constructor(scripts) {
    this.scripts = [postFaults, ...scripts];
  }

  get port() { return this.#http.address().port; }

  async start() {
    await once(this.#http.listen(0, '127.0.0.1'), 'listening');
  }

  stop() {
    this.#http.close();
    this.#http.closeAllConnections();
  }

  async #contentsOf(path) {
    if (path === '/harness.js') {
      return harnessScript(this.scripts);
    }
    const bytes = await readFile(join(this.folder, path));
    return path === '/index.html' ? withHarness(bytes, '/harness.js') : bytes;
  }

  async #answer(request, response) {
    const path = new URL(request.url, 'http://127.0.0.1').pathname.replace(/\/$/, '/index.html');
    if (path === '/fault') {
      this.faults.push(await text(request));
      response.end();
      return;
    }
    try {
      const contents = await this.#contentsOf(path);
      response.writeHead(200, { 'Content-Type': TYPES[extname(path)], ...this.headers });
      response.end(contents);
    } catch {
      response.writeHead(404).end();
    }
  }
}
