// A whole match over a slow line, between routers that cannot be punched through. Run it as:
//
//   tests/lab/lab --symmetric --delay 120 ip netns exec bo node tests/ports/lab_online.js

import assert from 'node:assert/strict';
import {
  ANN, assertAlike, getReady, IN_LAB, isOver, matchOf, openLink, playUntil, replayOf,
} from './harness/online.js';
import { scenario } from './harness/scenario.js';

scenario("it plays a native host to 15 while Firefox watches, through the relay's restart", IN_LAB,
  async (tab, site) => {
    const host = site.server.host('volleyring', ['--play', 'hard', '--seed', '1'], ANN);
    const link = await host.link();
    await openLink(tab, link);
    await tab.screen.awaitScene('lobby');
    const watcher = await site.blankTab('firefox');
    await openLink(watcher, link);
    await watcher.screen.awaitScene('lobby');
    await getReady(tab);

    for (let score = 1; score <= 15; score++) {
      await playUntil(tab, async () => Math.max(...(await matchOf(tab))?.score ?? []) >= score);
      if (score === 8) {
        await watcher.shot('lab-watcher');
        await site.server.restart();
      }
    }
    await playUntil(tab, () => isOver(tab));
    assert.match(assertAlike(await host.replay(), await replayOf(tab), await replayOf(watcher)),
      / score=(15-\d+|\d+-15) winner=[12] /);
  });
