// Things to do online. A match goes by the real clock, but nothing here races it.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { eventually, native } from './programs.js';
import { inLab, Relay } from './relay.js';
import { makeFile } from './samples.js';

// Options for a visit. The window is small since several are drawn at once, with no graphics card.
export const ONLINE = {
  realTime: true,
  device: { width: 800, height: 480 },
  serve: (scripts) => new Relay(scripts),
};

// The same for a process in the lab's `bo`, whose line is the slow one.
const LAB_RELAY = inLab('relay', '198.51.100.10');
export const ANN = inLab('ann', '192.168.1.2');
export const IN_LAB = {
  ...ONLINE,
  host: LAB_RELAY.address,
  async serve(scripts) {
    assert.equal(process.env.RINGSIDE_LAB, '1', 'this runs only through tests/lab/lab');
    // Chromium gives up on a page if an address becomes usable while it loads.
    await eventually('the addresses',
      () => execFileSync('ip', ['address', 'show', 'tentative']).length === 0);
    return new Relay(scripts, LAB_RELAY);
  },
};

// As from a chat program: the browser loads the page, and nothing is pressed.
export async function openLink(tab, link) {
  await tab.driver.goto('about:blank');
  await tab.driver.goto(link);
  await tab.ready();
}

// From the launcher. Returns what the lobby offers to give to a friend.
export async function host(tab, game) {
  await tab.screen.choose('online', `host-${game}`);
  await tab.screen.awaitId('letters');
  await tab.screen.choose('copy');
  const [letters] = (await tab.screen.text('letters')).match(/[A-Z]{6}$/);
  return { link: await tab.clipboard(), letters };
}

export async function letIn(tab) {
  await tab.screen.awaitId('answer');
  await tab.screen.choose('answer', 'let-in');
}

export async function getReady(tab) {
  await tab.screen.awaitScene('lobby');
  await tab.screen.choose('ready');
}

export const matchOf = async (tab) => (await tab.screen.outline()).match;

export const awaitTick = (tab, tick) =>
  eventually(`tick ${tick}`, async () => (await matchOf(tab))?.tick >= tick, () => tab.ticks(6));

// The path of a copy of the one replay that the tab has.
export async function replayOf(tab) {
  const name = await tab.awaitStored(/\.replay$/);
  return makeFile('match.replay', (await tab.stored()).get(name));
}

// Returns the line that they all verify to.
export function assertAlike(...replays) {
  const [first, ...others] = replays.map((path) => native('verify', path));
  others.forEach((line) => assert.equal(line, first));
  return first;
}

// Runs about and jumps until `done` says so.
export async function playUntil(tab, done) {
  const moves = ['ArrowLeft', 'ArrowRight+ArrowUp', 'ArrowRight', 'ArrowLeft+ArrowUp'];
  let move = 0;
  await eventually(done, done, () => tab.hold(moves[move++ % moves.length], 12));
}

export const isOver = async (tab) => (await matchOf(tab))?.over;
