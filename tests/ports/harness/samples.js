// Inputs that several tests use.

import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { native, newFolder } from './programs.js';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
export const PONG = join(ROOT, 'tests/games/pong/samples/versus.replay');
export const JOUST = join(ROOT, 'tests/games/joust/engine/samples/joust-modern-v1.replay');

export const linkTo = (path) => `#replay=${readFileSync(path).toString('base64url')}`;

export function assertSameMatch(link, path) {
  const linked = makeFile('linked.replay', Buffer.from(link.split('#replay=')[1], 'base64url'));
  assert.equal(native('verify', linked), native('verify', path));
}

// Writes a file in a new folder, and returns its path.
export const makeFile = (name, contents) => join(makeFolder('file', { [name]: contents }), name);

// `files` has the contents of each path in the folder.
export function makeFolder(name, files) {
  const folder = join(newFolder(), name);
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  return folder;
}
