/* Shared libraries that are loaded only when they are needed. Only Linux has this. */
#ifndef CORE_OS_LIBRARY_H
#define CORE_OS_LIBRARY_H

#include "core/base/error.h"

struct library_function {
    const char *name;
    void *pointer; /* The address of a pointer to such a function. */
};

/* Sets each pointer. The library stays until the program ends. */
bool library_load(const char *file, const struct library_function *functions, size_t count,
                  struct error *error);

#endif
