// Loads the program, and joins it to the parts of the page.

import { Files } from './files.js';
import { Keyboard } from './keyboard.js';
import { Links } from './links.js';
import { Loop } from './loop.js';
import { showCurtain, showProgress } from './messages.js';
import { listenToPointers } from './pointers.js';
import { Screen } from './screen.js';
import { Sound } from './sound.js';
import { Storage } from './storage.js';

async function fetchProgram() {
  const response = await fetch('ringside.wasm');
  if (!response.ok) {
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

// Emscripten fills in this object, which then is the program.
const program = {
  // Calls a function of the program with a string.
  send(name, text) {
    const pointer = program.allocateUTF8(text);
    program[name](pointer);
    program._free(pointer);
  },
};

async function start() {
  showProgress(0);
  const storage = new Storage(program);
  const [wasmBinary] = await Promise.all([fetchProgram(), storage.load()]);
  const sound = new Sound();
  const keyboard = new Keyboard(program);
  const page = {
    keyboard,
    storage,
    screen: new Screen(program),
    files: new Files(program, storage),
    links: new Links(program, keyboard),
    loop: new Loop(program, sound, storage),
  };
  await createRingside(Object.assign(program, {
    page,
    wasmBinary,
    SDL2: { audioContext: sound.context },
    preRun: [() => storage.mount()],
  }));
  for (const part of [page.screen, keyboard, page.files, page.links]) {
    part.listen();
  }
  listenToPointers(program, keyboard, page.screen);
  page.loop.start();
}

start().catch((error) => showCurtain(`Ringside could not start: ${error.message}`, 'Try again'));
