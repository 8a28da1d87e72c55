#include "games/joust/ui/workshop/browser.h"

#include "core/base/memory.h"
#include "core/os/clock.h"
#include "core/os/file.h"
#include "core/os/path.h"
#include "core/scene/dialog.h"
#include "core/scene/menu.h"
#include "core/scene/theme.h"
#include "games/joust/hill/house.h"
#include "games/joust/ui/parts/library.h"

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

struct browser {
    struct scene scene;
    struct menu menu;
    struct browser_item *items; /* Never none: there is always a house hill. */
    size_t capacity;
    int answer;
    struct browser_item *choice;
};

void browser_item_free(struct browser_item *item)
{
    free(item->entry.path);
    free(item->entry.name);
    warrior_release(item->warrior);
    *item = (struct browser_item){0};
}

static void add(struct browser *browser, struct browser_item item)
{
    browser->items = memory_grow(browser->items, &browser->capacity,
                                 (size_t)browser->menu.count + 1, sizeof item);
    browser->items[browser->menu.count++] = item;
}

/* Takes the item in focus out of the list. */
static struct browser_item take(struct browser *browser)
{
    struct menu *menu = &browser->menu;
    struct browser_item *place = &browser->items[menu->focus];
    const struct browser_item item = *place;
    memmove(place, place + 1, (size_t)(--menu->count - menu->focus) * sizeof item);
    menu_focus(menu, menu->focus);
    return item;
}

static void add_drafts(struct browser *browser, const char *own_draft)
{
    struct draft_list drafts = draft_list(browser->scene.host->store);
    for (size_t i = 0; i < drafts.count; i++) {
        if (own_draft == NULL || strcmp(drafts.entries[i].path, own_draft) != 0) {
            add(browser, (struct browser_item){BROWSER_DRAFT, .entry = drafts.entries[i]});
            drafts.entries[i] = (struct draft_entry){0};
        }
    }
    draft_list_free(&drafts);
}

static void add_files(struct browser *browser)
{
    char *folder = library_folder(browser->scene.host->store);
    struct file_list files;
    struct error ignored;
    if (folder != NULL && file_list(folder, &files, &ignored)) {
        for (size_t i = 0; i < files.count; i++) {
            char *path = path_join(folder, files.names[i]);
            const struct file_info info = file_inspect(path);
            if (info.kind == FILE_REGULAR) {
                const struct draft_entry entry = {path, memory_string(files.names[i]),
                                                  .modified = info.modified};
                add(browser, (struct browser_item){BROWSER_FILE, .entry = entry});
            } else {
                free(path);
            }
        }
        file_list_free(&files);
    }
    free(folder);
}

static void add_bundled(struct browser *browser, const struct joust_rules *rules)
{
    struct roster house = house_hill(rules);
    for (size_t i = 0; i < house.count; i++) {
        struct warrior *warrior = warrior_retain(house.warriors[i]);
        add(browser, (struct browser_item){BROWSER_BUNDLED,
                                           .entry.name = memory_string(warrior_name(warrior)),
                                           .warrior = warrior});
    }
    roster_free(&house);
}

static bool on_draft(const struct browser *browser)
{
    return browser->items[browser->menu.focus].kind == BROWSER_DRAFT;
}

static struct scene_change delete_draft(struct browser *browser)
{
    struct error error;
    if (!file_remove(browser->items[browser->menu.focus].entry.path, &error)) {
        return scene_push(dialog_error(browser->scene.host, "Cannot delete it", error.message));
    }
    struct browser_item item = take(browser);
    browser_item_free(&item);
    return scene_stay();
}

static struct scene_change browser_update(struct scene *scene, const struct input *input)
{
    static const char *const choices[] = {
        [DELETION_KEEP] = "Keep it", [DELETION_DELETE] = "Delete it"};
    struct browser *browser = (struct browser *)scene;
    if (browser->answer == DELETION_DELETE) {
        browser->answer = DIALOG_UNANSWERED;
        return delete_draft(browser);
    }
    const struct menu_event event = menu_update(&browser->menu, input, scene->host);
    if (event.chosen) {
        *browser->choice = take(browser);
    }
    if (event.chosen || event.back) {
        return scene_pop();
    }
    if (input_pressed(input, ACTION_EXTRA) && on_draft(browser)) {
        return scene_push(dialog_ask(scene->host, "Delete this draft?",
                                     "Its unsaved text will be gone for good.", choices,
                                     COUNT_OF(choices), &browser->answer));
    }
    return scene_stay();
}

static void draw_item(const struct browser *browser, struct canvas *canvas, int index)
{
    static const struct {
        const char *label;
        uint32_t colour;
    } kinds[] = {[BROWSER_DRAFT] = {"draft", THEME_SECOND},
                 [BROWSER_FILE] = {"yours", THEME_FIRST},
                 [BROWSER_BUNDLED] = {"house", THEME_DIM}};
    const struct browser_item *item = &browser->items[index];
    const struct rect whole = menu_row_rect(&browser->menu, index);
    const struct rect row = rect_centred(whole, whole.w - 2 * THEME_MARGIN, FONT_SMALL_HEIGHT);
    char remark[DATE_SIZE] = "opens as a copy";
    if (item->kind != BROWSER_BUNDLED) {
        clock_format_date(item->entry.modified / CLOCK_SECOND, remark, sizeof remark);
    }
    text_draw(canvas, row.x, row.y, (struct text_style){.colour = kinds[item->kind].colour},
              kinds[item->kind].label);
    text_draw(canvas, row.x + KIND_WIDTH, row.y,
              (struct text_style){index == browser->menu.focus ? THEME_GOLD : THEME_TEXT,
                                  .max_width = row.w - KIND_WIDTH - DATE_WIDTH},
              item->entry.name);
    text_draw(canvas, row.x + row.w, row.y,
              (struct text_style){THEME_FAINT, .align = TEXT_ALIGN_RIGHT}, remark);
}

static void browser_draw(const struct scene *scene, struct screen *screen)
{
    const struct browser *browser = (const struct browser *)scene;
    theme_window(&screen->canvas, theme_window_rect(LIST_WIDTH, LIST_HEIGHT), "Open a warrior",
                 THEME_GOLD);
    menu_draw_frame(&browser->menu, &screen->canvas);
    for (int row = browser->menu.top; row < menu_end(&browser->menu); row++) {
        draw_item(browser, &screen->canvas, row);
    }
}

static void browser_hints(const struct scene *scene, struct hints *hints)
{
    hints_add(hints, ACTION_CONFIRM, "open");
    if (on_draft((const struct browser *)scene)) {
        hints_add(hints, ACTION_EXTRA, "delete");
    }
    hints_add(hints, ACTION_BACK, "cancel");
}

static void browser_destroy(struct scene *scene)
{
    struct browser *browser = (struct browser *)scene;
    for (int i = 0; i < browser->menu.count; i++) {
        browser_item_free(&browser->items[i]);
    }
    free(browser->items);
    free(browser);
}

static const struct scene_type browser_type = {.name = "open",
                                               .overlay = true,
                                               .update = browser_update,
                                               .draw = browser_draw,
                                               .hints = browser_hints,
                                               .destroy = browser_destroy};

struct scene *browser_open(struct host *host, const struct joust_rules *rules,
                           const char *own_draft, struct browser_item *choice)
{
    struct browser *browser = memory_new(1, sizeof *browser);
    browser->scene = (struct scene){&browser_type, host, .still = true};
    browser->menu =
        (struct menu){.area = menu_at_foot(theme_window_rect(LIST_WIDTH, LIST_HEIGHT), LIST_HEIGHT),
                      .row_height = MENU_SMALL_ROW};
    browser->answer = DIALOG_UNANSWERED;
    browser->choice = choice;
    add_drafts(browser, own_draft);
    add_files(browser);
    add_bundled(browser, rules);
    return &browser->scene;
}
