#include "games/joust/ui/title/title.h"

#include "core/base/memory.h"
#include "core/scene/menu.h"
#include "core/ui/theme.h"
#include "games/joust/library/library.h"
#include "games/joust/library/rules_setting.h"
#include "games/joust/ui/art/assets.h"
#include "games/joust/ui/breed/screen.h"
#include "games/joust/ui/hill/screen.h"
#include "games/joust/ui/lessons/screen.h"
#include "games/joust/ui/source/source_view.h"
#include "games/joust/ui/theatre/theatre.h"
#include "games/joust/ui/title/picker.h"
#include "games/joust/ui/title/splash.h"
#include "games/joust/ui/workshop/workshop.h"

#include <stdlib.h>

enum title_row {
    ROW_START,
    ROW_LEFT,
    ROW_RIGHT,
    ROW_RULES,
    ROW_HILL,
    ROW_LESSONS,
    ROW_WORKSHOP,
    ROW_BREED,
    ROWS
};

enum {
    WIDTH = SCREEN_WIDTH - 2 * THEME_MARGIN,
    PANEL_HEIGHT = ROWS * MENU_SMALL_ROW + 2 * THEME_GAP,
    PANEL_Y = THEME_CONTENT_HEIGHT - PANEL_HEIGHT,
    MENU_WIDTH = 230,
    NAME_X = 98, /* Within a row. */
    DEMO_AFTER_TICKS = 20 * SCENE_TICK_RATE,
};

static const struct rect splash_area = {THEME_MARGIN, THEME_MARGIN, WIDTH,
                                        PANEL_Y - THEME_GAP - THEME_MARGIN};
static const struct rect menu_panel = {THEME_MARGIN, PANEL_Y, MENU_WIDTH, PANEL_HEIGHT};
static const struct rect about_panel = {THEME_MARGIN + MENU_WIDTH + THEME_GAP, PANEL_Y,
                                        WIDTH - MENU_WIDTH - THEME_GAP, PANEL_HEIGHT};

static const struct {
    const char *label;
    const char *about; /* A warrior's row shows its source instead. */
} rows[ROWS] = {
    [ROW_START] = {"Start",
                   "Each knight is a tiny program, riding along a tape of numbers with a flag at "
                   "either end.\n\nTo win a charge, bring the enemy's flag down to 0. But a knight "
                   "cannot see which cell is the flag, so decoys waste its time, and one step too "
                   "far takes it off the tape."},
    [ROW_LEFT] = {"Left", NULL},
    [ROW_RIGHT] = {"Right", NULL},
    [ROW_RULES] = {"Rules",
                   "classic: the contest of 2008. Twenty charges on long tapes, of 135 to 167 "
                   "cells. A flag falls as soon as it is 0.\n\nmodern: today's hills. Forty-two "
                   "charges on short tapes, of 10 to 30 cells. A flag must stay at 0 for two "
                   "cycles, which gives defenders a chance."},
    [ROW_HILL] = {"Hill",
                  "Every warrior against every other, ranked. Open any match from the table.\n\n"
                  "Add any folder of warriors as a hill of its own, or drop it on the window."},
    [ROW_LESSONS] = {"Lessons",
                     "New to BF Joust? Learn the seven symbols, then five steps from the simplest "
                     "warrior to a good one, then the ideas behind today's hills. Each lesson has "
                     "a match that shows it, and a score to beat."},
    [ROW_WORKSHOP] = {"Workshop",
                      "Write a warrior of your own, and see its score on the hill change as you "
                      "type.\n\nDrop a warrior's file on the window to work on that."},
    [ROW_BREED] = {"Breed",
                   "Let the computer search for a warrior that tops a hill. Watch its rank climb "
                   "while the best so far jousts, then take it to the workshop."},
};

struct title {
    struct scene scene;
    struct splash splash;
    struct menu menu;
    struct pairing pairing;
    struct source_view sources[2];
    int ticks;
    int idle_ticks;
    unsigned demos;
    struct warrior *bred; /* The breed screen's answer. */
};

static void load_pairing(struct title *title)
{
    pairing_load(&title->pairing, title->scene.services);
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        source_view_free(&title->sources[side]);
        title->sources[side] =
            source_view_make(title->pairing.warriors[side], rect_inset(about_panel, THEME_MARGIN));
    }
}

static struct scene *open_match(struct title *title)
{
    struct services *services = title->scene.services;
    load_pairing(title);
    const struct pairing *pairing = &title->pairing;
    const struct joust_plan plan = joust_plan_make(pairing->rules, services_take_seed(services));
    return theatre_open(services, pairing->warriors[JOUST_LEFT], pairing->warriors[JOUST_RIGHT],
                        &plan, 0);
}

static struct scene *open_demo(struct title *title)
{
    struct pairing pair = pairing_featured(title->pairing.rules, ++title->demos);
    const struct joust_plan plan = joust_plan_make(pair.rules, title->demos);
    struct scene *demo = theatre_open_demo(title->scene.services, pair.warriors[JOUST_LEFT],
                                           pair.warriors[JOUST_RIGHT], &plan);
    demo->music = title->scene.music;
    pairing_free(&pair);
    return demo;
}

static struct scene *open_row(struct title *title, enum title_row row)
{
    struct services *services = title->scene.services;
    switch (row) {
    case ROW_LEFT:
        return picker_open(services, &title->pairing, JOUST_LEFT);
    case ROW_RIGHT:
        return picker_open(services, &title->pairing, JOUST_RIGHT);
    case ROW_HILL:
        return hill_screen_open(services);
    case ROW_LESSONS:
        return lessons_open(services);
    case ROW_WORKSHOP:
        return workshop_open(services, NULL);
    case ROW_BREED:
        return breed_screen_open(services, (struct breed_request){0}, &title->bred);
    default:
        return open_match(title);
    }
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct title *title = (struct title *)scene;
    if (title->bred != NULL) {
        struct scene *workshop = workshop_open_bred(scene->services, title->bred);
        warrior_release(title->bred);
        title->bred = NULL;
        return scene_push(workshop);
    }
    title->ticks++;
    title->idle_ticks = input->active || input->held != 0 ? 0 : title->idle_ticks + 1;
    if (title->idle_ticks == DEMO_AFTER_TICKS) {
        return scene_push(open_demo(title));
    }
    if (input_pressed(input, ACTION_START)) {
        return scene_push(open_match(title));
    }
    const struct menu_event event = menu_update(&title->menu, input, scene->services);
    if (event.back) {
        return scene_pop();
    }
    if (title->menu.focus != ROW_RULES) {
        return event.chosen ? scene_push(open_row(title, (enum title_row)title->menu.focus))
                            : scene_stay();
    }
    const int step = menu_adjustment(event, scene->services);
    if (step != 0) {
        settings_cycle(scene->services->store, &rules_setting, step);
        load_pairing(title);
    }
    return scene_stay();
}

/* The screens above may have changed the rules, a choice, or a chosen warrior's file. */
static void resume(struct scene *scene)
{
    struct title *title = (struct title *)scene;
    title->idle_ticks = 0;
    title->ticks = 0;
    load_pairing(title);
}

static void draw_name(const struct title *title, struct canvas *canvas, enum joust_side side)
{
    const struct rect row = menu_row_rect(&title->menu, ROW_LEFT + (int)side);
    const int width = row.w - NAME_X - THEME_GAP;
    text_draw(canvas, row.x + NAME_X + width / 2 - 2, row.y + 2,
              (struct text_style){.colour = theme_side_colour((int)side),
                                  .align = TEXT_ALIGN_CENTRE,
                                  .max_width = width},
              warrior_name(title->pairing.warriors[side]));
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct title *title = (const struct title *)scene;
    const int focus = title->menu.focus;
    struct canvas *canvas = &screen->canvas;
    splash_draw(&title->splash, canvas, title->ticks);

    theme_panel(canvas, menu_panel);
    menu_draw_frame(&title->menu, canvas);
    for (int row = 0; row < ROWS; row++) {
        menu_draw_row(&title->menu, canvas, row, rows[row].label,
                      row == ROW_RULES ? title->pairing.rules->name : NULL);
    }
    draw_name(title, canvas, JOUST_LEFT);
    draw_name(title, canvas, JOUST_RIGHT);

    theme_panel(canvas, about_panel);
    if (rows[focus].about == NULL) {
        source_view_draw(&title->sources[focus - ROW_LEFT], canvas);
    } else {
        text_draw_wrapped(canvas, rect_inset(about_panel, THEME_MARGIN),
                          (struct text_style){.colour = THEME_DIM}, rows[focus].about);
    }
}

static void list_hints(const struct scene *scene, struct hints *hints)
{
    const struct title *title = (const struct title *)scene;
    hints_add_pair(hints, ACTION_UP, ACTION_DOWN, "move");
    if (title->menu.focus == ROW_RULES) {
        hints_add_pair(hints, ACTION_LEFT, ACTION_RIGHT, "change");
    } else {
        hints_add(hints, ACTION_CONFIRM, "choose");
    }
    hints_add(hints, ACTION_BACK, "back");
}

static void destroy(struct scene *scene)
{
    struct title *title = (struct title *)scene;
    source_view_free(&title->sources[JOUST_LEFT]);
    source_view_free(&title->sources[JOUST_RIGHT]);
    pairing_free(&title->pairing);
    splash_free(&title->splash);
    warrior_release(title->bred);
    free(title);
}

static const struct scene_type title_type = {
    .name = "joust title",
    .update = update,
    .draw = draw,
    .hints = list_hints,
    .destroy = destroy,
    .resume = resume,
};

struct scene *joust_title_open(struct services *services)
{
    struct title *title = memory_new(1, sizeof *title);
    title->scene = (struct scene){
        .type = &title_type, .services = services, .music = asset_get(&joust_assets, "title.mml")};
    library_make_folder(services->store);
    title->splash = splash_make(splash_area);
    title->menu = (struct menu){
        .area = rect_inset(menu_panel, THEME_GAP), .row_height = MENU_SMALL_ROW, .count = ROWS};
    load_pairing(title);
    return &title->scene;
}
