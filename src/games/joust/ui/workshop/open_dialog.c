#include "games/joust/ui/workshop/open_dialog.h"

#include "core/base/memory.h"
#include "core/os/clock.h"
#include "core/os/file.h"
#include "core/os/path.h"
#include "core/scene/dialog.h"
#include "core/scene/menu.h"
#include "core/ui/theme.h"
#include "games/joust/hill/house.h"
#include "games/joust/library/library.h"

#include <stdlib.h>
#include <string.h>

enum {
    LIST_WIDTH = 424,
    LIST_HEIGHT = 14 * MENU_SMALL_ROW,
    KIND_WIDTH = 6 * FONT_SMALL_WIDTH + THEME_MARGIN,
    DATE_SIZE = sizeof "2026-12-25 18:30",
    DATE_WIDTH = DATE_SIZE * FONT_SMALL_WIDTH,
};

enum deletion { DELETION_KEEP, DELETION_DELETE };

struct open_dialog {
    struct scene scene;
    struct menu menu;
    struct open_item *items; /* Never none: there is always a house hill. */
    size_t capacity;
    int answer;
    struct open_item *choice;
};

void open_item_free(struct open_item *item)
{
    free(item->entry.path);
    free(item->entry.name);
    warrior_release(item->warrior);
    *item = (struct open_item){0};
}

static void add(struct open_dialog *dialog, struct open_item item)
{
    dialog->items =
        memory_grow(dialog->items, &dialog->capacity, (size_t)dialog->menu.count + 1, sizeof item);
    dialog->items[dialog->menu.count++] = item;
}

/* Takes the item in focus out of the list. */
static struct open_item take(struct open_dialog *dialog)
{
    struct menu *menu = &dialog->menu;
    struct open_item *place = &dialog->items[menu->focus];
    const struct open_item item = *place;
    memmove(place, place + 1, (size_t)(--menu->count - menu->focus) * sizeof item);
    menu_focus(menu, menu->focus);
    return item;
}

static void add_drafts(struct open_dialog *dialog, const char *own_draft)
{
    struct draft_list drafts = draft_list(dialog->scene.services->store);
    for (size_t i = 0; i < drafts.count; i++) {
        if (own_draft == NULL || strcmp(drafts.entries[i].path, own_draft) != 0) {
            add(dialog, (struct open_item){OPEN_DRAFT, .entry = drafts.entries[i]});
            drafts.entries[i] = (struct draft_entry){0};
        }
    }
    draft_list_free(&drafts);
}

static void add_files(struct open_dialog *dialog, const char *folder, enum open_kind kind)
{
    struct file_list files;
    struct error ignored;
    if (folder != NULL && file_list(folder, &files, &ignored)) {
        for (size_t i = 0; i < files.count; i++) {
            char *path = path_join(folder, files.names[i]);
            const struct file_info info = file_inspect(path);
            if (info.kind == FILE_REGULAR) {
                const struct draft_entry entry = {path, memory_string(files.names[i]),
                                                  .modified = info.modified};
                add(dialog, (struct open_item){kind, .entry = entry});
            } else {
                free(path);
            }
        }
        file_list_free(&files);
    }
}

static void add_bundled(struct open_dialog *dialog, const struct joust_rules *rules)
{
    struct roster house = house_hill(rules);
    for (size_t i = 0; i < house.count; i++) {
        struct warrior *warrior = warrior_retain(house.warriors[i]);
        add(dialog,
            (struct open_item){OPEN_BUNDLED, .entry.name = memory_string(warrior_name(warrior)),
                               .warrior = warrior});
    }
    roster_free(&house);
}

static bool on_draft(const struct open_dialog *dialog)
{
    return dialog->items[dialog->menu.focus].kind == OPEN_DRAFT;
}

static struct scene_change delete_draft(struct open_dialog *dialog)
{
    struct error error;
    if (!draft_discard(dialog->scene.services->store, &dialog->items[dialog->menu.focus].entry,
                       &error)) {
        return scene_push(dialog_error(dialog->scene.services, "Cannot delete it", error.message));
    }
    struct open_item item = take(dialog);
    open_item_free(&item);
    return scene_stay();
}

static struct scene_change open_dialog_update(struct scene *scene, const struct input *input)
{
    static const char *const choices[] = {
        [DELETION_KEEP] = "Keep it", [DELETION_DELETE] = "Delete it"};
    struct open_dialog *dialog = (struct open_dialog *)scene;
    if (dialog->answer == DELETION_DELETE) {
        dialog->answer = DIALOG_UNANSWERED;
        return delete_draft(dialog);
    }
    const struct menu_event event = menu_update(&dialog->menu, input, scene->services);
    if (event.chosen) {
        *dialog->choice = take(dialog);
    }
    if (event.chosen || event.back) {
        return scene_pop();
    }
    if (input_pressed(input, ACTION_EXTRA) && on_draft(dialog)) {
        return scene_push(dialog_ask(scene->services, "Delete this draft?",
                                     "Its unsaved text will be gone for good.", choices,
                                     COUNT_OF(choices), &dialog->answer));
    }
    return scene_stay();
}

static void draw_item(const struct open_dialog *dialog, struct canvas *canvas, int index)
{
    static const struct {
        const char *label;
        uint32_t colour;
    } kinds[] = {[OPEN_DRAFT] = {"draft", THEME_SECOND},
                 [OPEN_FILE] = {"yours", THEME_FIRST},
                 [OPEN_HILL_FILE] = {"hill", THEME_GOOD},
                 [OPEN_BUNDLED] = {"house", THEME_DIM}};
    const struct open_item *item = &dialog->items[index];
    const struct rect whole = menu_row_rect(&dialog->menu, index);
    const struct rect row = rect_centred(whole, whole.w - 2 * THEME_MARGIN, FONT_SMALL_HEIGHT);
    char remark[DATE_SIZE] = "opens as a copy";
    if (item->kind != OPEN_BUNDLED) {
        clock_format_date(item->entry.modified / CLOCK_SECOND, remark, sizeof remark);
    }
    text_draw(canvas, row.x, row.y, (struct text_style){.colour = kinds[item->kind].colour},
              kinds[item->kind].label);
    text_draw(canvas, row.x + KIND_WIDTH, row.y,
              (struct text_style){index == dialog->menu.focus ? THEME_GOLD : THEME_TEXT,
                                  .max_width = row.w - KIND_WIDTH - DATE_WIDTH},
              item->entry.name);
    text_draw(canvas, row.x + row.w, row.y,
              (struct text_style){THEME_FAINT, .align = TEXT_ALIGN_RIGHT}, remark);
}

static void open_dialog_draw(const struct scene *scene, struct screen *screen)
{
    const struct open_dialog *dialog = (const struct open_dialog *)scene;
    theme_window(&screen->canvas, theme_window_rect(LIST_WIDTH, LIST_HEIGHT), "Open a warrior",
                 THEME_GOLD);
    menu_draw_frame(&dialog->menu, &screen->canvas);
    for (int row = dialog->menu.top; row < menu_end(&dialog->menu); row++) {
        draw_item(dialog, &screen->canvas, row);
    }
}

static void open_dialog_hints(const struct scene *scene, struct hints *hints)
{
    hints_add(hints, ACTION_CONFIRM, "open");
    if (on_draft((const struct open_dialog *)scene)) {
        hints_add(hints, ACTION_EXTRA, "delete");
    }
    hints_add(hints, ACTION_BACK, "cancel");
}

static void open_dialog_destroy(struct scene *scene)
{
    struct open_dialog *dialog = (struct open_dialog *)scene;
    for (int i = 0; i < dialog->menu.count; i++) {
        open_item_free(&dialog->items[i]);
    }
    free(dialog->items);
    free(dialog);
}

static const struct scene_type open_dialog_type = {.name = "open",
                                                   .overlay = true,
                                                   .update = open_dialog_update,
                                                   .draw = open_dialog_draw,
                                                   .hints = open_dialog_hints,
                                                   .destroy = open_dialog_destroy};

struct scene *open_dialog_new(struct services *services, const struct joust_rules *rules,
                              const char *hill_folder, const char *own_draft,
                              struct open_item *choice)
{
    struct open_dialog *dialog = memory_new(1, sizeof *dialog);
    dialog->scene = (struct scene){&open_dialog_type, services, .still = true};
    dialog->menu =
        (struct menu){.area = menu_at_foot(theme_window_rect(LIST_WIDTH, LIST_HEIGHT), LIST_HEIGHT),
                      .row_height = MENU_SMALL_ROW};
    dialog->answer = DIALOG_UNANSWERED;
    dialog->choice = choice;
    add_drafts(dialog, own_draft);
    char *own = library_folder(services->store);
    add_files(dialog, own, OPEN_FILE);
    add_files(dialog, hill_folder, OPEN_HILL_FILE);
    free(own);
    add_bundled(dialog, rules);
    return &dialog->scene;
}
