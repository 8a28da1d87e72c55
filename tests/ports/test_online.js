// Online play through the real relay, on loopback. lab_online.js has it over a real network.

import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { EVERY_BROWSER, UPRIGHT_PHONE } from './harness/browsers.js';
import {
  assertAlike, awaitTick, getReady, host, letIn, matchOf, ONLINE, openLink, replayOf,
} from './harness/online.js';
import { scenario } from './harness/scenario.js';
import { Server } from './harness/server.js';

const LONGEST_GAP = 10_500; // Milliseconds, as in core/online/session.h.

// In the page.
function watchSockets() {
  window.sockets = [];
  window.WebSocket = class extends WebSocket {
    constructor(address) {
      super(address);
      window.sockets.push(this);
      this.addEventListener('message', (event) => this.dead && event.stopImmediatePropagation());
    }

    send(message) {
      return this.dead || super.send(message);
    }
  };
}

const watched = { ...ONLINE, prepare: watchSockets };

// A long match against a native host, which has begun.
async function playNativeHost(tab, relay) {
  const player = relay.host('volleyring', ['--play', 'idle', '--set', 'points=21']);
  await openLink(tab, await player.link());
  await getReady(tab);
  await awaitTick(tab, 30);
  return player;
}

async function assertPlaysOn(tab) {
  await awaitTick(tab, (await matchOf(tab)).tick + 60);
}

scenario("a native host's link opens in the lobby, and the match is the same for both",
  { ...ONLINE, browsers: EVERY_BROWSER }, async (tab, { server }) => {
    const player = server.host('pong', ['--play', 'hard']);
    await openLink(tab, await player.link());
    await tab.screen.awaitScene('lobby');
    assert.equal(await tab.evaluate(() => location.hash), '');
    await tab.shot('guest');
    await getReady(tab);
    await tab.screen.awaitScene('results');
    assertAlike(await replayOf(tab), await player.replay());
  });

scenario('a hidden host lets in a native guest by link, and later a watcher by six letters', ONLINE,
  async (tab, { address, server }) => {
    const { link, letters } = await host(tab, 'pong');
    assert.ok(link.startsWith(`${address}#join=`), link);
    await tab.shot('host');
    await tab.driver.setMinimised(true);
    await tab.until(() => document.hidden);
    const guest = server.player(['join', link, '--play', 'hard']);
    await tab.screen.awaitText('Hard');
    await tab.driver.setMinimised(false);
    const watcher = server.player(['join', letters, '--relay', server.address, '--watch']);
    await tab.screen.awaitId('answer');
    await tab.screen.choose('answer');
    await tab.screen.awaitText(await watcher.prints(/your check is (\d+)\n/));
    await tab.screen.choose('let-in');
    await getReady(tab);
    assertAlike(await replayOf(tab), await guest.replay(), await watcher.replay());
  });

scenario('three browsers meet by a pasted link and by six letters, and a closed tab says goodbye',
  { ...ONLINE, browsers: ['firefox'] }, async (tab, site) => {
    const { link, letters } = await host(tab, 'volleyring');
    const [guest, watcher] = [await site.blankTab('chromium'), await site.blankTab('webkit')];

    await guest.goto();
    await guest.screen.choose('online', 'join');
    await guest.paste(`Come and play: “${link}”.`);
    await guest.press('Enter');
    await getReady(guest);

    await watcher.goto();
    await watcher.screen.choose('online', 'watch');
    await watcher.type(letters.toLowerCase());
    await watcher.press('Enter');
    await letIn(tab);
    await watcher.screen.awaitScene('lobby');

    await getReady(tab);
    await awaitTick(watcher, 120);
    await guest.close();
    await tab.screen.awaitText('A player has left');
    assertAlike(await replayOf(tab), await replayOf(watcher));
  });

scenario('a hidden tab pauses the match, and keeps it even if it is frozen', ONLINE,
  async (tab, site) => {
    const { link } = await host(tab, 'volleyring');
    const guest = await site.blankTab();
    await openLink(guest, link);
    await getReady(guest);
    await getReady(tab);
    await awaitTick(tab, 30);

    await guest.driver.setMinimised(true);
    await tab.screen.awaitText('Paused by');
    const { tick } = await matchOf(tab);
    await guest.driver.setFrozen(true);
    await tab.screen.awaitText('The other side is away');
    await sleep(LONGEST_GAP);
    await tab.shot('away');
    assert.equal((await matchOf(tab)).tick, tick);

    await guest.driver.setFrozen(false);
    await guest.driver.setMinimised(false);
    await guest.screen.choose('resume');
    await assertPlaysOn(tab);
  });

scenario('a match outlives a restart of the relay, and a connection that dies in silence', watched,
  async (tab, { server }) => {
    await playNativeHost(tab, server);
    await server.restart();
    await assertPlaysOn(tab);
    await tab.evaluate(() => { window.sockets.at(-1).dead = true; });
    await assertPlaysOn(tab);
    assert.ok((await matchOf(tab)).waits > 0);
  });

scenario('a download does not end a match, and leaving the page says goodbye',
  { ...ONLINE, browsers: EVERY_BROWSER }, async (tab, { server }) => {
    const player = await playNativeHost(tab, server);
    assert.ok(await tab.evaluate(
      () => window.program.page.files.download('/ringside/settings.ini')));
    await assertPlaysOn(tab);
    await tab.driver.goto('about:blank');
    await player.prints(/a player has left/);
  });

scenario("a phone takes a link from the Paste button, or from its keyboard's clipboard",
  { ...ONLINE, device: { ...UPRIGHT_PHONE, deviceScaleFactor: 1 } }, async (tab, site) => {
    const link = await site.server.host('pong', ['--play', 'hard']).link();
    await tab.driver.session.send('Browser.grantPermissions',
      { origin: site.address, permissions: ['clipboardReadWrite'] });
    await tab.copy(link);
    await tab.screen.choose('online', 'join', 'paste');
    await tab.screen.awaitText(link.slice(-10), 'text');
    await tab.shot('phone-join');
    await tab.screen.choose('done');
    await tab.screen.awaitScene('lobby');
    await tab.shot('phone-lobby');

    await tab.screen.choose('leave', 'watch', 'text');
    await tab.press('Control+a', 'Backspace');
    await tab.insert(link);
    await tab.screen.choose('done');
    await tab.screen.awaitScene('lobby');
  });

scenario('there is a socket only while the player wants one', watched, async (tab) => {
  const states = () => tab.evaluate(() => window.sockets.map((socket) => socket.readyState));
  await tab.screen.choose('online', 'join', 'back');
  await tab.shot('online');
  assert.deepEqual(await states(), []);
  await tab.screen.choose('host-pong');
  await tab.screen.awaitId('letters');
  assert.ok((await states()).length > 0);
  await tab.screen.choose('leave');
  await tab.until(() => window.sockets.every((socket) => socket.readyState === WebSocket.CLOSED));
});

const fromFileServer = { ...ONLINE, serve: (scripts) => new Server(scripts) };
scenario('a page from a plain file server says that it has no relay', fromFileServer,
  async (tab, site) => {
    const guest = await site.newTab();
    await guest.screen.choose('online', 'join');
    await guest.paste('BCDFGH');
    await guest.press('Enter');
    await tab.screen.choose('online', 'host-pong');
    for (const [name, each] of Object.entries({ host: tab, guest })) {
      await each.screen.awaitText('needs a page that ringside-relay serves');
      await each.shot(`no-relay-${name}`);
    }
  });
