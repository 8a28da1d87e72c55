// The data folder between tabs, through closings, kills and a database that fails.

import assert from 'node:assert/strict';
import { openWorkshop } from './harness/arcade.js';
import { EVERY_BROWSER } from './harness/browsers.js';
import { eventually } from './harness/programs.js';
import { scenario } from './harness/scenario.js';
import { ADD_COUNT, ADD_WORD, MOVE_FILE, PUT_FILE, REMOVE_FILE, SET_TEXT, holdLock,
  mirrored, settle, transact } from './harness/store.js';

const storedText = async (tab, name) => String((await tab.stored()).get(name) ?? '');
const storedNames = async (tab) => [...(await tab.stored()).keys()];
const put = (name, text) => [PUT_FILE, name, '', '', text];
const editsOfAWin = (name) =>
  [put(`replays/${name}.replay`, name), [ADD_COUNT, 'records.ini', 'pong', 'hard_wins', '1']];
const winAMatch = (tab, name) => transact(tab, ...editsOfAWin(name));

scenario('two tabs that change options at the same moment both have their way', {
  browsers: ['chromium', 'firefox'],
}, async (first, site) => {
  const second = await site.newTab();
  await first.screen.choose('options');
  await second.screen.choose('options');
  await first.screen.focus('music');
  await second.screen.focus('effects');
  const release = await holdLock(first);
  await first.press('ArrowLeft');
  await second.press('ArrowRight');
  await release();
  const both = /music = (?!60)[^]*effects = (?!80)/;
  await first.awaitStored(/^settings/, undefined, both);
  for (const tab of [first, second]) {
    await eventually('both changes', async () => both.test(await mirrored(tab, 'settings.ini')));
  }
});

// In the page. A tab whose address ends so reads the database, and then waits to be let go.
function loadSlowly() {
  const { fetch } = window;
  const going = new Promise((resolve) => { window.letGo = resolve; });
  if (location.search === '?slow') {
    window.fetch = async (...request) => going.then(() => fetch(...request));
  }
}

scenario('a tab that is loading erases nothing that another saves meanwhile', {
  prepare: loadSlowly,
}, async (first, site) => {
  await first.evaluate(() => window.program.page.storage.remove('/ringside/settings.ini'));
  await settle(first);
  const late = await site.blankTab();
  await late.driver.goto(`${site.address}?slow`);
  await late.stored(); // By now its own reading is over.
  await transact(first, [SET_TEXT, 'settings.ini', 'sound', 'music', '7']);
  await settle(first);
  await late.evaluate(() => window.letGo());
  await late.ready();
  await settle(late);
  assert.match(await storedText(late, 'settings.ini'), /music = 7/);
  assert.match(await mirrored(late, 'settings.ini'), /music = 7/);
});

scenario('what is renamed or deleted stays so, in every tab', {}, async (first, site) => {
  const second = await site.newTab();
  await transact(first, put('replays/a.replay', 'a'), put('packs/old/pack.ini', ''),
    [SET_TEXT, 'players.ini', 'player 1', 'name', 'Ann']);
  await settle(first, second);
  await transact(second, [MOVE_FILE, 'replays/a.replay', '', '', 'replays/b.replay'],
    [MOVE_FILE, 'packs/old', '', '', 'packs/new']);
  await first.evaluate(() => window.program.page.storage.remove('/ringside/players.ini'));
  await settle(first, second);
  for (const tab of [first, second]) {
    await transact(tab, [ADD_COUNT, 'players.ini', 'guest', 'volleyring_ladder', '1']);
  }
  await settle(first, second);
  await first.reload();
  assert.deepEqual(await storedNames(first),
    ['packs/new/pack.ini', 'players.ini', 'replays/b.replay', 'settings.ini']);
  assert.match(await storedText(first, 'players.ini'), /volleyring_ladder = 2/);
  assert.doesNotMatch(await storedText(first, 'players.ini'), /Ann/);
});

scenario('a draft that has been saved is not offered again', {}, async (tab) => {
  await openWorkshop(tab);
  await tab.type('-');
  await tab.awaitStored(/\.draft$/, () => tab.ticks(60));
  await tab.press('Control+s');
  await tab.awaitStored(/\.bfjoust$/, undefined, /-/);
  await tab.reload();
  await settle(tab);
  assert.deepEqual((await storedNames(tab)).filter((name) => name.endsWith('.draft')), []);
});

scenario('two tabs that save one file keep both versions', {}, async (first, site) => {
  const second = await site.newTab();
  const release = await holdLock(first);
  await transact(first, put('warriors/mine.bfjoust', '+'));
  await transact(second, put('warriors/mine.bfjoust', '-'));
  await release();
  await settle(first, second);
  const texts = ['mine', 'mine-2'].map((name) => storedText(first, `warriors/${name}.bfjoust`));
  assert.deepEqual((await Promise.all(texts)).sort(), ['+', '-']);
});

// In the page.
function noteConnections() {
  const { transaction } = IDBDatabase.prototype;
  window.connections = new Set();
  IDBDatabase.prototype.transaction = function (...words) {
    window.connections.add(this);
    return transaction.apply(this, words);
  };
}

scenario('a database that the browser closes, or erases, is opened and filled again', {
  browsers: EVERY_BROWSER, prepare: noteConnections,
}, async (tab) => {
  await winAMatch(tab, 'first');
  await settle(tab);
  await tab.evaluate(() => window.connections.forEach((connection) => connection.close()));
  await winAMatch(tab, 'second');
  await settle(tab);
  assert.match(await storedText(tab, 'records.ini'), /hard_wins = 2/);
  await tab.evaluate(() => new Promise((resolve) => {
    indexedDB.deleteDatabase('ringside').onsuccess = () => resolve();
  }));
  await winAMatch(tab, 'third');
  await settle(tab);
  await tab.reload();
  assert.match(await mirrored(tab, 'records.ini'), /hard_wins = 3/);
  assert.equal(await mirrored(tab, 'replays/first.replay'), 'first');
});

// In a page that is not the arcade's. It leaves what release 1.0.0 did.
function storeAsVersion1() {
  const file = (text) => ({ bytes: new TextEncoder().encode(text), modified: 1000 });
  localStorage.setItem('ringside-unsaved', JSON.stringify([
    ['records.ini', { bytes: '[pong]\nhard_wins = 4\n', modified: 2000 }],
    ['drafts/1.draft', null],
  ]));
  return new Promise((resolve) => {
    indexedDB.deleteDatabase('ringside');
    const opening = indexedDB.open('ringside', 1);
    opening.onupgradeneeded = () => {
      const table = opening.result.createObjectStore('files');
      table.put(file('[pong]\nhard_wins = 3\n'), 'records.ini');
      table.put(file('+'), 'drafts/1.draft');
      table.put(file('(>)*9'), 'imported/old.bfjoust');
    };
    opening.onsuccess = () => resolve(opening.result.close());
  });
}

scenario('what the last release stored, or left unsaved, opens whole', {
  browsers: EVERY_BROWSER,
}, async (tab, site) => {
  await tab.driver.goto(`${site.address}harness.js`);
  await tab.evaluate(storeAsVersion1);
  await tab.goto();
  await winAMatch(tab, 'new');
  await settle(tab);
  assert.deepEqual(await storedNames(tab),
    ['imported/old.bfjoust', 'records.ini', 'replays/new.replay', 'settings.ini']);
  assert.match(await storedText(tab, 'records.ini'), /hard_wins = 5/);
  assert.equal(await tab.evaluate(() => localStorage.getItem('ringside-unsaved')), null);
});

// In the page. The next save fails at that write, and so does the second try at it.
function failWrites(step) {
  const real = IDBObjectStore.prototype.put;
  let steps = 0;
  IDBObjectStore.prototype.put = function (...words) {
    if (steps++ >= step) {
      throw new DOMException('', 'QuotaExceededError');
    }
    return real.apply(this, words);
  };
  window.mendWrites = () => { IDBObjectStore.prototype.put = real; };
}

// A fixed series of whole numbers, each below the limit that it is asked with.
function randomSeries(seed) {
  let state = seed;
  return (limit) => (state = (state * 48271) % 0x7FFFFFFF) % limit;
}

// What may befall a tab's change. Each returns whether the change must stand.
const MISHAPS = {
  nothing: async ({ change }) => {
    await change();
    return true;
  },
  'a failed write': async ({ tab, change, random }) => {
    await tab.evaluate(failWrites, random(3));
    await change();
    await tab.until(() => document.getElementById('notice').textContent.includes('is full'));
    await tab.evaluate(() => {
      window.mendWrites();
      document.querySelector('#notice span').textContent = '';
    });
    return true;
  },
  'being hidden before it is saved': async ({ tab, other, change }) => {
    const release = await holdLock(other);
    await change();
    await tab.setHidden(true);
    await other.evaluate(() => { window.program.page.storage.refresh(); });
    await release();
    await tab.setHidden(false);
    return true;
  },
  'being closed before it is saved': async ({ tab, other, change, restart }) => {
    const release = await holdLock(other);
    await change();
    await tab.driver.goto('about:blank');
    await tab.close();
    await release();
    await restart();
    return true;
  },
  'a kill before it is saved': async ({ tab, other, change, restart }) => {
    const release = await holdLock(other);
    await change();
    await tab.kill();
    await release();
    await restart();
    return false;
  },
};

scenario('a seeded run of two tabs leaves what a model says', {}, async (first, site) => {
  const random = randomSeries(18);
  const tabs = [first, await site.newTab()];
  const model = { wins: 0, stars: new Set(), replays: new Set() };

  // The edits of a change, and what it does to the model.
  const choose = (name) => [
    [editsOfAWin(name), () => model.replays.add(name) && model.wins++],
    [[[ADD_WORD, 'settings.ini', 'joust', 'lessons_beaten', name]], () => model.stars.add(name)],
    ...[...model.replays].slice(0, 1).map((old) =>
      [[[REMOVE_FILE, `replays/${old}.replay`]], () => model.replays.delete(old)]),
  ];

  for (const [round, mishap] of [1, 2, 3].flatMap(() => Object.values(MISHAPS)).entries()) {
    const victim = random(2);
    const [tab, other] = [tabs[victim], tabs[1 - victim]];
    const changes = [choose(`a${round}`), choose(`b${round}`)]
      .map((choices) => choices[random(choices.length)]);
    const stands = await mishap({
      tab,
      other,
      random,
      async change() {
        await transact(tab, ...changes[0][0]);
        await transact(other, ...changes[1][0]);
      },
      async restart() { tabs[victim] = await site.newTab(); },
    });
    changes.slice(stands ? 0 : 1).forEach(([, apply]) => apply());
    await settle(...tabs);

    const stored = await other.stored();
    const stars = /lessons_beaten = (.*)/.exec(stored.get('settings.ini'))?.[1].split(' ');
    const replays = [...stored.keys()].flatMap((name) => /^replays\/(\w+)/.exec(name)?.[1] ?? []);
    assert.deepEqual({
      wins: Number(/hard_wins = (\d+)/.exec(stored.get('records.ini'))?.[1] ?? 0),
      stars: new Set(stars),
      replays: new Set(replays),
    }, model, `round ${round}`);
    for (const each of tabs) {
      assert.equal(await mirrored(each, 'records.ini'), String(stored.get('records.ini') ?? ''));
    }
  }
  assert.ok(model.wins > 5 && model.stars.size > 5);
});
