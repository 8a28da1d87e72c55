// An evening on an upright phone: nothing but fingers, and the phone's own keyboard.

import assert from 'node:assert/strict';
import { UPRIGHT_PHONE } from './harness/browsers.js';
import { native } from './harness/programs.js';
import { makeFile } from './harness/samples.js';
import { scenario } from './harness/scenario.js';

const NAMES = ['Łukasz', 'Şule', 'Олена', 'Νίκος', '山田', '민준'];
const [LEFT, RIGHT, JUMP] = [1, 2, 4]; // As in core/sim/sim.h.
const RALLY = 300; // Ticks.

// The keyboard must be up.
async function type(tab, text) {
  assert.equal(await tab.evaluate(() => document.activeElement.id), 'typing');
  await tab.insert(text);
}

// Once any font that it needs has come.
async function shot(tab, name) {
  if (process.env.RINGSIDE_SHOTS) {
    await tab.driver.page.waitForNetworkIdle({ idleTime: 100 });
    await tab.ticks(18);
    await tab.shot(`touch-${name}`);
  }
}

async function playMatch(tab) {
  const { screen } = tab;
  await screen.choose('volleyring', 'settings');
  while (!/^3$/m.test(await screen.text('points'))) {
    await screen.choose('points-less');
  }
  await shot(tab, 'settings');
  await screen.choose('done', 'seat1', 'seat1-name', 'seat1-new');
  await type(tab, NAMES[0]);
  await shot(tab, 'name');
  await screen.choose('done', 'seat1-done', 'seat2', 'seat2-join', 'seat2-name', 'seat2-new');
  await type(tab, NAMES[4]);
  await screen.choose('done', 'seat2-done');
  await shot(tab, 'title');
  await screen.choose('start');

  const thumbs = await Promise.all(['left-1', 'jump-1', 'right-2'].map((id) => screen.reach(id)));
  await screen.touch('touchStart', ...thumbs);
  await tab.ticks(RALLY / 2);
  await shot(tab, 'play');
  await screen.touch('touchCancel');
  await screen.choose('pause');
  await shot(tab, 'pause');
  await screen.choose('resume');
  await screen.awaitScene('results', RALLY);
  await screen.awaitId('quit');
  await shot(tab, 'results');

  const name = await tab.awaitStored(/\.replay$/);
  const replay = makeFile('match.replay', (await tab.stored()).get(name));
  const [head, ...rows] = native('verify', replay, '--trace').split('\n')
    .map((line) => line.split('\t')).filter((row) => row.length > 1);
  const inputs = rows.map((row) => ['input1', 'input2'].map((id) => Number(row[head.indexOf(id)])));
  assert.ok(inputs.some(([first, second]) => first === (LEFT | JUMP) && second === RIGHT));
  assert.deepEqual(inputs.at(-1), [0, 0], 'the cancelled thumbs have let go');
  await screen.choose('quit');
}

async function playTournament(tab) {
  const { screen } = tab;
  await screen.choose('tournament');
  const known = await screen.text();
  for (const name of NAMES.filter((each) => !known.includes(each))) {
    await screen.choose('new');
    await type(tab, `${name}\n`);
    await screen.awaitScene('tournament entries');
  }
  await shot(tab, 'entries');
  await screen.choose('begin');
  for (let match = 0; await screen.scene() !== 'podium'; match++) {
    await shot(tab, `board-${Math.min(match, 1)}`);
    await screen.choose('play');
    await screen.awaitScene('results', RALLY);
    await screen.awaitId('continue');
    await screen.choose('continue');
  }
  await tab.ticks(RALLY);
  await shot(tab, 'podium');
  const table = await screen.text();
  assert.deepEqual(NAMES.filter((name) => !table.includes(name)), []);
  await screen.choose('done', 'back');
}

async function writeWarriors(tab) {
  const { screen } = tab;
  await screen.choose('joust', 'workshop');
  await screen.awaitText('out of');
  await screen.choose(...[...'(>)*9'].map((key) => `key-${key}`), 'key-words');
  await type(tab, ` ${NAMES[3]}\n`);
  await shot(tab, 'workshop');
  for (const name of [NAMES[2], NAMES[5]]) {
    await screen.choose('menu', 'save-as');
    await type(tab, name);
    await screen.choose('done');
    await tab.awaitStored(new RegExp(`^warriors/${name}\\.`), undefined, /\(>\)\*9 Νίκος\n/);
  }
  await screen.choose('switch');
  await screen.awaitId('matches-0');
  await shot(tab, 'scores');
  await screen.choose('back', 'back');
}

async function watchJoust(tab) {
  const { screen } = tab;
  for (const [side, name] of [['left', NAMES[2]], ['right', NAMES[5]]]) {
    await screen.choose(side);
    await screen.awaitId('count');
    await screen.choose(await screen.row('warriors', name));
    await shot(tab, 'picker');
    await screen.choose('choose');
    assert.match(await screen.text(side), new RegExp(name));
  }
  await shot(tab, 'joust');
  await screen.choose('start');
  await tab.ticks(RALLY);
  await shot(tab, 'theatre');
  await screen.choose('result');
  await screen.awaitScene('joust summary');
  await screen.awaitText(NAMES[5]);
  await shot(tab, 'summary');
}

const onPhone = { device: UPRIGHT_PHONE };
scenario('a match, a tournament, the workshop and a joust, by touch', onPhone, async (tab) => {
  await shot(tab, 'launcher');
  await playMatch(tab);
  await playTournament(tab);
  await writeWarriors(tab);
  await watchJoust(tab);
});
