/* The user's data folder. Trouble with it never stops the arcade: it becomes a warning, and a
 * folder that cannot be written is mentioned only once. */
#ifndef CORE_STORE_STORE_H
#define CORE_STORE_STORE_H

#include "core/base/error.h"

struct ini_file;

struct store {
    char *folder; /* NULL if the system offers none. */
    void (*warn)(void *context, const char *message);
    void *warn_context;
    bool said_unwritable;
    struct ini_file *settings;
    struct ini_file *records;
    struct ini_file *players;
    struct ini_file *tournaments;
};

/* Makes the folder, which may be NULL, and loads what it holds. */
struct store *store_open(const char *folder, void (*warn)(void *context, const char *message),
                         void *warn_context);
void store_close(struct store *store);

/* The path of something in the folder, for the caller to free, or NULL if there is no folder. */
char *store_path(const struct store *store, const char *name);

/* Writes a file atomically, making its folder first. If that fails, the user is told the first time
 * only; `error` is for a caller who must say so every time, as for an explicit Save. */
bool store_write(struct store *store, const char *name, const void *bytes, size_t size,
                 struct error *error);

void store_warn(const struct store *store, const char *format, ...) PRINTF_LIKE(2, 3);

/* Tells the user that the folder cannot be written, unless they know. */
void store_note_unwritable(struct store *store, const struct error *cause);

#endif
