// Online play in Chromium against a native host, by the real clock. scripts/bench-online runs it in
// the lab. See docs/developers/ports.md.

import { execFileSync } from 'node:child_process';
import { closeBrowsers, DESKTOP, visit } from './harness/browsers.js';
import {
  ANN, assertAlike, getReady, IN_LAB, isOver, matchOf, openLink, playUntil, replayOf,
} from './harness/online.js';

const OPENINGS = 5;
const MOST_SECONDS = 3;
const MATCHES = 3;
const MOST_STALLED = 0.5; // Per cent.

// In the page. Its clock starts as the link is opened.
function noteLobby() {
  const look = () => {
    if (document.getElementById('curtain')?.hidden &&
        JSON.parse(window.program.ccall('browser_outline', 'string')).scene === 'lobby') {
      window.lobbyAt = performance.now();
    } else {
      requestAnimationFrame(look);
    }
  };
  look();
}

const options = { ...IN_LAB, device: DESKTOP, prepare: noteLobby };

async function joinHost(tab, relay, seed) {
  const host = relay.host('volleyring', ['--play', 'hard', '--seed', seed], ANN);
  await openLink(tab, await host.link());
  return host;
}

function judge(figure, holds) {
  console.log(`${figure}: ${holds ? 'holds' : 'FAILS'}`);
  process.exitCode ||= Number(!holds);
}

await visit(options, async (tab, { server }) => {
  const times = [];
  while (times.length < OPENINGS) {
    await server.restart(); // The browser keeps its cache, but none of its connections.
    const host = await joinHost(tab, server, 1);
    times.push(await tab.until(() => window.lobbyAt) / 1000);
    await host.stop();
  }
  judge(`From a link to the lobby, in ${times.map((time) => time.toFixed(2)).join(', ')} s`,
    Math.max(...times) < MOST_SECONDS);
});

// One packet in a hundred, each way.
const nft = (command) => execFileSync('ip', ['netns', 'exec', 'router2', 'nft', command]);
nft('add rule ip router inward counter numgen random mod 100 0 counter drop');

const total = { tick: 0, waits: 0 };
for (let seed = 1; seed <= MATCHES; seed++) {
  await visit(options, async (tab, { server }) => {
    const host = await joinHost(tab, server, seed);
    await getReady(tab);
    await playUntil(tab, () => isOver(tab));
    const { tick, waits } = await matchOf(tab);
    console.log(`${assertAlike(await host.replay(), await replayOf(tab)).trim()} stalled=${waits}`);
    total.tick += tick;
    total.waits += waits;
  });
}
const stalled = 100 * total.waits / (total.tick + total.waits);
const [sent, lost] = String(nft('list chain ip router inward')).match(/(?<=packets )\d+/g);
judge(`With ${lost} of ${sent} packets lost, no mismatch, and ${stalled.toFixed(3)}% of ` +
  `${total.tick + total.waits} frames stalled`, stalled < MOST_STALLED);
await closeBrowsers();
