// The real ringside-relay, serving the packaged page with a test's own scripts ahead of the page's,
// and the native players who use it. It takes the place of server.js.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { eventually, newFolder } from './programs.js';
import { harnessScript, withHarness } from './server.js';

// Where a program runs: on loopback, or on a machine of tests/lab/lab.
const LOOPBACK = { launcher: [], address: '127.0.0.1' };
export const inLab = (name, address) => ({ launcher: ['ip', 'netns', 'exec', name], address });

// In the page. A relay takes no reports, so Tab.close asks for them.
function keepFaults() {
  window.faults = [];
  window.reportFault = (fault) => window.faults.push(fault);
}

class Program {
  output = '';

  // It is always bound to its machine's address, so that nothing is broadcast.
  constructor({ launcher, address }, path, words) {
    const [command, ...rest] = [...launcher, resolve(path), ...words, '--bind', address];
    this.child = spawn(command, rest, { cwd: newFolder(), stdio: ['ignore', 'pipe', 'pipe'] });
    this.ended = once(this.child, 'close');
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => { this.output += text; });
    }
  }

  // The first group of a pattern, once it has printed that.
  async prints(pattern) {
    const found = await eventually(pattern, () => this.output.match(pattern) ??
      (this.child.stdout.closed && this.child.stderr.closed &&
        assert.fail(`it ended with no ${pattern}:\n${this.output}`)));
    return found[1];
  }

  async stop() {
    this.child.kill();
    await this.ended;
  }
}

// One match of `ringside host` or `ringside join`, with no window.
class Player extends Program {
  constructor(machine, words) {
    const record = join(newFolder(), 'match.replay');
    super(machine, process.env.RINGSIDE, [...words, '--record', record]);
    this.record = record;
  }

  link() { return this.prints(/^link=(.*)\n/m); }

  // The path of its replay, once it has ended with that status.
  async replay(status = 0) {
    assert.equal((await this.ended)[0], status, this.output);
    return this.record;
  }
}

export class Relay {
  faults = [];
  port = 0;
  #udpPort = 0;
  #folder = newFolder();
  #program;
  #players = [];

  constructor(scripts, machine = LOOPBACK) {
    this.machine = machine;
    const front = join(this.#folder, 'index.html');
    cpSync(process.env.RINGSIDE_WEB, this.#folder, { recursive: true });
    // Within the release's folder it is cached as the rest is, and costs a benchmark no time.
    const release = readdirSync(this.#folder).find((name) => name.startsWith('ringside-'));
    const script = `${release}/harness.js`;
    writeFileSync(front, withHarness(readFileSync(front), script));
    writeFileSync(join(this.#folder, script), harnessScript([keepFaults, ...scripts]));
  }

  // For a native player's --relay.
  get address() { return `${this.machine.address}:${this.#udpPort}`; }

  async start() {
    this.#program = new Program(this.machine, `${process.env.RINGSIDE}-relay`,
      ['--web', this.#folder, '--port', this.#udpPort, '--http-port', this.port]);
    this.#udpPort = await this.#program.prints(/^listening=.*:(\d+)\n/m);
    this.port = await this.#program.prints(/^web=.*:(\d+)\/\n/m);
  }

  async restart() {
    await this.#program.stop();
    await this.start();
  }

  stop() {
    return Promise.all([this.#program, ...this.#players].map((program) => program.stop()));
  }

  // Starts `ringside` with those words. It is stopped with the relay, if it has not ended.
  player(words, machine = LOOPBACK) {
    this.#players.push(new Player(machine, words));
    return this.#players.at(-1);
  }

  host(game, words, machine) {
    return this.player(['host', game, '--relay', this.address, ...words], machine);
  }
}
