#include "core/shell/installing.h"

#include "core/base/memory.h"
#include "core/import/haul.h"
#include "core/os/path.h"
#include "core/scene/dialog.h"
#include "core/scene/share.h"
#include "core/scene/wait.h"

#include <stdlib.h>

struct installing {
    struct scene scene;
    const struct game *game;
    struct haul *haul;
    struct job *job;
    bool cancelled;
};

static bool read_more(struct job *job, void *context)
{
    struct haul *haul = context;
    const bool done = haul_step(haul);
    job_expect(job, haul->count);
    job_advance(job, haul->read);
    return done;
}

/* Of the drop's path it gives only the name, since the rest would mean nothing in a browser. */
static struct scene *refuse(struct services *services, const struct haul *haul)
{
    const char *name = path_name(haul->path);
    char *text =
        haul->failed
            ? memory_printf("%s: %s", name, error_cause(&haul->error, haul->path))
            : memory_printf(
                  _("%s: is a zip, with no PNG files, and not one of Ringside's backups.\n"
                    "Unzip it first, and then bring the folder or the file that was in it."),
                  name);
    struct scene *dialog = dialog_error(
        services, haul->failed ? _("This cannot be opened") : _("This is a zip"), text);
    free(text);
    return dialog;
}

static struct scene_change next(struct scene *scene)
{
    struct installing *installing = (struct installing *)scene;
    struct haul *haul = installing->haul;
    if (installing->job == NULL) {
        installing->job = job_spawn(read_more, haul, 1);
        return scene_push(
            wait_new(scene->services, (struct wait){_("Reading"), .job = installing->job,
                                                    .cancelled = &installing->cancelled}));
    }
    if (installing->cancelled) {
        return scene_pop();
    }
    if (haul->failed || (haul->zipped && haul->wanted == 0)) {
        return scene_replace(refuse(scene->services, haul));
    }
    installing->haul = NULL;
    return scene_replace(game_install(scene->services, installing->game, haul));
}

static void destroy(struct scene *scene)
{
    struct installing *installing = (struct installing *)scene;
    job_free(installing->job);
    haul_free(installing->haul);
    free(installing);
}

struct scene *installing_new(struct services *services, const struct game *game, struct haul *haul)
{
    static const struct scene_type type = {
        .name = "installing", .overlay = true, .next = next, .destroy = destroy};
    struct installing *installing = scene_new(&type, services, sizeof *installing);
    installing->game = game;
    installing->haul = haul;
    /* A browser's drop is in memory, and only until this frame ends. */
    while (share_is_offered(services) && haul_needs_path(haul)) {
        haul_step(haul);
    }
    return &installing->scene;
}
