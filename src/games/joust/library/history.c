#include "games/joust/library/history.h"

#include "core/base/memory.h"

#include <stdlib.h>
#include <string.h>

static void change_free(struct change *change)
{
    buffer_free(&change->removed);
    buffer_free(&change->inserted);
}

static void forget(struct history *history, struct change *change)
{
    history->bytes -= change->removed.size + change->inserted.size;
    change_free(change);
    history->count--;
}

void history_free(struct history *history)
{
    for (size_t i = 0; i < history->count; i++) {
        change_free(&history->changes[i]);
    }
    free(history->changes);
    *history = (struct history){0};
}

static bool absorb(struct change *last, const struct change *next)
{
    const bool erasing = last->inserted.size == 0 && next->inserted.size == 0;
    if (next->removed.size == 0 && last->inserted.size > 0 &&
        next->at == last->at + last->inserted.size) {
        buffer_append(&last->inserted, next->inserted.data, next->inserted.size);
    } else if (erasing && next->at == last->at) {
        buffer_append(&last->removed, next->removed.data, next->removed.size);
    } else if (erasing && next->at + next->removed.size == last->at) {
        buffer_splice(&last->removed, 0, 0, next->removed.data, next->removed.size);
        last->at = next->at;
    } else {
        return false;
    }
    return true;
}

void history_add(struct history *history, struct change change, bool join)
{
    while (history->count > history->done) {
        forget(history, &history->changes[history->count - 1]);
    }
    history->bytes += change.removed.size + change.inserted.size;
    if (join && history->count > 0 && absorb(&history->changes[history->count - 1], &change)) {
        change_free(&change);
        return;
    }
    history->changes =
        memory_grow(history->changes, &history->capacity, history->count + 1, sizeof change);
    history->changes[history->count++] = change;
    while (history->bytes > HISTORY_MAX_BYTES && history->count > 1) {
        forget(history, &history->changes[0]);
        memmove(history->changes, history->changes + 1, history->count * sizeof change);
    }
    history->done = history->count;
}

const struct change *history_undo(struct history *history)
{
    return history->done > 0 ? &history->changes[--history->done] : NULL;
}

const struct change *history_redo(struct history *history)
{
    return history->done < history->count ? &history->changes[history->done++] : NULL;
}
