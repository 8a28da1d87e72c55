/* A data folder for one test, which keeps the warnings that its store gives. */
#ifndef TESTS_CORE_STORE_FOLDER_H
#define TESTS_CORE_STORE_FOLDER_H

#include "core/base/buffer.h"
#include "core/store/store.h"
#include "support/scratch.h"
#include "support/testing.h"

struct folder {
    struct scratch *scratch;
    struct store *store;
    struct buffer warnings; /* A line each, since the store was opened. */
};

/* With that text as its settings.ini, unless it is NULL. */
struct folder *folder_new(const char *settings);
void folder_free(struct folder *folder);

/* As restarting the arcade does. */
void folder_reopen(struct folder *folder);

#endif
