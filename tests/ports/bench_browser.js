// The page's frame rate and its longest stall, by the real clock. See docs/developers/ports.md.

import { join } from 'node:path';
import { closeBrowsers, DESKTOP, PHONE, visit } from './harness/browsers.js';
import { eventually } from './harness/programs.js';
import { JOUST, PONG, ROOT } from './harness/samples.js';

const SECONDS = 6;
const HILL = process.argv[2] ?? join(ROOT, 'assets/warriors/modern');

function measure(seconds) {
  return new Promise((resolve) => {
    const times = [];
    const note = () => {
      if (times.push(performance.now()) < 2 || times.at(-1) - times[0] < 1000 * seconds) {
        requestAnimationFrame(note);
        return;
      }
      const longest = Math.max(...times.slice(1).map((time, index) => time - times[index]));
      const rate = 1000 * (times.length - 1) / (times.at(-1) - times[0]);
      resolve(`${rate.toFixed(1)} frames a second, longest gap ${longest.toFixed(0)} ms`);
    };
    requestAnimationFrame(note);
  });
}

const startMatch = (tab) => tab.screen.choose('volleyring', 'start');

// Until the hill is being played, or has been.
async function startHill(tab) {
  const { screen } = tab;
  const hasBegun = async () => await screen.find('played') ?? screen.find('matrix');
  await tab.open(HILL);
  await eventually('the hill', hasBegun, async () => {
    if (await screen.scene() === 'dialog') {
      await tab.press('Enter'); // It asks which rules the hill has.
    }
  });
}

// The first match of Watch the hill, from its first charge.
async function startBroadcast(tab) {
  const { screen } = tab;
  await startHill(tab);
  await screen.awaitId('matrix');
  await screen.choose('menu', 'evening');
  await screen.awaitId('format');
  await screen.choose('start');
  await screen.awaitId('view');
}

for (const [name, device, begin] of [
  ['Volleyring', DESKTOP, startMatch],
  ['Volleyring, phone', PHONE, startMatch],
  ['Pong replay', DESKTOP, (tab) => tab.open(PONG)],
  ['Theatre', DESKTOP, (tab) => tab.open(JOUST)],
  ['Hill', DESKTOP, startHill],
  ['Broadcast', DESKTOP, startBroadcast],
]) {
  await visit({ device, realTime: true }, async (tab) => {
    await begin(tab);
    console.log(`${name}: ${await tab.evaluate(measure, SECONDS)}`);
    await tab.shot(`bench-${name}`);
  });
}
await closeBrowsers();
