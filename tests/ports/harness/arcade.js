// Things to do in the arcade, from its launcher.

import assert from 'node:assert/strict';
import { native } from './programs.js';
import { makeFile } from './samples.js';

const [LEFT, RIGHT, JUMP] = [1, 2, 4]; // As in core/sim/sim.h.

export const KEYS = { confirm: 'Enter', left: 'ArrowLeft', right: 'ArrowRight', jump: 'ArrowUp' };

// Plays a match out, with hold(control, ticks), and returns the name of its replay. That must
// verify natively, and show that each control reached the match.
export async function playMatch(tab, hold = (control, ticks) => tab.hold(KEYS[control], ticks)) {
  for (let screen = 0; screen < 4; screen++) {
    await hold('confirm', 6);
    await tab.ticks(30);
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

// Options is the launcher's last row, and the music is its first.
export async function turnMusicDown(tab) {
  await tab.press('ArrowUp', 'Enter');
  await tab.hold('ArrowLeft', 120);
}
