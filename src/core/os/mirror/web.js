// The functions that web.c lacks, for Emscripten's linker.
mergeInto(LibraryManager.library, {
  mirror_set_attached: function (attached) { Module.page.storage.setAttached(attached !== 0); },
  mirror_begin: function () { Module.page.storage.begin(); },
  mirror_end: function (edits, size) {
    Module.page.storage.end(HEAPU8.slice(edits, edits + size));
  },
});
