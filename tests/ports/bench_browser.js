// The page's frame rate and its longest stall, by the real clock. See docs/ports.md.

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { DESKTOP, PHONE, startSite } from './browser.js';

const SECONDS = 6;
const ROOT = fileURLToPath(new URL('../..', import.meta.url));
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

async function startMatch({ page }) {
  for (let screen = 0; screen < 4; screen++) {
    await page.keyboard.press('Enter');
    await page.waitForTimeout(400);
  }
}

const openSample = (path) => (visit) => visit.open(join(ROOT, 'tests/games', path));
const site = await startSite();
for (const [name, device, begin] of [
  ['Volleyring', DESKTOP, startMatch],
  ['Volleyring, phone', PHONE, startMatch],
  ['Pong replay', DESKTOP, openSample('pong/samples/versus.replay')],
  ['Theatre', DESKTOP, openSample('joust/engine/samples/joust-modern-v1.replay')],
  ['Hill', DESKTOP, (visit) => visit.open(readdirSync(HILL).map((file) => join(HILL, file)))],
]) {
  await site.visit({ device, realTime: true }, async (visit) => {
    await begin(visit);
    console.log(`${name}: ${await visit.page.evaluate(measure, SECONDS)}`);
    await visit.shot(`bench-${name}`);
  });
}
await site.stop();
