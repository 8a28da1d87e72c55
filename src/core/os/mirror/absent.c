/* mirror.h where the data folder is the real one. */
#include "core/os/mirror/mirror.h"

void mirror_attach(mirror_redo *redo, void *context)
{
    (void)redo;
    (void)context;
}

void mirror_begin(void)
{
}

void mirror_end(const void *edits, size_t size)
{
    (void)edits;
    (void)size;
}
