#include "core/store/backup/libzip.h"

#include "core/os/library.h"

struct libzip libzip;

#ifdef LIBZIP_FILE

#define WANTED(name) {"zip_" #name, &libzip.name},

bool libzip_load(struct error *error)
{
    static const struct library_function functions[] = {LIBZIP_FUNCTIONS(WANTED)};
    static bool loaded;
    loaded = loaded || library_load(LIBZIP_FILE, functions, COUNT_OF(functions), error);
    return loaded;
}

#else

#define LINKED(name) zip_##name,

bool libzip_load(struct error *error)
{
    (void)error;
    libzip = (struct libzip){LIBZIP_FUNCTIONS(LINKED)};
    return true;
}

#endif
