#include "core/scene/wait.h"

enum { COLUMNS = 36 };

struct waiting {
    struct scene scene;
    struct wait wait;
    struct job *job;
    struct job_progress progress; /* Of the last job that told any, so that it never goes back. */
};

static struct scene_change update(struct scene *scene, const struct input *input)
{
    (void)input;
    struct waiting *waiting = (struct waiting *)scene;
    if (waiting->job == NULL) {
        return scene_pop();
    }
    const bool done = job_is_done(waiting->job);
    const struct job_progress progress = job_progress(waiting->job);
    if (progress.total > 0) {
        waiting->progress = progress;
    }
    if (done) {
        waiting->job =
            waiting->wait.next != NULL ? waiting->wait.next(waiting->wait.context) : NULL;
    }
    return waiting->job != NULL ? scene_stay() : scene_pop();
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    const struct waiting *waiting = (const struct waiting *)scene;
    const struct job_progress progress = waiting->progress;
    ui_modal(ui, (struct ui_dialog){.title = waiting->wait.title, .width = ui_cells(ui, COLUMNS)});
    ui_progress(ui, (int64_t)progress.done, (int64_t)progress.total, THEME_GOLD);
    if (waiting->wait.cancelled != NULL && ui_action(ui, "back", ACTION_BACK, _("Cancel"))) {
        *waiting->wait.cancelled = true;
        return scene_pop();
    }
    return scene_stay();
}

static const struct scene_type wait_type = {
    .name = "wait",
    .overlay = true,
    .busy = true,
    .frame = frame,
    .update = update,
    .destroy = scene_free,
};

struct scene *wait_new(struct services *services, struct wait wait)
{
    struct waiting *waiting = scene_new(&wait_type, services, sizeof *waiting);
    waiting->scene.keeps_awake = true;
    waiting->wait = wait;
    waiting->job = wait.next != NULL ? wait.next(wait.context) : wait.job;
    return &waiting->scene;
}
