// The programs that the tests run, and how long they are waited for.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

// Milliseconds. Only a fault makes anything wait this long.
export const PATIENCE = Number(process.env.RINGSIDE_PATIENCE ?? 120_000);
const POLLING = 20;

const scratch = mkdtempSync(join(tmpdir(), 'ringside-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));
process.on('SIGTERM', () => process.exit(1));

// An empty folder, which lasts until the tests end.
export const newFolder = () => mkdtempSync(join(scratch, 'test-'));

export const native = (...words) =>
  execFileSync(process.env.RINGSIDE, words, { encoding: 'utf8', maxBuffer: Infinity });

export const findProgram = (name) =>
  execFileSync('sh', ['-c', 'command -v "$0"', name], { encoding: 'utf8' }).trim();

// What `look` returns, once that is truthy. `act` is done between looks.
export async function eventually(what, look, act = () => {}) {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(POLLING)) {
    const found = await look();
    if (found) {
      return found;
    }
    await act();
  }
  throw new Error(`gave up waiting for ${what}`);
}
