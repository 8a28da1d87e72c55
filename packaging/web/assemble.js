// Usage: node assemble.js DESTINATION TEMPLATE START FILE...
//
// Puts the files in a folder that is named by their contents, so that no cache can mix two
// releases, and fills in the template as index.html. START is the one script that goes inside that.

import { createHash } from 'node:crypto';
import { copyFileSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';

const [destination, template, start, ...files] = process.argv.slice(2);
const digest = (contents, encoding) => createHash('sha256').update(contents).digest(encoding);

const manifest = [template, start, ...files]
  .map((path) => `${basename(path)} ${digest(readFileSync(path), 'hex')}\n`).sort().join('');
const release = `ringside-${digest(manifest, 'hex').slice(0, 16)}`;
mkdirSync(join(destination, release), { recursive: true });
for (const path of files) {
  copyFileSync(path, join(destination, release, basename(path)));
}

// A browser reads CRLF as LF before it takes the script's digest.
const script = readFileSync(start, 'utf8').replaceAll('\r\n', '\n');
const values = {
  release,
  start: script,
  start_digest: digest(script, 'base64'),
  // For the loading bar. A server that compresses does not tell.
  program_size: statSync(files.find((path) => path.endsWith('.wasm'))).size,
};
writeFileSync(join(destination, 'index.html'),
  readFileSync(template, 'utf8').replace(/@(\w+)@/g, (_, name) => values[name]));
