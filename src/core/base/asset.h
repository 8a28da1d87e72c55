/* Files from assets/ that CMake compiled into the program (see ringside_embed). They last as long
 * as the program does. */
#ifndef CORE_BASE_ASSET_H
#define CORE_BASE_ASSET_H

#include "core/base/common.h"

struct asset {
    const char *name; /* Its path within the pack's folder. */
    const char *data; /* With a NUL after it. */
    size_t size;
};

struct asset_pack {
    const struct asset *files; /* Sorted by name. */
    size_t count;
};

/* Asking for a file that the pack lacks is a bug, and ends the program. */
const struct asset *asset_get(const struct asset_pack *pack, const char *name);

#endif
