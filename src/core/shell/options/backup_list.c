#include "core/shell/options/backup_list.h"

#include "core/os/clock.h"
#include "core/os/path.h"
#include "core/shell/options/restoring.h"
#include "core/store/backup/shelf.h"

#include <stdlib.h>

enum { DIALOG_WIDTH = 72 }; /* In characters. */
enum { KIB = 1024 };

struct backup_list {
    struct scene scene;
    struct shelf_list backups;
    char *shelf; /* NULL if there is none. */
    int selected;
};

static void add_backup(struct ui *ui, const struct shelf_entry *backup)
{
    char date[sizeof "2026-12-31 18:30"];
    clock_format_date(backup->modified / CLOCK_SECOND, date, sizeof date);
    ui_column(ui, (struct ui_box){.grow = 1, .centred = true, .tight = true});
    ui_text(ui, (struct ui_look){.cut = true}, path_name(backup->path));
    /* Translators: a date and a size. */
    ui_text(
        ui, UI_DIM,
        ui_format(ui, _("%s, %llu KiB"), date, (unsigned long long)(backup->size + KIB - 1) / KIB));
    ui_end(ui);
}

static const char *where_it_looked(const struct backup_list *list, struct ui *ui)
{
    const bool any = list->backups.count > 0;
    if (list->shelf == NULL) {
        return any ? _("These are in your Downloads.") : _("There is no backup in your Downloads.");
    }
    return ui_format(ui,
                     any ? _("These are in your Downloads, or in %s")
                         : _("There is no backup in your Downloads, or in %s"),
                     list->shelf);
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct backup_list *list = (struct backup_list *)scene;
    const struct ui_look about = {THEME_DIM, .align = TEXT_ALIGN_CENTRE};
    ui_modal(ui, (struct ui_dialog){.title = _("Restore"), .width = ui_cells(ui, DIALOG_WIDTH)});
    const struct ui_rows rows =
        ui_list(ui, (struct ui_list){.box = {.id = "backups"}, .count = (int)list->backups.count},
                &list->selected);
    for (int i = rows.first; i < rows.end; i++) {
        ui_list_row(ui, i);
        add_backup(ui, &list->backups.entries[i]);
        ui_end(ui);
    }
    ui_end(ui);
    ui_text(ui, about, where_it_looked(list, ui));
    ui_text(ui, about, _("One from anywhere else can be dropped on the window."));
    if (list->backups.count > 0 && rows.chosen) {
        return scene_push(
            restoring_new(scene->services, list->backups.entries[list->selected].path));
    }
    const bool done = list->backups.count == 0 &&
                      ui_button_with(ui, (struct ui_button){"ok", _("OK"), .primary = true});
    return ui_back(ui) || done ? scene_pop() : scene_stay();
}

static void destroy(struct scene *scene)
{
    struct backup_list *list = (struct backup_list *)scene;
    shelf_list_free(&list->backups);
    free(list->shelf);
    free(list);
}

static const struct scene_type backup_list_type = {
    .name = "backup list",
    .overlay = true,
    .frame = frame,
    .destroy = destroy,
};

struct scene *backup_list_new(struct services *services)
{
    struct backup_list *list = scene_new(&backup_list_type, services, sizeof *list);
    list->scene.still = true;
    list->backups = shelf_list(services->store);
    list->shelf = shelf_folder(services->store);
    return &list->scene;
}
