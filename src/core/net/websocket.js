// The functions that websocket.c lacks, for Emscripten's linker.
mergeInto(LibraryManager.library, {
  websocket_page: function () { return Module.allocateUTF8(Module.page.links.address); },
  websocket_open: function (id) { Module.page.sockets.open(id); },
  websocket_close: function (id) { Module.page.sockets.close(id); },
  websocket_send: function (id, bytes, size) {
    return Module.page.sockets.get(id).send(HEAPU8.slice(bytes, bytes + size));
  },
  websocket_receive: function (id, bytes, capacity) {
    const message = Module.page.sockets.get(id).receive();
    if (message === undefined) {
      return -1;
    }
    HEAPU8.set(message.subarray(0, capacity), bytes);
    return Math.min(message.length, capacity);
  },
});
