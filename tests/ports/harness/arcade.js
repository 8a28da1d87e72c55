// Things to do in the arcade, from its launcher.

import assert from 'node:assert/strict';
import { native } from './programs.js';
import { makeFile } from './samples.js';

const [LEFT, RIGHT, JUMP] = [1, 2, 4]; // As in core/sim/sim.h.

export const KEYS = { confirm: 'Enter', left: 'ArrowLeft', right: 'ArrowRight', jump: 'ArrowUp' };

// Plays a match out, with hold(control, ticks) and choose(id), and returns the name of its replay.
// That must verify natively, and show that each control reached the match.
export async function playMatch(tab, hold = (control, ticks) => tab.hold(KEYS[control], ticks),
  choose = async (id) => { // A and then A starts a match.
    assert.equal(await tab.screen.focused(), id);
    await hold('confirm', 6);
    await tab.ticks(30);
  }) {
  for (const id of ['volleyring', 'start']) {
    await choose(id);
  }
  const name = await tab.awaitStored(/\.replay$/, async () => {
    for (const control of ['left', 'right', 'jump']) {
      await hold(control, 30);
    }
    await tab.ticks(480);
  });
  const replay = makeFile('match.replay', (await tab.stored()).get(name));
  const [head, ...rows] = native('verify', replay, '--trace').split('\n');
  const column = head.split('\t').indexOf('input1');
  const used = rows.reduce((bits, row) => bits | row.split('\t')[column], 0);
  assert.equal(used & (LEFT | RIGHT | JUMP), LEFT | RIGHT | JUMP);
  return name;
}

export const MUSIC_IS_DOWN = /^music = 0\b/m; // In settings.ini.

// By the keys, once the mouse has found the row.
export async function turnDown(tab, id) {
  await tab.screen.focus(id);
  await tab.hold('ArrowLeft', 120);
}

export async function turnMusicDown(tab) {
  await tab.screen.focus('options');
  await tab.press('Enter');
  await turnDown(tab, 'music');
}

export async function openWorkshop(tab, source = '(>)*9') {
  await tab.open(makeFile('mine.bfjoust', source));
  await tab.awaitStored(/\.bfjoust$/);
  await tab.screen.awaitScene('workshop');
}
