#include "games/joust/ui/folders/browser.h"

#include "core/base/memory.h"
#include "core/base/utf8.h"
#include "core/os/file.h"
#include "core/os/path.h"
#include "core/scene/menu.h"
#include "core/scene/share.h"
#include "core/scene/text_entry.h"
#include "core/ui/theme.h"
#include "games/joust/ui/folders/add_folder.h"

#include <stdlib.h>
#include <string.h>

enum { ROW_ADD, ROW_UP, ROW_FIRST_FOLDER };

enum {
    LIST_WIDTH = 424,
    LIST_HEIGHT = 13 * MENU_SMALL_ROW,
    PATH_HEIGHT = FONT_SMALL_HEIGHT + 2 * THEME_GAP,
    INSIDE_HEIGHT = PATH_HEIGHT + THEME_GAP + LIST_HEIGHT,
    PATH_CELLS = (LIST_WIDTH - 2 * THEME_MARGIN) / FONT_SMALL_WIDTH,
    NAME_INDENT = 26,
    LONGEST_PATH = 4096,
    ICON_COLOUR = 0xC8A040,
};

struct browser {
    struct scene scene;
    struct menu menu;
    char *folder;
    struct file_list children; /* Only the folders. */
    size_t file_count;
    bool *added;
};

static bool go_to(struct browser *browser, const char *path, struct error *error)
{
    char *folder = file_absolute_path(path);
    struct file_list list;
    if (!file_list(folder, &list, error)) {
        free(folder);
        return false;
    }
    size_t folders = 0;
    int focus = ROW_ADD;
    browser->file_count = 0;
    for (size_t i = 0; i < list.count; i++) {
        char *child = path_join(folder, list.names[i]);
        if (file_inspect(child).kind != FILE_FOLDER) {
            browser->file_count++;
            free(list.names[i]);
        } else {
            if (browser->folder != NULL && strcmp(child, browser->folder) == 0) {
                focus = ROW_FIRST_FOLDER + (int)folders; /* Where the user has come up from. */
            }
            list.names[folders++] = list.names[i];
        }
        free(child);
    }
    list.count = folders;
    file_list_free(&browser->children);
    free(browser->folder);
    browser->children = list;
    browser->folder = folder;
    browser->menu.count = ROW_FIRST_FOLDER + (int)folders;
    menu_focus(&browser->menu, focus);
    return true;
}

static void enter_row(struct browser *browser, int row)
{
    char *path = row == ROW_UP
                     ? path_folder(browser->folder)
                     : path_join(browser->folder, browser->children.names[row - ROW_FIRST_FOLDER]);
    struct error error;
    if (!go_to(browser, path, &error)) {
        services_play(browser->scene.services, UI_SOUND_REFUSE);
        services_notify(browser->scene.services, "%s", error.message);
    }
    free(path);
}

static bool accept_path(void *context, const char *path, struct error *objection)
{
    struct error error;
    return go_to(context, path, &error) || ERROR_FAIL(objection, "%s", error_cause(&error, path));
}

static struct scene_change add(struct browser *browser, const char *folder)
{
    return scene_replace(add_folder_open(browser->scene.services, folder, NULL, browser->added));
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct browser *browser = (struct browser *)scene;
    const struct menu_event event = menu_update(&browser->menu, input, scene->services);
    const int row = browser->menu.focus;
    if (event.back) {
        return scene_pop();
    }
    if (event.chosen && row == ROW_ADD) {
        return add(browser, browser->folder);
    }
    if (event.chosen || (event.step > 0 && row >= ROW_FIRST_FOLDER)) {
        enter_row(browser, row);
    } else if (event.step < 0) {
        enter_row(browser, ROW_UP);
    }
    if (input_pressed(input, ACTION_SPECIAL) && share_is_offered(scene->services)) {
        share_choose_files(scene->services);
    }
    if (input_pressed(input, ACTION_EXTRA)) {
        return scene_push(text_entry_new(
            scene->services,
            (struct text_entry){_("Go to a folder"), _("Type or paste its path."), _("Go"),
                                browser->folder, .selected = true, .most_bytes = LONGEST_PATH,
                                .verbatim = true, .accept = accept_path, .context = browser}));
    }
    return scene_stay();
}

static bool drop(struct scene *scene, const char *path, struct scene_change *change)
{
    const bool folder = file_inspect(path).kind == FILE_FOLDER;
    if (folder) {
        *change = add((struct browser *)scene, path);
    }
    return folder;
}

/* A long path loses its start. */
static void draw_path(const char *path, struct canvas *canvas, struct rect area)
{
    const size_t size = strlen(path);
    size_t start = 0;
    for (size_t cells = utf8_length(path, size); cells >= PATH_CELLS; cells--) {
        utf8_next(path, size, &start);
    }
    theme_box(canvas, area, THEME_BACKGROUND);
    text_printf(canvas, area.x + THEME_MARGIN, area.y + THEME_GAP,
                (struct text_style){.colour = THEME_FIRST}, "%s%s", start > 0 ? TEXT_ELLIPSIS : "",
                path + start);
}

static void draw_row(const struct browser *browser, struct canvas *canvas, int row)
{
    const struct rect area = menu_row_rect(&browser->menu, row);
    const struct text_style style = {row == browser->menu.focus ? THEME_GOLD : THEME_TEXT,
                                     .max_width = area.w - NAME_INDENT - THEME_MARGIN};
    const int x = area.x + THEME_MARGIN + 2;
    const int y = area.y + 2;
    const char *label = "Up one folder";
    if (row == ROW_ADD) {
        label = "Add this folder";
        text_draw(canvas, x + 2, y, (struct text_style){.colour = THEME_GOOD}, "+");
        text_printf(canvas, area.x + area.w - THEME_MARGIN, y,
                    (struct text_style){THEME_DIM, .align = TEXT_ALIGN_RIGHT}, "%zu file%s",
                    browser->file_count, browser->file_count == 1 ? "" : "s");
    } else if (row == ROW_UP) {
        text_draw(canvas, x + 2, y, (struct text_style){.colour = THEME_DIM}, TEXT_UP);
    } else {
        label = browser->children.names[row - ROW_FIRST_FOLDER];
        canvas_fill(canvas, (struct rect){x, y + 2, 4, 1}, ICON_COLOUR);
        canvas_fill(canvas, (struct rect){x, y + 3, 10, 7}, ICON_COLOUR);
    }
    text_draw(canvas, area.x + NAME_INDENT, y, style, label);
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct browser *browser = (const struct browser *)scene;
    struct canvas *canvas = &screen->canvas;
    struct rect inside = theme_window(canvas, theme_window_rect(LIST_WIDTH, INSIDE_HEIGHT),
                                      "Add a folder of warriors", THEME_GOLD);
    inside.h = PATH_HEIGHT;
    draw_path(browser->folder, canvas, inside);
    menu_draw_frame(&browser->menu, canvas);
    for (int row = browser->menu.top; row < menu_end(&browser->menu); row++) {
        draw_row(browser, canvas, row);
    }
}

static void list_hints(const struct scene *scene, struct hints *hints)
{
    hints_add_pair(hints, ACTION_UP, ACTION_DOWN, "move");
    hints_add(hints, ACTION_CONFIRM,
              ((const struct browser *)scene)->menu.focus == ROW_ADD ? "add" : "open");
    hints_add(hints, ACTION_LEFT, "up one");
    hints_add(hints, ACTION_EXTRA, "type a path");
    if (share_is_offered(scene->services)) {
        hints_add(hints, ACTION_SPECIAL, "from this computer");
    }
    hints_add(hints, ACTION_BACK, "cancel");
}

static void destroy(struct scene *scene)
{
    struct browser *browser = (struct browser *)scene;
    file_list_free(&browser->children);
    free(browser->folder);
    free(browser);
}

static const struct scene_type browser_type = {.name = "folder browser",
                                               .overlay = true,
                                               .update = update,
                                               .draw = draw,
                                               .hints = list_hints,
                                               .destroy = destroy,
                                               .drop = drop};

struct scene *browser_open(struct services *services, bool *added)
{
    struct browser *browser = memory_new(1, sizeof *browser);
    browser->scene = (struct scene){&browser_type, services, .still = true};
    browser->menu =
        (struct menu){menu_at_foot(theme_window_rect(LIST_WIDTH, INSIDE_HEIGHT), LIST_HEIGHT),
                      MENU_SMALL_ROW, .count = ROW_FIRST_FOLDER};
    browser->added = added;
    char *home = file_home_folder();
    struct error ignored;
    if ((home == NULL || !go_to(browser, home, &ignored)) && !go_to(browser, ".", &ignored)) {
        browser->folder = file_absolute_path(".");
    }
    free(home);
    return &browser->scene;
}
