#include "core/shell/replays/deleting.h"

#include "core/scene/wait.h"
#include "core/store/store_job.h"

#include <stdlib.h>

struct flow {
    struct scene scene;
    struct replay_file *files;
    struct replay_deletion deletion;
    struct store_job *job;
};

static struct job *next_job(void *context)
{
    struct flow *flow = context;
    if (flow->job != NULL) {
        return NULL;
    }
    flow->job = replay_folder_delete(&flow->deletion);
    return store_job_job(flow->job);
}

static struct scene_change next(struct scene *scene)
{
    struct flow *flow = (struct flow *)scene;
    struct services *services = scene->services;
    const int wanted = (int)flow->deletion.count;
    if (flow->job == NULL && wanted > 1) {
        return scene_push(
            wait_new(services, (struct wait){_("Deleting"), next_job, .context = flow}));
    }
    next_job(flow); /* One alone is over before a dialog could be read. */
    struct error error;
    const bool done = store_job_end(flow->job, &error);
    const int deleted = (int)flow->deletion.deleted;
    flow->job = NULL;
    if (!done) {
        services_refuse(services, error.message);
    } else if (deleted < wanted) {
        services_notify(
            services, _("Deleted %d of %d. The rest had been renamed or removed, or are folders."),
            deleted, wanted);
    } else if (deleted > 1) {
        services_notify(services, P_("Deleted %d replay.", "Deleted %d replays.", deleted),
                        deleted);
    }
    return scene_pop();
}

static void destroy(struct scene *scene)
{
    struct flow *flow = (struct flow *)scene;
    struct error unheard;
    store_job_end(flow->job, &unheard);
    free(flow->files);
    free(flow);
}

struct scene *deleting_new(struct services *services, const struct replay_list *list)
{
    static const struct scene_type type = {
        .name = "deleting", .overlay = true, .next = next, .destroy = destroy};
    struct flow *flow = scene_new(&type, services, sizeof *flow);
    flow->files = replay_list_selected_files(list, &flow->deletion.count);
    flow->deletion.store = services->store;
    flow->deletion.files = flow->files;
    return &flow->scene;
}
