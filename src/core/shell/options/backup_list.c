#include "core/shell/options/backup_list.h"

#include "core/base/memory.h"
#include "core/os/clock.h"
#include "core/os/path.h"
#include "core/scene/dialog.h"
#include "core/scene/menu.h"
#include "core/shell/options/backups.h"
#include "core/store/backup/shelf.h"
#include "core/ui/theme.h"

#include <inttypes.h>
#include <stdlib.h>

enum { WIDTH = 480, ROW_HEIGHT = 18, MOST_ROWS = 10, MOST_ABOUT_LINES = 6, KIB = 1024 };
enum { DETAILS_WIDTH = (int)sizeof "  2026-12-31 18:30  123456 KiB" * FONT_SMALL_WIDTH };

static const struct text_style about_style = {.colour = THEME_DIM, .align = TEXT_ALIGN_CENTRE};

/* A row for each backup, and then Back. */
struct backup_list {
    struct scene scene;
    struct shelf_list backups;
    char *about;
    int about_height;
    struct rect window;
    struct menu menu;
};

/* NULL for the last row. */
static const struct shelf_entry *backup_at(const struct backup_list *list, int row)
{
    return (size_t)row < list->backups.count ? &list->backups.entries[row] : NULL;
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct backup_list *list = (struct backup_list *)scene;
    const struct menu_event event = menu_update(&list->menu, input, scene->services);
    const struct shelf_entry *backup = backup_at(list, list->menu.focus);
    if (event.back || (event.chosen && backup == NULL)) {
        return scene_pop();
    }
    if (!event.chosen) {
        return scene_stay();
    }
    struct error error;
    struct scene *restoring = backups_restore_new(scene->services, backup->path, &error);
    if (restoring != NULL) {
        return scene_replace(restoring);
    }
    char *cause =
        memory_printf("%s: %s", path_name(backup->path), error_cause(&error, backup->path));
    struct scene *dialog = dialog_error(scene->services, "This backup cannot be restored", cause);
    free(cause);
    return scene_push(dialog);
}

static void draw_backup(const struct menu *menu, struct canvas *canvas, int row,
                        const struct shelf_entry *backup)
{
    struct menu names = *menu;
    names.area.w -= DETAILS_WIDTH;
    menu_draw_row(&names, canvas, row, path_name(backup->path), NULL);

    char date[sizeof "2026-12-31 18:30"];
    clock_format_date(backup->modified / CLOCK_SECOND, date, sizeof date);
    const struct rect area = menu_row_rect(menu, row);
    text_printf(canvas, area.x + area.w - THEME_MARGIN,
                area.y + (area.h - FONT_SMALL_HEIGHT + 1) / 2,
                (struct text_style){.colour = THEME_DIM, .align = TEXT_ALIGN_RIGHT},
                "%s  %6" PRIu64 " KiB", date, (backup->size + KIB - 1) / KIB);
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct backup_list *list = (const struct backup_list *)scene;
    struct canvas *canvas = &screen->canvas;
    struct rect about = theme_window(canvas, list->window, "Restore", THEME_GOLD);
    about.h = list->about_height;
    text_draw_wrapped(canvas, about, about_style, list->about);
    menu_draw_frame(&list->menu, canvas);
    for (int row = list->menu.top; row < menu_end(&list->menu); row++) {
        if (backup_at(list, row) != NULL) {
            draw_backup(&list->menu, canvas, row, backup_at(list, row));
        } else {
            menu_draw_row(&list->menu, canvas, row, "Back", NULL);
        }
    }
}

static void hints(const struct scene *scene, struct hints *hints)
{
    (void)scene;
    menu_add_hints(hints, "back");
}

static void destroy(struct scene *scene)
{
    struct backup_list *list = (struct backup_list *)scene;
    shelf_list_free(&list->backups);
    free(list->about);
    free(list);
}

static const struct scene_type backup_list_type = {
    .name = "backup list",
    .overlay = true,
    .update = update,
    .draw = draw,
    .hints = hints,
    .destroy = destroy,
};

struct scene *backup_list_new(struct services *services)
{
    struct backup_list *list = memory_new(1, sizeof *list);
    list->scene = (struct scene){.type = &backup_list_type, .services = services, .still = true};
    list->backups = shelf_list(services->store);
    char *shelf = shelf_folder(services->store);
    list->about =
        memory_printf("%s in your Downloads%s%s\nOne from anywhere else can be "
                      "dropped on the window.",
                      list->backups.count > 0 ? "Choose a backup from those" : "There is no backup",
                      shelf != NULL ? " or in\n" : "", shelf != NULL ? shelf : "");
    free(shelf);
    list->about_height = int_min(text_wrapped_height(WIDTH, about_style, list->about),
                                 MOST_ABOUT_LINES * FONT_SMALL_HEIGHT);
    list->menu = (struct menu){.row_height = ROW_HEIGHT, .count = (int)list->backups.count + 1};
    const int height = int_min(list->menu.count, MOST_ROWS) * ROW_HEIGHT;
    list->window = theme_window_rect(WIDTH, list->about_height + THEME_MARGIN + height);
    list->menu.area = menu_at_foot(list->window, height);
    return &list->scene;
}
