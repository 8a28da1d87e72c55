// Loads the program, and joins it to the parts of the page.

import { Arrivals } from './arrivals.js';
import { Clipboard } from './clipboard.js';
import { Files } from './files.js';
import { Fonts } from './fonts.js';
import { Gestures } from './gestures.js';
import { Keyboard } from './keyboard.js';
import { labelPage } from './labels.js';
import { Links } from './links.js';
import { Loop } from './loop.js';
import { describe, showCurtain, showProgress } from './messages.js';
import { Pads } from './pads.js';
import { Pointers } from './pointers.js';
import { Safekeeping } from './safekeeping.js';
import { Screen } from './screen.js';
import { Sockets } from './sockets.js';
import { Sound } from './sound.js';
import { Storage } from './storage.js';
import { Typing } from './typing.js';
import { takeLanguageFrom } from './words.js';

async function fetchProgram() {
  const response = await fetch(new URL('ringside.wasm', import.meta.url));
  if (!response.ok || response.body === null) {
    throw new Error(`the server answered ${response.status}`);
  }
  const reader = response.body.getReader();
  const parts = [];
  for (let size = 0, part; !(part = await reader.read()).done;) {
    parts.push(part.value);
    showProgress(size += part.value.length);
  }
  return new Blob(parts).arrayBuffer();
}

// Emscripten fills in the rest. See program.d.ts.
const program = /** @type {Program} */ ({
  // Calls a function of the program with a string.
  send(name, text) {
    const pointer = program.allocateUTF8(text);
    program[name](pointer);
    program._free(pointer);
  },
});

async function start() {
  const page = program.page = {
    arrivals: new Arrivals(program),
    clipboard: new Clipboard(program),
    files: new Files(program),
    fonts: new Fonts(program),
    gestures: new Gestures(program),
    keyboard: new Keyboard(program),
    links: new Links(program),
    loop: new Loop(program),
    pads: new Pads(),
    pointers: new Pointers(program),
    safekeeping: new Safekeeping(program),
    screen: new Screen(program),
    sockets: new Sockets(),
    sound: new Sound(),
    storage: new Storage(program),
    typing: new Typing(program),
  };
  const [wasmBinary] = await Promise.all([fetchProgram(), page.storage.load()]);
  await createRingside(Object.assign(program, {
    wasmBinary,
    SDL2: { audioContext: page.sound.context },
    preRun: [() => page.storage.mount()],
  }));
  takeLanguageFrom(program);
  labelPage();
  for (const part of Object.values(page)) {
    if ('listen' in part) {
      part.listen();
    }
  }
  page.loop.start();
}

start().catch((error) => showCurtain(`Ringside could not start: ${describe(error)}`, 'Try again'));
