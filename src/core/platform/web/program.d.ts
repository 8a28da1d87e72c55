// The compiled program, as the scripts in page/ see it. C takes a boolean for a bool, and gives
// back 0 or 1.

interface Program {
  // From page/main.js.
  page: {
    arrivals: import('./page/arrivals.js').Arrivals;
    clipboard: import('./page/clipboard.js').Clipboard;
    files: import('./page/files.js').Files;
    fonts: import('./page/fonts.js').Fonts;
    gestures: import('./page/gestures.js').Gestures;
    keyboard: import('./page/keyboard.js').Keyboard;
    links: import('./page/links.js').Links;
    loop: import('./page/loop.js').Loop;
    pads: import('./page/pads.js').Pads;
    pointers: import('./page/pointers.js').Pointers;
    safekeeping: import('./page/safekeeping.js').Safekeeping;
    screen: import('./page/screen.js').Screen;
    sockets: import('./page/sockets.js').Sockets;
    sound: import('./page/sound.js').Sound;
    storage: import('./page/storage.js').Storage;
    typing: import('./page/typing.js').Typing;
  };
  send(name: `_events_${'text' | 'draft' | 'clipboard' | 'file' | 'link'}`, text: string): void;

  // From Emscripten.
  FS: MemoryFiles;
  HEAPU8: Uint8Array;
  allocateUTF8(text: string): number;
  ccall(name: 'browser_translate', result: 'string', types: ['string'], values: [string]): string;
  _malloc(size: number): number;
  _free(pointer: number): void;

  // From browser.c.
  _browser_frame(milliseconds: number): void;
  _browser_finish(): void;

  // From events.c.
  _events_key(scancode: number, character: number, down: boolean, repeat: boolean,
    modifiers: number): void;
  _events_text(text: number): void;
  _events_draft(text: number): void;
  _events_clipboard(text: number): void;
  _events_mouse_move(x: number, y: number): void;
  _events_mouse_button(x: number, y: number, down: boolean): void;
  _events_wheel(notches: number): void;
  _events_finger(phase: number, id: number, x: number, y: number): void;
  _events_covered(rows: number): void;
  _events_file(path: number): void;
  _events_file_is_waiting(): number;
  _events_link(fragment: number): void;
  _events_link_copied(): void;
  _events_back_up(): void;
  _events_resize(): void;
  _events_redraw(): void;
  _events_blur(): void;
  _events_visibility(visible: boolean): void;

  // From core/os/mirror.
  _mirror_redo_edits(edits: number, size: number): void;
}

// What the page uses of Emscripten's file system.
interface MemoryFiles {
  analyzePath(path: string): { exists: boolean; path: string; object: { mode: number } };
  isDir(mode: number): boolean;
  isFile(mode: number): boolean;
  mkdir(path: string): void;
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array<ArrayBuffer>;
  rename(from: string, to: string): void;
  rmdir(path: string): void;
  stat(path: string): { mode: number; mtime: Date };
  unlink(path: string): void;
  utime(path: string, accessed: number, modified: number): void;
  writeFile(path: string, bytes: Uint8Array, options?: { canOwn: boolean }): void;
}

// Emscripten fills in the object, which then is the program.
declare function createRingside(settings: object): Promise<Program>;

// Only some browsers have these, and TypeScript knows neither.
interface Navigator {
  audioSession?: { type: 'ambient' | 'playback' };
  keyboard?: {
    getLayoutMap(): Promise<Map<string, string>>;
    lock(names: string[]): Promise<void>;
  };
}
