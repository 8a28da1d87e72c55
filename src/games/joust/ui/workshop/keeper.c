#include "games/joust/ui/workshop/keeper.h"

#include "core/base/memory.h"
#include "core/os/file.h"
#include "games/joust/ui/parts/job.h"

#include <stdlib.h>

struct keeper {
    struct store *store;
    char *paths[DRAFT_HOME_COUNT];
    const char *kept; /* One of those, or NULL. */
    bool failed;

    struct job job; /* Which owns the rest while it runs. */
    struct buffer bytes;
    const char *written;
    struct error errors[DRAFT_HOME_COUNT];
};

struct keeper *keeper_new(struct store *store)
{
    struct keeper *keeper = memory_new(1, sizeof *keeper);
    keeper->store = store;
    for (enum draft_home home = 0; home < DRAFT_HOME_COUNT; home++) {
        keeper->paths[home] = draft_new_path(store, home);
    }
    return keeper;
}

void keeper_free(struct keeper *keeper)
{
    keeper_ready(keeper, true);
    for (enum draft_home home = 0; home < DRAFT_HOME_COUNT; home++) {
        free(keeper->paths[home]);
    }
    buffer_free(&keeper->bytes);
    free(keeper);
}

static void write_to_first_home(void *context)
{
    struct keeper *keeper = context;
    keeper->written = NULL;
    for (enum draft_home home = 0; home < DRAFT_HOME_COUNT && keeper->written == NULL; home++) {
        const char *path = keeper->paths[home];
        if (path != NULL && draft_write(path, home, &keeper->bytes, &keeper->errors[home])) {
            keeper->written = path;
        }
    }
}

/* An older copy that cannot be removed does no harm. */
static void replace_kept(struct keeper *keeper, const char *path)
{
    struct error ignored;
    if (keeper->kept != NULL && keeper->kept != path) {
        file_remove(keeper->kept, &ignored);
    }
    keeper->kept = path;
}

bool keeper_ready(struct keeper *keeper, bool wait)
{
    if (wait ? job_wait(&keeper->job) : job_collect(&keeper->job)) {
        const char *preferred = keeper->paths[DRAFT_DATA_FOLDER];
        if (preferred != NULL && keeper->written != preferred) {
            store_note_unwritable(keeper->store, &keeper->errors[DRAFT_DATA_FOLDER]);
        }
        keeper->failed = keeper->written == NULL;
        if (!keeper->failed) {
            replace_kept(keeper, keeper->written);
        }
    }
    return !job_running(&keeper->job);
}

void keeper_keep(struct keeper *keeper, const struct draft *draft)
{
    if (draft == NULL) {
        replace_kept(keeper, NULL);
        keeper->failed = false;
        return;
    }
    buffer_resize(&keeper->bytes, 0);
    draft_encode(draft, &keeper->bytes);
    job_start(&keeper->job, write_to_first_home, keeper);
}

const char *keeper_path(const struct keeper *keeper)
{
    return keeper->kept;
}

bool keeper_failed(const struct keeper *keeper)
{
    return keeper->failed;
}
