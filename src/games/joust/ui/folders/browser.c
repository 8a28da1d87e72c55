#include "games/joust/ui/folders/browser.h"

#include "core/base/utf8.h"
#include "core/os/file.h"
#include "core/os/path.h"
#include "core/scene/share.h"
#include "core/scene/text_entry.h"
#include "games/joust/ui/folders/add_folder.h"

#include <stdlib.h>
#include <string.h>

enum { ROW_ADD, ROW_UP, ROW_FIRST_FOLDER };

enum { DIALOG_CELLS = 70, LONGEST_PATH = 4096, FOLDER_COLOUR = 0xC8A040 };

struct browser {
    struct scene scene;
    int selected;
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
    int selected = ROW_ADD;
    browser->file_count = 0;
    for (size_t i = 0; i < list.count; i++) {
        char *child = path_join(folder, list.names[i]);
        if (file_inspect(child).kind != FILE_FOLDER) {
            browser->file_count++;
            free(list.names[i]);
        } else {
            if (browser->folder != NULL && strcmp(child, browser->folder) == 0) {
                selected = ROW_FIRST_FOLDER + (int)folders; /* Where the user has come up from. */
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
    browser->selected = selected;
    return true;
}

static void enter_row(struct browser *browser, int row)
{
    char *path = row == ROW_UP
                     ? path_folder(browser->folder)
                     : path_join(browser->folder, browser->children.names[row - ROW_FIRST_FOLDER]);
    struct error error;
    if (!go_to(browser, path, &error)) {
        services_refuse(browser->scene.services, error.message);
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

static bool drop(struct scene *scene, const char *path, struct scene_change *change)
{
    const bool folder = file_inspect(path).kind == FILE_FOLDER;
    if (folder) {
        *change = add((struct browser *)scene, path);
    }
    return folder;
}

static struct scene_change ask_for_path(struct browser *browser)
{
    return scene_push(text_entry_new(browser->scene.services,
                                     (struct text_entry){.title = _("Go to a folder"),
                                                         .help = _("Type or paste its path."),
                                                         .verb = _("Go"),
                                                         .text = browser->folder,
                                                         .selected = true,
                                                         .most_bytes = LONGEST_PATH,
                                                         .verbatim = true,
                                                         .accept = accept_path,
                                                         .context = browser}));
}

/* A long path loses its start. */
static void paint_path(const void *context, const struct ui_place *place)
{
    const char *path = context;
    struct text_style style = place->room.text;
    const int cell = text_cell_width(style);
    const struct rect line =
        rect_centred(place->rect, place->rect.w - 2 * cell, text_cell_height(style));
    const size_t start = utf8_tail(path, strlen(path), line.w / cell - 1);
    style.colour = THEME_FIRST;
    theme_box(place->canvas, place->rect, THEME_BACKGROUND);
    const int x = text_draw(place->canvas, line.x, line.y, style, start > 0 ? TEXT_ELLIPSIS : "");
    text_draw(place->canvas, x, line.y, style, path + start);
}

static void paint_folder(const void *context, const struct ui_place *place)
{
    const int width = text_cell_width(place->room.text) * 5 / 3;
    const struct rect body = rect_centred(place->rect, width, width * 2 / 3);
    const uint32_t colour =
        place->room.text.colour == THEME_TEXT ? FOLDER_COLOUR : place->room.text.colour;
    (void)context;
    canvas_fill(place->canvas, (struct rect){body.x, body.y - 1, width * 2 / 5, 1}, colour);
    canvas_fill(place->canvas, body, colour);
}

static void add_row(struct ui *ui, const struct browser *browser, int row)
{
    struct ui_look sign = {.align = TEXT_ALIGN_CENTRE, .width = ui_cells(ui, 2)};
    if (row == ROW_ADD) {
        const int files = (int)browser->file_count;
        sign.colour = THEME_GOOD;
        ui_text(ui, sign, "+");
        ui_text(ui, (struct ui_look){.grow = 1}, _("Add this folder"));
        ui_text(ui, UI_DIM, ui_format(ui, P_("%d file", "%d files", files), files));
    } else if (row == ROW_UP) {
        sign.colour = THEME_DIM;
        ui_text(ui, sign, TEXT_UP);
        ui_text(ui, UI_BODY, _("Up one folder"));
    } else {
        ui_picture(ui, (struct ui_box){.width = sign.width, .paint = paint_folder});
        ui_text(ui, (struct ui_look){.cut = true, .grow = 1},
                browser->children.names[row - ROW_FIRST_FOLDER]);
    }
}

static struct ui_rows add_list(struct ui *ui, struct browser *browser)
{
    const struct ui_list list = {
        {"folders", .grow = 1},
        {browser->selected == ROW_ADD ? _("Add") : _("Open"), .steps = true},
        .count = ROW_FIRST_FOLDER + (int)browser->children.count};
    const struct ui_rows rows = ui_list(ui, list, &browser->selected);
    for (int row = rows.first; row < rows.end; row++) {
        ui_list_row(ui, row);
        add_row(ui, browser, row);
        ui_end(ui);
    }
    ui_end(ui);
    return rows;
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct browser *browser = (struct browser *)scene;
    ui_modal(ui, (struct ui_dialog){.title = _("Add a folder of warriors"),
                                    .width = ui_cells(ui, DIALOG_CELLS),
                                    .tall = true});
    ui_picture(ui, (struct ui_box){.height = ui_lines(ui, 3) / 2,
                                   .paint = paint_path,
                                   .context = ui_format(ui, "%s", browser->folder)});
    const struct ui_rows rows = add_list(ui, browser);
    const int row = browser->selected;
    if (rows.chosen && row == ROW_ADD) {
        return add(browser, browser->folder);
    }
    if (ui_command(ui, (struct ui_command){"up", _("Up one"), action_bit(ACTION_LEFT),
                                           .shortcut = true})) {
        enter_row(browser, ROW_UP);
    } else if (rows.chosen || (rows.across > 0 && row >= ROW_FIRST_FOLDER)) {
        enter_row(browser, row);
    }
    if (share_is_offered(scene->services) &&
        ui_action(ui, "upload", ACTION_SPECIAL, _("From this device"))) {
        share_choose_files(scene->services);
    }
    if (ui_action(ui, "path", ACTION_EXTRA, _("Type a path"))) {
        return ask_for_path(browser);
    }
    const bool cancelled = ui_action(ui, "back", ACTION_BACK, _("Cancel"));
    ui_end(ui);
    return cancelled ? scene_pop() : scene_stay();
}

static void destroy(struct scene *scene)
{
    struct browser *browser = (struct browser *)scene;
    file_list_free(&browser->children);
    free(browser->folder);
    free(browser);
}

static const struct scene_type browser_type = {
    .name = "folder browser", .overlay = true, .frame = frame, .destroy = destroy, .drop = drop};

struct scene *browser_open(struct services *services, bool *added)
{
    struct browser *browser = scene_new(&browser_type, services, sizeof *browser);
    browser->scene.still = true;
    browser->added = added;
    char *home = file_home_folder();
    struct error ignored;
    if ((home == NULL || !go_to(browser, home, &ignored)) && !go_to(browser, ".", &ignored)) {
        browser->folder = file_absolute_path(".");
    }
    free(home);
    return &browser->scene;
}
