#include "core/shell/options/backing_up.h"

#include "core/os/file.h"
#include "core/os/path.h"
#include "core/scene/dialog.h"
#include "core/scene/share.h"
#include "core/scene/wait.h"
#include "core/store/backup/gather.h"
#include "core/store/backup/shelf.h"

#include <stdlib.h>

struct flow {
    struct scene scene;
    enum backing_up_ending ending;
    bool begun;
    bool cancelled;
    struct gathering *gathering;
    struct job *shelving; /* It owns the rest while it runs. */
    struct gathered gathered;
    char *path; /* NULL unless it is on the shelf. */
    struct error error;
};

static bool shelve(struct job *job, void *context)
{
    (void)job;
    struct flow *flow = context;
    flow->path = shelf_add(flow->scene.services->store, &flow->gathered.zip, &flow->error);
    return true;
}

static struct job *next_job(void *context)
{
    struct flow *flow = context;
    if (flow->gathering == NULL) {
        return NULL;
    }
    struct job *job = gather_next(flow->gathering);
    if (job != NULL) {
        return job;
    }
    const bool gathered = gather_end(flow->gathering, &flow->gathered, &flow->error);
    flow->gathering = NULL;
    flow->shelving = gathered ? job_spawn(shelve, flow, 1) : NULL;
    return flow->shelving;
}

static void stop(struct flow *flow)
{
    if (flow->gathering != NULL) {
        gather_end(flow->gathering, &flow->gathered, &flow->error);
    }
    job_free(flow->shelving);
    flow->gathering = NULL;
    flow->shelving = NULL;
}

/* Appends what there is to say. In a browser the shelf is only on the way to the download. */
static void hand_over(const struct flow *flow, struct buffer *text)
{
    struct services *services = flow->scene.services;
    const struct buffer *notes = &flow->gathered.notes;
    if (share_file(services, flow->path)) {
        struct error ignored;
        file_remove(flow->path, &ignored);
        services->notice_ticks = 0; /* The text says as much. */
        buffer_printf(text, _("%s is in your downloads."), path_name(flow->path));
    } else {
        char *folder = path_folder(flow->path);
        buffer_printf(text, _("%s is in\n%s"), path_name(flow->path), folder);
        free(folder);
    }
    if (notes->size > 0) {
        buffer_printf(text, "\n\n%.*s", (int)notes->size - 1, notes->data);
    }
}

static struct scene_change tell_of_backup(const struct flow *flow)
{
    struct services *services = flow->scene.services;
    struct scene_change change = scene_pop();
    struct buffer text = {0};
    hand_over(flow, &text);
    if (flow->ending == BACKING_UP_DIALOG) {
        change = scene_replace(dialog_tell(services, _("Backed up"), text.data));
    } else {
        services_notify(services, "%s", text.data);
    }
    buffer_free(&text);
    return change;
}

static struct scene_change next(struct scene *scene)
{
    struct flow *flow = (struct flow *)scene;
    struct services *services = scene->services;
    if (!flow->begun) {
        flow->begun = true;
        return scene_push(wait_new(services, (struct wait){_("Backing up"), next_job, flow,
                                                           .cancelled = &flow->cancelled}));
    }
    stop(flow);
    if (flow->path != NULL) {
        return tell_of_backup(flow);
    }
    if (flow->cancelled) {
        return scene_pop();
    }
    if (flow->ending == BACKING_UP_DIALOG) {
        return scene_replace(dialog_error(services, _("No backup was made"), flow->error.message));
    }
    services_notify(services, _("No backup was made: %s"), flow->error.message);
    return scene_pop();
}

static void destroy(struct scene *scene)
{
    struct flow *flow = (struct flow *)scene;
    stop(flow);
    gather_free(&flow->gathered);
    free(flow->path);
    free(flow);
}

static const struct scene_type backing_up_type = {
    .name = "backing up",
    .overlay = true,
    .next = next,
    .destroy = destroy,
};

struct scene *backing_up_new(struct services *services, enum backing_up_ending ending)
{
    struct flow *flow = scene_new(&backing_up_type, services, sizeof *flow);
    flow->ending = ending;
    flow->gathering = gather_new(services->store);
    return &flow->scene;
}
