/* The changes made to a text, for undo and redo. A zeroed history is empty. */
#ifndef GAMES_JOUST_LIBRARY_HISTORY_H
#define GAMES_JOUST_LIBRARY_HISTORY_H

#include "core/base/buffer.h"

/* The oldest changes are forgotten once all of them together hold more text than this. */
enum { HISTORY_MAX_BYTES = 64 * 1024 * 1024 };

struct change {
    size_t at;
    struct buffer removed;
    struct buffer inserted;
    size_t cursor; /* These two are as they were before it. */
    size_t anchor;
};

struct history {
    struct change *changes;
    size_t count;
    size_t capacity;
    size_t done; /* The changes from here on have been undone. */
    size_t bytes;
};

void history_free(struct history *history);

/* Takes over the change's buffers, and forgets whatever had been undone. With `join`, a change that
 * carries on typing or erasing where the last one stopped becomes a part of it. */
void history_add(struct history *history, struct change change, bool join);

/* The change to take back, or to make again, or NULL if there is none. */
const struct change *history_undo(struct history *history);
const struct change *history_redo(struct history *history);

#endif
