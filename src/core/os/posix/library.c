#include "core/os/library.h"

#include <dlfcn.h>
#include <string.h>

bool library_load(const char *file, const struct library_function *functions, size_t count,
                  struct error *error)
{
    void *library = dlopen(file, RTLD_NOW);
    bool found = library != NULL;
    for (size_t i = 0; found && i < count; i++) {
        void *address = dlsym(library, functions[i].name);
        memcpy(functions[i].pointer, &address, sizeof address);
        found = address != NULL;
    }
    return found || ERROR_FAIL(error, "cannot load a library: %s", dlerror());
}
