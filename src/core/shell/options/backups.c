#include "core/shell/options/backups.h"

#include "core/base/memory.h"
#include "core/game/game.h"
#include "core/os/clock.h"
#include "core/os/file.h"
#include "core/os/path.h"
#include "core/scene/dialog.h"
#include "core/scene/share.h"
#include "core/shell/options/busy.h"
#include "core/store/backup/gather.h"
#include "core/store/backup/restore.h"
#include "core/store/backup/shelf.h"
#include "core/store/controls.h"

#include <stdlib.h>

enum stage { STAGE_ASK, STAGE_ANNOUNCE, STAGE_WORK, STAGE_DONE };
enum answer { ANSWER_CANCEL, ANSWER_RESTORE };

struct flow {
    struct scene scene;
    enum stage stage;
    int answer;
    /* For restoring: */
    struct backup backup;
    struct restore_report report;
    bool restored;
};

static void destroy(struct scene *scene)
{
    backup_free(&((struct flow *)scene)->backup);
    free(scene);
}

static struct flow *flow_new(struct services *services, const struct scene_type *type,
                             enum stage stage)
{
    struct flow *flow = memory_new(1, sizeof *flow);
    *flow = (struct flow){.scene = {.type = type, .services = services}, .stage = stage};
    return flow;
}

/* Shows the text, which it frees, or else the error. */
static struct scene_change tell(struct flow *flow, bool succeeded, const char *title,
                                struct buffer *text, const struct error *error)
{
    struct services *services = flow->scene.services;
    struct scene *dialog = succeeded ? dialog_tell(services, title, text->data)
                                     : dialog_error(services, title, error->message);
    buffer_free(text);
    flow->stage = STAGE_DONE;
    return scene_push(dialog);
}

/* Appends what there is to say. In a browser the shelf is only on the way to the download. */
static bool save(struct services *services, struct buffer *text, struct error *error)
{
    struct gathered gathered;
    char *path = gather_store(services->store, &gathered, error)
                     ? shelf_add(services->store, &gathered.zip, error)
                     : NULL;
    const bool saved = path != NULL;
    if (saved && share_file(services, path)) {
        struct error ignored;
        file_remove(path, &ignored);
        buffer_printf(text, _("%s is in your downloads."), path_name(path));
    } else if (saved) {
        char *folder = path_folder(path);
        buffer_printf(text, _("%s is in\n%s"), path_name(path), folder);
        free(folder);
    }
    if (saved && gathered.notes.size > 0) {
        buffer_printf(text, "\n\n%.*s", (int)gathered.notes.size - 1, gathered.notes.data);
    }
    gather_free(&gathered);
    free(path);
    return saved;
}

void backups_save(struct services *services)
{
    struct buffer text = {0};
    struct error error;
    if (save(services, &text, &error)) {
        services_notify(services, "%s", text.data);
    } else {
        services_notify(services, _("No backup was made: %s"), error.message);
    }
    buffer_free(&text);
}

static struct scene_change next_in_saving(struct scene *scene)
{
    struct flow *flow = (struct flow *)scene;
    if (flow->stage == STAGE_ANNOUNCE) {
        flow->stage = STAGE_WORK;
        return scene_push(busy_new(scene->services, _("Backing up")));
    }
    if (flow->stage == STAGE_DONE) {
        return scene_pop();
    }
    struct buffer text = {0};
    struct error error;
    const bool saved = save(scene->services, &text, &error);
    if (saved && share_is_offered(scene->services)) {
        scene->services->notice_ticks = 0; /* The dialog says as much. */
    }
    return tell(flow, saved, saved ? _("Backed up") : _("No backup was made"), &text, &error);
}

static const struct scene_type saving_type = {
    .name = "backing up",
    .overlay = true,
    .next = next_in_saving,
    .destroy = destroy,
};

struct scene *backups_save_new(struct services *services)
{
    return &flow_new(services, &saving_type, STAGE_ANNOUNCE)->scene;
}

bool backups_is_backup(const char *path)
{
    return backup_is_one(path);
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
        return tell(flow, true, _("Nothing to restore"), &text, NULL);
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
    flow->stage = STAGE_ANNOUNCE;
    return scene_push(dialog);
}

/* A pack that is installed where it already is only joins the art. */
static void take_up_pack(struct services *services, const char *path)
{
    for (size_t i = 0; i < services->games->count; i++) {
        const struct game *game = services->games->items[i];
        struct buffer unread = {0};
        struct error error;
        if (game->installer != NULL && game->installer->recognises(path) &&
            !game_install(services, game, path, &unread, &error)) {
            store_warn(services->store, "%s", error.message);
        }
        buffer_free(&unread);
    }
}

static void take_up_packs(struct services *services)
{
    char *packs = store_path(services->store, "packs");
    struct file_list list;
    struct error none_listed;
    file_list(packs, &list, &none_listed);
    for (size_t i = 0; i < list.count; i++) {
        char *path = path_join(packs, list.names[i]);
        if (file_inspect(path).kind == FILE_FOLDER) {
            take_up_pack(services, path);
        }
        free(path);
    }
    file_list_free(&list);
    free(packs);
}

static struct scene_change restore(struct flow *flow)
{
    struct services *services = flow->scene.services;
    struct buffer text = {0};
    struct error error;
    const int was_fullscreen = settings_get(services->store, &settings_fullscreen);
    flow->restored = restore_apply(services->store, &flow->backup, &flow->report, &error);
    controls_reload(services->store, services->desktop, services->devices);
    take_up_packs(services);
    if (settings_get(services->store, &settings_fullscreen) != was_fullscreen) {
        services->fullscreen = !was_fullscreen;
    }
    buffer_printf(&text, "%s", _("Everything in the backup is here."));
    if (flow->report.replaced > 0) {
        char *path = store_path(services->store, flow->report.kept_in);
        buffer_printf(&text, "\n\n");
        buffer_printf(&text, _("What it replaced is kept in\n%s"),
                      share_is_offered(services) ? flow->report.kept_in : path);
        free(path);
    }
    return tell(flow, flow->restored, flow->restored ? _("Restored") : _("The restore failed"),
                &text, &error);
}

static struct scene_change next_in_restoring(struct scene *scene)
{
    struct flow *flow = (struct flow *)scene;
    if (flow->stage == STAGE_ASK) {
        return ask(flow);
    }
    if (flow->stage == STAGE_ANNOUNCE && flow->answer == ANSWER_RESTORE) {
        flow->stage = STAGE_WORK;
        return scene_push(busy_new(scene->services, _("Restoring")));
    }
    if (flow->stage == STAGE_WORK) {
        return restore(flow);
    }
    /* A screen that stayed open would know the players by their old numbers. */
    return flow->restored ? scene_home() : scene_pop();
}

static const struct scene_type restoring_type = {
    .name = "restoring",
    .overlay = true,
    .next = next_in_restoring,
    .destroy = destroy,
};

struct scene *backups_restore_new(struct services *services, const char *path, struct error *error)
{
    struct flow *flow = flow_new(services, &restoring_type, STAGE_ASK);
    if (backup_read(path, &flow->backup, error) &&
        restore_preview(services->store, &flow->backup, &flow->report, error)) {
        return &flow->scene;
    }
    destroy(&flow->scene);
    return NULL;
}
