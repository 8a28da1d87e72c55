#include "core/base/asset.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const struct asset *asset_get(const struct asset_pack *pack, const char *name)
{
    for (size_t i = 0; i < pack->count; i++) {
        if (strcmp(pack->files[i].name, name) == 0) {
            return &pack->files[i];
        }
    }
    fprintf(stderr, "this build has no asset named %s\n", name);
    abort();
}
