#include "core/store/folder.h"

#include "core/base/memory.h"

#include <stdlib.h>

static void collect(void *warnings, const char *message)
{
    buffer_printf(warnings, "%s\n", message);
}

void folder_reopen(struct folder *folder)
{
    if (folder->store != NULL) {
        store_close(folder->store);
    }
    buffer_resize(&folder->warnings, 0);
    folder->store = store_open(scratch_path(folder->scratch, ""), collect, &folder->warnings);
}

struct folder *folder_new(const char *settings)
{
    struct folder *folder = memory_new(1, sizeof *folder);
    folder->scratch = scratch_new();
    if (settings != NULL) {
        scratch_write(folder->scratch, "settings.ini", settings);
    }
    folder_reopen(folder);
    return folder;
}

void folder_free(struct folder *folder)
{
    store_close(folder->store);
    scratch_free(folder->scratch);
    buffer_free(&folder->warnings);
    free(folder);
}
