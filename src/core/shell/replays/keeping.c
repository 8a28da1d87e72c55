#include "core/shell/replays/keeping.h"

#include "core/base/ascii.h"
#include "core/base/memory.h"
#include "core/game/game.h"
#include "core/os/path.h"
#include "core/scene/dialog.h"
#include "core/scene/wait.h"
#include "core/store/store_job.h"

#include <stdlib.h>

#define REPLAY_FOLDER "replays"
#define REPLAY_EXTENSION ".replay"

struct keeping {
    struct scene scene;
    struct store_job *job; /* It owns the rest while it runs. */
    struct import import;
    size_t verified;
    size_t added;
    struct error error;
};

/* It also gives the name the extension without which no list would show it. */
static bool prepare_replay(const struct services *services, struct import_file *file,
                           struct error *error)
{
    struct replay replay;
    bool good = replay_decode(buffer_text(&file->bytes), file->bytes.size, &replay, error);
    if (good) {
        const struct game *game = game_of_replay(services->games, &replay, error);
        good = game != NULL && game_verify(game, &replay, NULL, error);
        replay_free(&replay);
    }
    if (!good) {
        error_prefix(error, file->name);
    } else if (!ascii_equal_fold(path_extension(file->name), REPLAY_EXTENSION)) {
        char *name = memory_printf("%s" REPLAY_EXTENSION, file->name);
        free(file->name);
        file->name = name;
    }
    return good;
}

static bool keep_next(struct job *job, void *context)
{
    struct keeping *keeping = context;
    const struct services *services = keeping->scene.services;
    struct import *import = &keeping->import;
    if (keeping->verified == import->count) {
        keeping->added = import_add(services->store, REPLAY_FOLDER, import, IMPORT_ANY_NAME);
        return true;
    }
    const bool good = prepare_replay(services, &import->files[keeping->verified], &keeping->error);
    keeping->verified += good;
    job_expect(job, import->count);
    job_advance(job, keeping->verified);
    return !good;
}

static struct job *next_job(void *context)
{
    struct keeping *keeping = context;
    if (keeping->job != NULL) {
        return NULL;
    }
    store_begin(keeping->scene.services->store);
    keeping->job = store_job_start(keeping->scene.services->store, keep_next, keeping);
    return store_job_job(keeping->job);
}

static bool end(struct keeping *keeping)
{
    const bool saved = store_job_end(keeping->job, &keeping->error);
    keeping->job = NULL;
    return saved && keeping->verified == keeping->import.count;
}

static struct scene_change next(struct scene *scene)
{
    struct keeping *keeping = (struct keeping *)scene;
    struct services *services = scene->services;
    if (keeping->job == NULL) {
        return scene_push(
            wait_new(services, (struct wait){_("Adding replays"), next_job, .context = keeping}));
    }
    if (!end(keeping)) {
        return scene_replace(
            dialog_error(services, _("This folder cannot be opened"), keeping->error.message));
    }
    const size_t count = keeping->import.count;
    const size_t added = keeping->added;
    char *text =
        added == count
            ? memory_printf(
                  P_("%zu replay is now in Replays.", "All %zu are now in Replays.", added), added)
            : memory_printf(P_("%zu replay is now in Replays, which had %zu of them already.",
                               "All %zu are now in Replays, which had %zu of them already.", count),
                            count, count - added);
    struct scene *dialog = dialog_tell(services, _("Replays added"), text);
    free(text);
    return scene_replace(dialog);
}

static void destroy(struct scene *scene)
{
    struct keeping *keeping = (struct keeping *)scene;
    end(keeping);
    import_free(&keeping->import);
    free(keeping);
}

struct scene *keeping_new(struct services *services, struct import *import)
{
    static const struct scene_type type = {
        .name = "keeping", .overlay = true, .next = next, .destroy = destroy};
    struct keeping *keeping = scene_new(&type, services, sizeof *keeping);
    keeping->import = *import;
    *import = (struct import){0};
    return &keeping->scene;
}

char *keeping_one(struct services *services, struct import *import, struct error *error)
{
    struct keeping *keeping = (struct keeping *)keeping_new(services, import);
    char *path = NULL;
    next_job(keeping);
    if (end(keeping)) {
        char *name = memory_printf(REPLAY_FOLDER "/%s", keeping->import.files[0].name);
        services_notify(services, "%s",
                        keeping->added > 0 ? _("This replay is now in Replays")
                                           : _("This replay is already in Replays"));
        path = store_path(services->store, name);
        free(name);
    } else {
        *error = keeping->error;
    }
    destroy(&keeping->scene);
    return path;
}
