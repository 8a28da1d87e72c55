#include "core/shell/options/restoring.h"

#include "core/base/memory.h"
#include "core/game/game.h"
#include "core/os/clock.h"
#include "core/os/file.h"
#include "core/os/path.h"
#include "core/scene/dialog.h"
#include "core/scene/share.h"
#include "core/scene/wait.h"
#include "core/store/backup/restore.h"
#include "core/store/controls.h"

#include <stdlib.h>

enum stage { STAGE_NEW, STAGE_CHECKING, STAGE_ASKING, STAGE_RESTORING, STAGE_TELLING };
enum answer { ANSWER_CANCEL, ANSWER_RESTORE };

struct flow {
    struct scene scene;
    enum stage stage;
    int answer;
    char *name; /* Of the file. */
    struct backup_reading reading;
    struct job *unpacking;
    struct backup backup;
    struct restoring *restoring;
    struct restore_report report;
    bool restored;
    int was_fullscreen;
    struct error error;
};

static struct scene *refusal(struct services *services, const char *name, const char *cause)
{
    char *text = memory_printf("%s: %s", name, cause);
    struct scene *dialog = dialog_error(services, _("This backup cannot be restored"), text);
    free(text);
    return dialog;
}

/* Unpacking, and then a preview. */
static struct job *next_job_of_check(void *context)
{
    struct flow *flow = context;
    if (flow->unpacking == NULL) {
        flow->unpacking = job_spawn(backup_unpack, &flow->reading, 1);
        return flow->unpacking;
    }
    if (flow->restoring == NULL && backup_take(&flow->reading, &flow->backup, &flow->error)) {
        flow->restoring = restore_new(flow->scene.services->store, &flow->backup, RESTORE_PREVIEW);
    }
    return flow->restoring != NULL ? restore_next(flow->restoring) : NULL;
}

static struct job *next_job_of_restore(void *restoring)
{
    return restore_next(restoring);
}

static bool end_restoring(struct flow *flow)
{
    const bool done =
        flow->restoring != NULL && restore_end(flow->restoring, &flow->report, &flow->error);
    flow->restoring = NULL;
    return done;
}

/* It frees the text. */
static struct scene_change tell(struct flow *flow, const char *title, struct buffer *text)
{
    struct scene *dialog = dialog_tell(flow->scene.services, title, text->data);
    buffer_free(text);
    return scene_push(dialog);
}

static struct scene_change ask(struct flow *flow)
{
    const struct dialog_choice choices[] = {{ANSWER_CANCEL, "cancel", .label = _("Cancel")},
                                            {ANSWER_RESTORE, "restore", .label = _("Restore")}};
    const struct restore_report *report = &flow->report;
    char date[sizeof "2026-12-31 18:30"];
    clock_format_date(flow->backup.date, date, sizeof date);
    struct buffer text = {0};
    buffer_printf(&text, _("It was made on %s."), date);
    if (report->added + report->replaced == 0) {
        buffer_printf(&text, "\n\n%s", _("Everything in it is here already."));
        return tell(flow, _("Nothing to restore"), &text);
    }
    const unsigned long added = (unsigned long)report->added;
    const unsigned long replaced = (unsigned long)report->replaced;
    buffer_printf(&text, "\n\n");
    buffer_printf(&text, P_("It adds %lu file.", "It adds %lu files.", added), added);
    buffer_printf(&text, "\n");
    if (replaced > 0) {
        buffer_printf(
            &text,
            P_("It replaces %lu file of yours.", "It replaces %lu files of yours.", replaced),
            replaced);
        buffer_printf(
            &text, "\n\n%s",
            _("Settings and players are replaced, not merged. Whatever it replaces is kept, "
              "and your other files stay."));
    } else {
        buffer_printf(&text, "%s", _("It replaces none of yours."));
    }
    struct scene *dialog = dialog_open(flow->scene.services, _("Restore this backup?"), text.data,
                                       choices, COUNT_OF(choices), &flow->answer);
    buffer_free(&text);
    return scene_push(dialog);
}

static struct scene_change restore(struct flow *flow)
{
    struct services *services = flow->scene.services;
    flow->was_fullscreen = settings_get(services->store, &settings_fullscreen);
    flow->restoring = restore_new(services->store, &flow->backup, RESTORE_APPLY);
    return scene_push(wait_new(
        services, (struct wait){_("Restoring"), next_job_of_restore, .context = flow->restoring}));
}

/* One that failed half way has changed things too. */
static struct scene_change take_up_restore(struct flow *flow)
{
    struct services *services = flow->scene.services;
    flow->restored = end_restoring(flow);
    controls_reload(services->store, services->desktop, services->devices);
    game_reload_art(services);
    if (settings_get(services->store, &settings_fullscreen) != flow->was_fullscreen) {
        services->fullscreen = !flow->was_fullscreen;
    }
    if (!flow->restored) {
        return scene_push(dialog_error(services, _("The restore failed"), flow->error.message));
    }
    struct buffer text = {0};
    buffer_printf(&text, "%s", _("Everything in the backup is here."));
    if (flow->report.replaced > 0) {
        char *path = store_path(services->store, flow->report.kept_in);
        buffer_printf(&text, "\n\n");
        buffer_printf(&text, _("What it replaced is kept in\n%s"),
                      share_is_offered(services) ? flow->report.kept_in : path);
        free(path);
    }
    return tell(flow, _("Restored"), &text);
}

static struct scene_change next(struct scene *scene)
{
    struct flow *flow = (struct flow *)scene;
    struct services *services = scene->services;
    switch (flow->stage++) {
    case STAGE_NEW:
        return scene_push(wait_new(
            services, (struct wait){_("Checking the backup"), next_job_of_check, .context = flow}));
    case STAGE_CHECKING:
        return end_restoring(flow)
                   ? ask(flow)
                   : scene_replace(refusal(services, flow->name, flow->error.message));
    case STAGE_ASKING:
        return flow->answer == ANSWER_RESTORE ? restore(flow) : scene_pop();
    case STAGE_RESTORING:
        return take_up_restore(flow);
    default:
        /* A screen that stayed open would know the players by their old numbers. */
        return flow->restored ? scene_home() : scene_pop();
    }
}

/* Quitting waits for a restore that has been agreed to. */
static void destroy(struct scene *scene)
{
    struct flow *flow = (struct flow *)scene;
    job_free(flow->unpacking);
    end_restoring(flow);
    backup_free(&flow->backup);
    backup_reading_free(&flow->reading);
    free(flow->name);
    free(flow);
}

static const struct scene_type restoring_type = {
    .name = "restoring",
    .overlay = true,
    .next = next,
    .destroy = destroy,
};

struct scene *restoring_new(struct services *services, const char *path)
{
    struct backup_reading reading;
    struct error error;
    if (!backup_load(path, &reading, &error)) {
        return refusal(services, path_name(path), error_cause(&error, path));
    }
    struct flow *flow = scene_new(&restoring_type, services, sizeof *flow);
    flow->name = memory_string(path_name(path));
    flow->reading = reading;
    return &flow->scene;
}
