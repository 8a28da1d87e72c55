/* mirror.h in a browser. web.js has the rest, which passes each call to the page's storage.js. */
#include "core/os/mirror/mirror.h"

#include <emscripten.h>

void mirror_set_attached(bool attached);

/* For storage.js, while attached. */
void mirror_redo_edits(const void *edits, size_t size);

static mirror_redo *redo_edits;
static void *redo_context;

void mirror_attach(mirror_redo *redo, void *context)
{
    redo_edits = redo;
    redo_context = context;
    mirror_set_attached(redo != NULL);
}

EMSCRIPTEN_KEEPALIVE void mirror_redo_edits(const void *edits, size_t size)
{
    redo_edits(redo_context, edits, size);
}
