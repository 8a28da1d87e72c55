#include "games/joust/library/autosave.h"

#include "core/base/memory.h"
#include "core/job/job.h"

#include <stdlib.h>

struct autosave {
    struct store *store;
    char *paths[DRAFT_HOME_COUNT];
    const char *kept; /* One of those, or NULL. */
    bool failed;

    struct job *job; /* NULL between writes. It owns the rest while it runs. */
    struct buffer bytes;
    const char *written;
    struct error errors[DRAFT_HOME_COUNT];
};

struct autosave *autosave_new(struct store *store)
{
    struct autosave *autosave = memory_new(1, sizeof *autosave);
    autosave->store = store;
    for (enum draft_home home = 0; home < DRAFT_HOME_COUNT; home++) {
        autosave->paths[home] = draft_new_path(store, home);
    }
    return autosave;
}

void autosave_free(struct autosave *autosave)
{
    autosave_ready(autosave, true);
    for (enum draft_home home = 0; home < DRAFT_HOME_COUNT; home++) {
        free(autosave->paths[home]);
    }
    buffer_free(&autosave->bytes);
    free(autosave);
}

bool autosave_take_over(struct autosave *autosave, const struct draft_entry *entry)
{
    const char *own = autosave->paths[entry->home];
    const bool moved = draft_move(autosave->store, entry->path, own);
    autosave->kept = moved ? own : NULL;
    return moved;
}

static bool write_to_first_home(struct job *job, void *context)
{
    struct autosave *autosave = context;
    (void)job;
    autosave->written = NULL;
    for (enum draft_home home = 0; home < DRAFT_HOME_COUNT && autosave->written == NULL; home++) {
        const char *path = autosave->paths[home];
        if (path != NULL && draft_write(path, home, &autosave->bytes, &autosave->errors[home])) {
            autosave->written = path;
        }
    }
    return true;
}

/* An older copy that cannot be removed does no harm. */
static void replace_kept(struct autosave *autosave, const char *path)
{
    struct error ignored;
    if (autosave->kept != NULL && autosave->kept != path) {
        draft_remove(autosave->store, autosave->kept, &ignored);
    }
    autosave->kept = path;
}

bool autosave_ready(struct autosave *autosave, bool wait)
{
    if (autosave->job != NULL && (wait ? job_join(autosave->job) : job_is_done(autosave->job))) {
        job_free(autosave->job);
        autosave->job = NULL;
        const char *preferred = autosave->paths[DRAFT_DATA_FOLDER];
        if (preferred != NULL && autosave->written != preferred) {
            store_note_unwritable(autosave->store, &autosave->errors[DRAFT_DATA_FOLDER]);
        }
        autosave->failed = autosave->written == NULL;
        if (!autosave->failed) {
            replace_kept(autosave, autosave->written);
        }
    }
    return autosave->job == NULL;
}

void autosave_write(struct autosave *autosave, const struct draft *draft)
{
    if (draft == NULL) {
        replace_kept(autosave, NULL);
        autosave->failed = false;
        return;
    }
    buffer_resize(&autosave->bytes, 0);
    draft_encode(draft, &autosave->bytes);
    autosave->job = job_spawn(write_to_first_home, autosave, 1);
}

const char *autosave_path(const struct autosave *autosave)
{
    return autosave->kept;
}

bool autosave_failed(const struct autosave *autosave)
{
    return autosave->failed;
}
