#include "games/joust/ui/title/picker.h"

#include "core/base/memory.h"
#include "core/os/path.h"
#include "core/scene/menu.h"
#include "core/scene/theme.h"
#include "games/joust/hill/house.h"
#include "games/joust/hill/report.h"
#include "games/joust/ui/art/assets.h"
#include "games/joust/ui/art/knight.h"
#include "games/joust/ui/library/library.h"
#include "games/joust/ui/scores/hill_builder.h"
#include "games/joust/ui/source/error_view.h"
#include "games/joust/ui/source/source_view.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LIST_WIDTH = 230,
    TOP = THEME_HEADER_HEIGHT,
    HEIGHT = THEME_CONTENT_HEIGHT - TOP,
    DETAIL_X = THEME_MARGIN + LIST_WIDTH + THEME_GAP,
    DETAIL_WIDTH = SCREEN_WIDTH - THEME_MARGIN - DETAIL_X,
    NAME_HEIGHT = FONT_LARGE_HEIGHT + THEME_MARGIN,
    ORIGIN_WIDTH = 7 * FONT_SMALL_WIDTH,
    KNIGHT_ROOM = 100,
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
    struct roster bundled;
    struct hill_builder *own; /* The user's folder, which `job` reads in the background. */
    struct job *job;          /* NULL once it has. */
    struct knight_art *art;
    struct menu menu;
    bool moved;                /* The user has moved the focus. */
    struct source_view source; /* Of the warrior in focus; zeroed for a broken file. */
};

/* A row of the list. It has either a warrior or an error. */
struct entry {
    const char *name;
    const char *origin;
    const char *path;
    struct warrior *warrior;
    const struct diagnostic *error;
};

static struct entry entry_at(const struct picker *picker, int row)
{
    size_t index = (size_t)row;
    if (index < picker->bundled.count) {
        struct warrior *warrior = picker->bundled.warriors[index];
        const bool lesson = index + HOUSE_LESSON_COUNT >= picker->bundled.count;
        return (struct entry){warrior_name(warrior), lesson ? "lesson" : "house", NULL, warrior,
                              NULL};
    }
    const struct roster *own = &picker->own->roster;
    index -= picker->bundled.count;
    if (index < own->count) {
        return (struct entry){path_name(warrior_name(own->warriors[index])), "yours",
                              own->paths[index], own->warriors[index], NULL};
    }
    const struct roster_reject *reject = &own->rejects[index - own->count];
    return (struct entry){path_name(reject->path), "broken", reject->path, NULL, &reject->error};
}

static void show_focus(struct picker *picker)
{
    const struct warrior *warrior = entry_at(picker, picker->menu.focus).warrior;
    source_view_free(&picker->source);
    if (warrior != NULL) {
        picker->source = source_view_make(warrior, source_area);
    }
}

static void focus_present_choice(struct picker *picker)
{
    for (int row = 0; row < picker->menu.count; row++) {
        const struct entry entry = entry_at(picker, row);
        if (entry.warrior != NULL &&
            pairing_has(picker->pairing, picker->side, entry.warrior, entry.path)) {
            menu_focus(&picker->menu, row);
        }
    }
    show_focus(picker);
}

static void take_users_warriors(struct picker *picker)
{
    const struct hill_builder *reader = picker->own;
    picker->menu.count += (int)(reader->roster.count + reader->roster.reject_count);
    if (reader->refusal.message[0] != '\0') {
        host_notify(picker->scene.host, "%s", reader->refusal.message);
    }
    for (size_t i = 0; i < reader->roster.reject_count; i++) {
        report_diagnostic(reader->roster.rejects[i].path, &reader->roster.rejects[i].error);
    }
    if (!picker->moved) {
        focus_present_choice(picker);
    }
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct picker *picker = (struct picker *)scene;
    if (picker->job != NULL && job_is_done(picker->job)) {
        job_free(picker->job);
        picker->job = NULL;
        take_users_warriors(picker);
    }
    scene->still = picker->job == NULL;
    if (source_view_follow_mouse(&picker->source, input)) {
        return scene_stay();
    }
    const struct menu_event event = menu_update(&picker->menu, input, scene->host);
    const struct entry entry = entry_at(picker, picker->menu.focus);
    if (event.moved) {
        picker->moved = true;
        show_focus(picker);
    }
    source_view_scroll(&picker->source, event.step * SOURCE_VIEW_STEP_ROWS);
    if (event.chosen && entry.warrior == NULL) {
        host_play(scene->host, HOST_SOUND_REFUSE);
        return scene_stay();
    }
    if (event.chosen) {
        pairing_choose(picker->pairing, scene->host->store, picker->side, entry.warrior,
                       entry.path);
    }
    return event.chosen || event.back ? scene_pop() : scene_stay();
}

static void draw_row(const struct picker *picker, struct canvas *canvas, int row)
{
    const struct entry entry = entry_at(picker, row);
    const struct rect area = rect_inset(menu_row_rect(&picker->menu, row), 2);
    const uint32_t plain = entry.warrior != NULL ? THEME_TEXT : THEME_DIM;
    text_draw(canvas, area.x + THEME_MARGIN, area.y,
              (struct text_style){.colour = row == picker->menu.focus ? THEME_GOLD : plain,
                                  .max_width = area.w - THEME_MARGIN - ORIGIN_WIDTH},
              entry.name);
    text_draw(canvas, area.x + area.w - 2, area.y,
              (struct text_style){.colour = entry.warrior != NULL ? THEME_FAINT : THEME_BAD,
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
        text_draw(canvas, x, y, style, "Reading your warriors" TEXT_ELLIPSIS);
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
        .pose = entry.warrior != NULL ? KNIGHT_STAND : KNIGHT_UNHORSED,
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
    char remark[ERROR_MESSAGE_SIZE];
    snprintf(remark, sizeof remark, "%s rules, against %s", picker->pairing->rules->name,
             warrior_name(picker->pairing->warriors[left ? JOUST_RIGHT : JOUST_LEFT]));
    theme_header(canvas, left ? "Choose the left warrior" : "Choose the right warrior", remark);
    draw_list(picker, canvas);

    theme_panel(canvas, detail_panel);
    text_draw(canvas, source_area.x, source_area.y - NAME_HEIGHT,
              (struct text_style){.colour = theme_side_colour((int)picker->side),
                                  .font = FONT_LARGE,
                                  .max_width = source_area.w},
              entry.name);
    if (entry.error != NULL) {
        error_view_draw(canvas, source_area, entry.error);
    } else {
        source_view_draw(&picker->source, canvas);
    }
    draw_knight(picker, canvas, entry);
}

static void list_hints(const struct scene *scene, struct hints *hints)
{
    (void)scene;
    hints_add_pair(hints, ACTION_UP, ACTION_DOWN, "move");
    hints_add_pair(hints, ACTION_PREVIOUS, ACTION_NEXT, "page");
    hints_add_pair(hints, ACTION_LEFT, ACTION_RIGHT, "scroll source");
    hints_add(hints, ACTION_CONFIRM, "choose");
    hints_add(hints, ACTION_BACK, "back");
}

static void destroy(struct scene *scene)
{
    struct picker *picker = (struct picker *)scene;
    job_free(picker->job);
    source_view_free(&picker->source);
    hill_builder_free(picker->own);
    roster_free(&picker->bundled);
    free(picker->art);
    free(picker);
}

static const struct scene_type picker_type = {
    .name = "picker",
    .update = update,
    .draw = draw,
    .hints = list_hints,
    .destroy = destroy,
};

struct scene *picker_open(struct host *host, struct pairing *pairing, enum joust_side side)
{
    struct picker *picker = memory_new(1, sizeof *picker);
    picker->scene = (struct scene){
        .type = &picker_type, .host = host, .music = asset_get(&joust_assets, "title.mml")};
    picker->pairing = pairing;
    picker->side = side;
    picker->art = knight_art_new();
    picker->bundled = pairing_bundled(pairing->rules);
    picker->menu = (struct menu){
        .area = rect_inset(list_panel, THEME_GAP),
        .row_height = MENU_SMALL_ROW,
        .count = (int)picker->bundled.count,
    };
    picker->menu.area.h -= FONT_SMALL_HEIGHT;
    focus_present_choice(picker);
    char *folder = library_folder(host->store);
    picker->own = hill_builder_new((struct hill_request){pairing->rules, .folder = folder});
    picker->job = job_spawn(hill_builder_load_step, picker->own, JOB_ALL_CORES);
    free(folder);
    return &picker->scene;
}
