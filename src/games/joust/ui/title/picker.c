#include "games/joust/ui/title/picker.h"

#include "core/base/memory.h"
#include "core/os/file.h"
#include "core/os/path.h"
#include "core/scene/menu.h"
#include "core/scene/tabs.h"
#include "core/ui/theme.h"
#include "games/joust/analysis/hill_builder.h"
#include "games/joust/hill/house.h"
#include "games/joust/hill/report.h"
#include "games/joust/library/hill_list.h"
#include "games/joust/ui/art/assets.h"
#include "games/joust/ui/art/knight.h"
#include "games/joust/ui/folders/add_folder.h"
#include "games/joust/ui/folders/browser.h"
#include "games/joust/ui/scores/score_view.h"
#include "games/joust/ui/source/error_view.h"
#include "games/joust/ui/source/source_view.h"

#include <stdlib.h>

enum {
    LIST_WIDTH = 230,
    TOP = THEME_HEADER_HEIGHT,
    HEIGHT = THEME_CONTENT_HEIGHT - TOP,
    DETAIL_X = THEME_MARGIN + LIST_WIDTH + THEME_GAP,
    DETAIL_WIDTH = SCREEN_WIDTH - THEME_MARGIN - DETAIL_X,
    NAME_HEIGHT = FONT_LARGE_HEIGHT + THEME_MARGIN,
    ORIGIN_WIDTH = 7 * FONT_SMALL_WIDTH,
    KNIGHT_ROOM = 100,
    TABS_LEFT = DETAIL_X,
    LONGEST_NAME = 31,
};

static const struct rect list_panel = {THEME_MARGIN, TOP, LIST_WIDTH, HEIGHT};
static const struct rect detail_panel = {DETAIL_X, TOP, DETAIL_WIDTH, HEIGHT};
static const struct rect source_area = {DETAIL_X + THEME_MARGIN, TOP + THEME_MARGIN + NAME_HEIGHT,
                                        DETAIL_WIDTH - 2 * THEME_MARGIN,
                                        HEIGHT - 2 * THEME_MARGIN - NAME_HEIGHT};

struct picker {
    struct scene scene;
    struct pairing *pairing;
    enum joust_side side;
    struct hill_list hills;
    struct tabs tabs; /* The bundled warriors with the user's own, and then each added folder. */
    bool folder_added;
    struct roster bundled;      /* Empty for an added folder. */
    struct hill_builder *files; /* The tab's folder, which `job` reads in the background. */
    struct job *job;            /* NULL once it has. */
    struct knight_art *art;
    struct menu menu;
    bool moved;                /* The user has moved the focus. */
    struct source_view source; /* Of the warrior in focus; zeroed for a broken file. */
};

/* A row of the list. It has either a warrior or an error. */
struct entry {
    const char *name;
    const char *origin;
    struct pairing_choice choice;
    const struct diagnostic *error;
};

static bool on_own_tab(const struct picker *picker)
{
    return picker->tabs.open == 0;
}

static struct entry entry_at(const struct picker *picker, int row)
{
    size_t index = (size_t)row;
    if (row >= picker->menu.count) {
        return (struct entry){"", .origin = ""};
    }
    if (index < picker->bundled.count) {
        struct warrior *warrior = picker->bundled.warriors[index];
        const bool lesson = index + HOUSE_LESSON_COUNT >= picker->bundled.count;
        return (struct entry){warrior_name(warrior), lesson ? "lesson" : "house",
                              .choice.warrior = warrior};
    }
    const struct roster *files = &picker->files->roster;
    index -= picker->bundled.count;
    if (index < files->count) {
        const bool own = on_own_tab(picker);
        return (struct entry){warrior_name(files->warriors[index]), own ? "yours" : "",
                              .choice = {files->warriors[index], files->paths[index], own}};
    }
    const struct roster_reject *reject = &files->rejects[index - files->count];
    return (struct entry){path_name(reject->path), "broken", .error = &reject->error};
}

static void show_focus(struct picker *picker)
{
    const struct warrior *warrior = entry_at(picker, picker->menu.focus).choice.warrior;
    source_view_free(&picker->source);
    if (warrior != NULL) {
        picker->source = source_view_make(warrior, source_area);
    }
}

static void focus_present_choice(struct picker *picker)
{
    for (int row = 0; row < picker->menu.count; row++) {
        const struct entry entry = entry_at(picker, row);
        if (entry.choice.warrior != NULL &&
            pairing_has(picker->pairing, picker->side, entry.choice)) {
            menu_focus(&picker->menu, row);
        }
    }
    show_focus(picker);
}

static void take_files(struct picker *picker)
{
    const struct hill_builder *reader = picker->files;
    picker->menu.count += (int)(reader->roster.count + reader->roster.reject_count);
    if (reader->refusal.message[0] != '\0') {
        services_notify(picker->scene.services, "%s", reader->refusal.message);
    }
    for (size_t i = 0; i < reader->roster.reject_count; i++) {
        report_diagnostic(reader->roster.rejects[i].path, &reader->roster.rejects[i].error);
    }
    if (!picker->moved) {
        focus_present_choice(picker);
    }
}

/* The hill that an added folder's tab stands for. */
static const struct hill_entry *tab_hill(const struct picker *picker)
{
    return &picker->hills.entries[HILL_LIST_FIRST_FOLDER + picker->tabs.open - 1];
}

static const struct joust_rules *tab_rules(const struct picker *picker)
{
    return on_own_tab(picker) ? picker->pairing->rules : tab_hill(picker)->rules;
}

static void close_tab(struct picker *picker)
{
    job_free(picker->job);
    source_view_free(&picker->source);
    hill_builder_free(picker->files);
    roster_free(&picker->bundled);
}

static void open_tab(struct picker *picker)
{
    close_tab(picker);
    const struct hill_entry *hill =
        on_own_tab(picker) ? &picker->hills.entries[HILL_LIST_YOURS] : tab_hill(picker);
    picker->bundled = on_own_tab(picker) ? pairing_bundled(tab_rules(picker)) : (struct roster){0};
    picker->files =
        hill_builder_new((struct hill_request){tab_rules(picker), .folder = hill->folder});
    picker->job = job_spawn(hill_builder_load_step, picker->files, JOB_ALL_CORES);
    picker->menu.count = (int)picker->bundled.count;
    picker->moved = false;
    menu_focus(&picker->menu, 0);
    focus_present_choice(picker);
}

/* Opens the tab of that hill, if it is an added folder. */
static void list_tabs(struct picker *picker, int hill)
{
    picker->tabs = (struct tabs){
        {TABS_LEFT, THEME_MARGIN, SCREEN_WIDTH - THEME_MARGIN - TABS_LEFT, TABS_HEIGHT},
        {"House and yours"},
        .count = 1};
    for (int i = HILL_LIST_FIRST_FOLDER; i < picker->hills.count; i++) {
        tabs_add(&picker->tabs, picker->hills.entries[i].name);
    }
    picker->tabs.open = int_max(0, hill - HILL_LIST_FIRST_FOLDER + 1);
    open_tab(picker);
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct picker *picker = (struct picker *)scene;
    if (picker->folder_added) {
        picker->folder_added = false;
        hill_list_load(&picker->hills, scene->services->store);
        pairing_load(picker->pairing, scene->services);
        list_tabs(picker, picker->hills.chosen);
    }
    if (input_pressed(input, ACTION_SPECIAL)) {
        return scene_push(browser_open(scene->services, &picker->folder_added));
    }
    if (tabs_update(&picker->tabs, input, input_pressed(input, ACTION_SWITCH), scene->services)) {
        open_tab(picker);
    }
    if (picker->job != NULL && job_is_done(picker->job)) {
        job_free(picker->job);
        picker->job = NULL;
        take_files(picker);
    }
    scene->still = picker->job == NULL;
    if (source_view_follow_mouse(&picker->source, input)) {
        return scene_stay();
    }
    const struct menu_event event = menu_update(&picker->menu, input, scene->services);
    const struct entry entry = entry_at(picker, picker->menu.focus);
    if (event.moved) {
        picker->moved = true;
        show_focus(picker);
    }
    source_view_scroll(&picker->source, event.step * SOURCE_VIEW_STEP_ROWS);
    if (event.chosen && entry.choice.warrior == NULL) {
        services_play(scene->services, UI_SOUND_REFUSE);
        return scene_stay();
    }
    if (event.chosen) {
        pairing_choose(picker->pairing, scene->services, picker->side, entry.choice);
    }
    return event.chosen || event.back ? scene_pop() : scene_stay();
}

static void draw_row(const struct picker *picker, struct canvas *canvas, int row)
{
    const struct entry entry = entry_at(picker, row);
    const struct rect area = rect_inset(menu_row_rect(&picker->menu, row), 2);
    const uint32_t plain = entry.choice.warrior != NULL ? THEME_TEXT : THEME_DIM;
    const int room = area.w - THEME_MARGIN - (entry.origin[0] != '\0' ? ORIGIN_WIDTH : 0);
    text_draw(
        canvas, area.x + THEME_MARGIN, area.y,
        (struct text_style){.colour = row == picker->menu.focus ? THEME_GOLD : plain},
        score_view_short_name(entry.name, int_min(LONGEST_NAME, room / FONT_SMALL_WIDTH)).text);
    text_draw(canvas, area.x + area.w - 2, area.y,
              (struct text_style){.colour = entry.choice.warrior != NULL ? THEME_FAINT : THEME_BAD,
                                  .align = TEXT_ALIGN_RIGHT},
              entry.origin);
}

static void draw_list(const struct picker *picker, struct canvas *canvas)
{
    theme_panel(canvas, list_panel);
    menu_draw_frame(&picker->menu, canvas);
    for (int row = picker->menu.top; row < menu_end(&picker->menu); row++) {
        draw_row(picker, canvas, row);
    }
    const int x = list_panel.x + list_panel.w / 2;
    const int y = list_panel.y + list_panel.h - FONT_SMALL_HEIGHT - THEME_GAP;
    const int own = picker->menu.count - (int)picker->bundled.count;
    const struct text_style style = {.colour = THEME_DIM, .align = TEXT_ALIGN_CENTRE};
    if (picker->job != NULL) {
        text_draw(canvas, x, y, style, "Reading the warriors" TEXT_ELLIPSIS);
    } else if (!on_own_tab(picker)) {
        text_printf(canvas, x, y, style, "%d warriors, for %s rules", own, tab_rules(picker)->name);
    } else if (own == 0) {
        text_draw(canvas, x, y, style, "Make your own in the Workshop");
    } else {
        text_printf(canvas, x, y, style, "%d bundled, %d of your own", (int)picker->bundled.count,
                    own);
    }
}

/* Only if the source is short enough to leave room. */
static void draw_knight(const struct picker *picker, struct canvas *canvas, struct entry entry)
{
    const struct knight knight = {
        .side = picker->side,
        .pose = entry.choice.warrior != NULL ? KNIGHT_STAND : KNIGHT_UNHORSED,
        .facing = picker->side == JOUST_LEFT ? 1 : -1,
        .scale = 2,
    };
    if (picker->source.rows.count * FONT_SMALL_HEIGHT <= source_area.h - KNIGHT_ROOM) {
        knight_draw_on_stand(picker->art, canvas, source_area.x + source_area.w / 2,
                             source_area.y + source_area.h - THEME_MARGIN, knight);
    }
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct picker *picker = (const struct picker *)scene;
    const struct entry entry = entry_at(picker, picker->menu.focus);
    const bool left = picker->side == JOUST_LEFT;
    struct canvas *canvas = &screen->canvas;
    theme_header(canvas, left ? "Choose the left warrior" : "Choose the right warrior", NULL);
    tabs_draw(&picker->tabs, canvas);
    draw_list(picker, canvas);

    theme_panel(canvas, detail_panel);
    const int y = source_area.y - NAME_HEIGHT;
    const int x = text_draw(canvas, source_area.x, y,
                            (struct text_style){theme_side_colour((int)picker->side), FONT_LARGE,
                                                .max_width = source_area.w * 2 / 3},
                            entry.name);
    if (tab_rules(picker) == picker->pairing->rules) {
        const int right = source_area.x + source_area.w;
        text_printf(canvas, right, y + 3,
                    (struct text_style){THEME_DIM, .align = TEXT_ALIGN_RIGHT,
                                        .max_width = right - x - THEME_MARGIN},
                    "%s rules, against %s", picker->pairing->rules->name,
                    warrior_name(picker->pairing->warriors[left ? JOUST_RIGHT : JOUST_LEFT]));
    }
    if (entry.error != NULL) {
        error_view_draw(canvas, source_area, entry.error);
    } else {
        source_view_draw(&picker->source, canvas);
    }
    draw_knight(picker, canvas, entry);
}

static void list_hints(const struct scene *scene, struct hints *hints)
{
    hints_add_pair(hints, ACTION_UP, ACTION_DOWN, "move");
    hints_add_pair(hints, ACTION_PREVIOUS, ACTION_NEXT, "page");
    hints_add_pair(hints, ACTION_LEFT, ACTION_RIGHT, "source");
    if (((const struct picker *)scene)->tabs.count > 1) {
        hints_add(hints, ACTION_SWITCH, "folder");
    }
    hints_add(hints, ACTION_SPECIAL, "add a folder");
    hints_add(hints, ACTION_CONFIRM, "choose");
    hints_add(hints, ACTION_BACK, "back");
}

static bool drop(struct scene *scene, const char *path, struct scene_change *change)
{
    const bool folder = file_inspect(path).kind == FILE_FOLDER;
    if (folder) {
        *change = scene_push(
            add_folder_open(scene->services, path, NULL, &((struct picker *)scene)->folder_added));
    }
    return folder;
}

static void destroy(struct scene *scene)
{
    struct picker *picker = (struct picker *)scene;
    close_tab(picker);
    hill_list_free(&picker->hills);
    free(picker->art);
    free(picker);
}

static const struct scene_type picker_type = {
    .name = "picker",
    .update = update,
    .draw = draw,
    .hints = list_hints,
    .destroy = destroy,
    .drop = drop,
};

struct scene *picker_open(struct services *services, struct pairing *pairing, enum joust_side side)
{
    struct picker *picker = memory_new(1, sizeof *picker);
    picker->scene = (struct scene){
        .type = &picker_type, .services = services, .music = asset_get(&joust_assets, "title.mml")};
    picker->pairing = pairing;
    picker->side = side;
    picker->art = knight_art_new();
    picker->menu = (struct menu){rect_inset(list_panel, THEME_GAP), .row_height = MENU_SMALL_ROW};
    picker->menu.area.h -= FONT_SMALL_HEIGHT;
    hill_list_load(&picker->hills, services->store);
    char *folder = path_folder(pairing->keys[side]);
    const int home = hill_list_find(&picker->hills, folder);
    const bool fits = hill_list_chosen(&picker->hills)->rules == pairing->rules;
    list_tabs(picker, home < 0 && fits ? picker->hills.chosen : home);
    free(folder);
    return &picker->scene;
}
