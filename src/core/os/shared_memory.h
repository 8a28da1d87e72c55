/* Memory that can be handed to another process, by its descriptor. Only Wayland needs it. */
#ifndef CORE_OS_SHARED_MEMORY_H
#define CORE_OS_SHARED_MEMORY_H

#include "core/base/common.h"

/* A zeroed one holds nothing. */
struct shared_memory {
    void *bytes;
    size_t size;
    int descriptor;
};

/* False if the system has none to give. Release it with shared_memory_free. */
bool shared_memory_make(struct shared_memory *memory, size_t size);
void shared_memory_free(struct shared_memory *memory);

#endif
