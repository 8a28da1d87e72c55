// The functions of page.h, for Emscripten's linker. page/main.js makes Module.page.
mergeInto(LibraryManager.library, {
  page_width: function () { return Module.page.screen.width; },
  page_height: function () { return Module.page.screen.height; },
  page_density: function () { return Module.page.screen.density; },
  page_expects_fingers: function () { return Module.page.pointers.touch; },
  page_refresh_rate: function () { return Module.page.loop.refreshRate; },

  page_set_layer: function (layer, pixels, width, height) {
    const bytes = new Uint8ClampedArray(HEAPU8.buffer, pixels, 4 * width * height);
    Module.page.screen.setLayer(layer, new ImageData(bytes, width, height));
  },
  page_clear: function (colour) { Module.page.screen.clear(colour); },
  page_draw_layer: function (layer, x, y, width, height) {
    Module.page.screen.drawLayer(layer, x, y, width, height);
  },

  page_is_fullscreen: function () { return Module.page.screen.fullscreen; },
  page_set_fullscreen: function (on) { Module.page.screen.setFullscreen(on !== 0); },
  page_keep_awake: function (on) { Module.page.screen.keepAwake(on !== 0); },
  page_show_mouse: function (on) { Module.page.screen.showMouse(on !== 0); },
  page_set_typing: function (on, x, y, width, height) {
    Module.page.typing.set(on !== 0, x, y, width, height);
  },
  page_set_audible: function (on) { Module.page.sound.setAudible(on !== 0); },
  page_key_character: function (scancode) { return Module.page.keyboard.characterAt(scancode); },

  page_font_size: function (name) { return Module.page.fonts.sizeOf(UTF8ToString(name)); },
  page_read_font: function (name, bytes) { Module.page.fonts.take(UTF8ToString(name), bytes); },

  page_copy__deps: ['$dynCall'], // SDL's sound needs this, and does not say so.
  page_copy: function (text) { Module.page.clipboard.copy(UTF8ToString(text)); },
  page_copy_link: function (fragment) { Module.page.links.copy(UTF8ToString(fragment)); },
  page_fetch_clipboard: function () { return Module.page.clipboard.fetch(); },
  page_note_paste: function () { Module.page.clipboard.notePaste(); },
  page_download: function (path) { return Module.page.files.download(UTF8ToString(path)); },
  page_choose_files: function () { Module.page.arrivals.choose('file'); },
  page_show_files: function () { Module.page.files.show(); },
  page_files_are_at_risk: function () { return Module.page.safekeeping.atRisk; },

  page_pad_is_standard: function (index) { return Module.page.pads.isStandard(index); },
  // In place of Emscripten's own, which throws if the page is denied gamepads.
  emscripten_sample_gamepad_data: function () {
    const SUCCESS = 0;
    const NOT_SUPPORTED = -1;
    JSEvents.lastGamepadState = Module.page.pads.sample();
    return JSEvents.lastGamepadState === null ? NOT_SUPPORTED : SUCCESS;
  },
});
