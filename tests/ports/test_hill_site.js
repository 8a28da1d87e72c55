// A club's hill from end to end: submissions, its site, and the theatre that the site leads to.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DESKTOP, UPRIGHT_PHONE } from './harness/browsers.js';
import { newFolder } from './harness/programs.js';
import { makeFile, makeFolder, ROOT } from './harness/samples.js';
import { scenario } from './harness/scenario.js';

const MARKUP = '<img src=x onerror=document.title=1>"&amp;';
const MARKED_SOURCE = '(</code></pre><script>document.title=1</script>&lt;)*0\n';

const bfjoust = (...words) =>
  execFileSync(join(dirname(process.env.RINGSIDE), 'bfjoust'), words, { encoding: 'utf8' });

const attacker = (seed) => `(>(+)*${3 + seed * 7 % 40}>(-)*${2 + seed * 11 % 30})*${1 + seed % 4}` +
  `(>(+)*${seed * 5 % 13}[-])*21`;

// Forty warriors, one with markup for a name and a comment, meet thirty challengers.
function makeClub() {
  const house = join(ROOT, 'assets/warriors/modern');
  const files = readdirSync(house).map((name) => [name, readFileSync(join(house, name))]);
  files.push([`${MARKUP}.bf`, MARKED_SOURCE + readFileSync(join(house, 'lynx.bfjoust'))]);
  while (files.length < 40) {
    files.push([`founder.knight-${files.length}.bf`, attacker(files.length)]);
  }
  const hill = makeFolder('Thursday club', Object.fromEntries(files));
  for (let i = 0; i < 30; i++) {
    const challenger = makeFile(`squire-${i % 20}.bf`, attacker(100 + i));
    bfjoust('submit', hill, challenger, '--rules', 'modern');
  }
  const served = newFolder();
  cpSync(process.env.RINGSIDE_WEB, served, { recursive: true });
  bfjoust('site', hill, '--out', join(served, 'hill'), '--arcade', '../');
  return { hill, served, ...JSON.parse(bfjoust('hill', hill, '--json')) };
}

const club = makeClub();

const textsOf = (tab, selector) => tab.evaluate(
  (wanted) => [...document.querySelectorAll(wanted)].map((each) => each.textContent), selector);

async function openSite(site) {
  site.server.folder = club.served;
  const tab = await site.blankTab();
  await tab.driver.goto(`${site.address}hill/`);
  return tab;
}

async function follow(tab, selector, text) {
  await Promise.all([tab.driver.page.waitForNavigation(), tab.click(selector, text)]);
}

async function assertFits(tab, device, shot) {
  assert.ok(await tab.evaluate(() => document.documentElement.scrollWidth) <= device.width);
  await tab.shot(`hill-${shot}-${device.width}`);
}

for (const device of [DESKTOP, UPRIGHT_PHONE]) {
  const name = `a hill's site opens a charge in the theatre, ${device.width} wide`;
  scenario(name, { device }, async (_, site) => {
    const tab = await openSite(site);
    const names = club.ranking.map((warrior) => warrior.name);
    assert.equal(names.length, 40);
    assert.deepEqual(await textsOf(tab, '.ranking .name'), names);
    await assertFits(tab, device, 'ranking');

    await follow(tab, 'nav a', 'History');
    assert.equal((await textsOf(tab, '.journal li')).length, 30);
    assert.deepEqual(await textsOf(tab, '.chart .name b'),
      club.ranking.map(({ rank }) => `${rank}`).reverse());
    await assertFits(tab, device, 'history');

    await follow(tab, 'nav a', 'Matrix');
    assert.equal((await textsOf(tab, '.matrix td a')).length, 40 * 39);
    await assertFits(tab, device, 'matrix');

    await follow(tab, '.matrix tbody td a');
    const [left, right] = await textsOf(tab, '.versus .name');
    assert.deepEqual([left, right].sort(), names.slice(0, 2).sort());
    assert.equal((await textsOf(tab, '.charges a[href]')).length, 42);
    await assertFits(tab, device, 'match');

    await follow(tab, '[data-charge="29"]', '17 cells');
    await tab.ready();
    await tab.screen.awaitScene('theatre');
    await tab.shot(`hill-theatre-${device.width}`);
    const shown = await tab.screen.text();
    assert.match(shown, /charge 29 of 42 · 17 cells, kettle/);
    assert.deepEqual(shown.split('\n').filter((line) => names.includes(line)), [left, right]);
  });
}

const onPhone = { device: UPRIGHT_PHONE };
scenario("markup in a warrior's name and comments stays text", onPhone, async (_, site) => {
  const tab = await openSite(site);
  await follow(tab, '.ranking .name', MARKUP);
  assert.deepEqual(await textsOf(tab, 'h1'), [MARKUP]);
  assert.deepEqual(await textsOf(tab, 'title'), [`${MARKUP} · Thursday club`]);
  assert.ok((await textsOf(tab, 'code'))[0].startsWith(MARKED_SOURCE));
  assert.deepEqual(await textsOf(tab, 'img, script'), []);
  assert.equal((await textsOf(tab, 'figure svg')).length, 2);
  await assertFits(tab, UPRIGHT_PHONE, 'warrior');
  await follow(tab, '.results a');
  assert.ok((await textsOf(tab, '.versus .name')).includes(MARKUP));
  await follow(tab, '#watch');
  await tab.ready();
  await tab.screen.awaitScene('theatre');
});

scenario("the workshop submits to the browser's copy of a hill", {}, async (tab) => {
  await tab.open(club.hill);
  await tab.screen.awaitScene('hill');
  await tab.screen.choose('menu', 'write', 'menu', 'submit');
  await tab.screen.awaitScene('text entry');
  await tab.type('page');
  await tab.press('Enter');
  await tab.screen.awaitScene('dialog');
  await tab.ticks(60);
  await tab.screen.choose('submit');
  await tab.awaitStored(/hill\.journal$/, undefined, /^(.*\n){30}.* name=page .*\n$/);
  await tab.awaitStored(/\/page\.bfjoust$/);
});
