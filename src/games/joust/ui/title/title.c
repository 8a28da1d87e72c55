#include "games/joust/ui/title/title.h"

#include "core/scene/setting_row.h"
#include "games/joust/library/library.h"
#include "games/joust/library/rules_setting.h"
#include "games/joust/ui/art/assets.h"
#include "games/joust/ui/breed/screen.h"
#include "games/joust/ui/evening/setup.h"
#include "games/joust/ui/hill/screen.h"
#include "games/joust/ui/lessons/screen.h"
#include "games/joust/ui/scores/score_view.h"
#include "games/joust/ui/theatre/theatre.h"
#include "games/joust/ui/title/picker.h"
#include "games/joust/ui/title/splash.h"
#include "games/joust/ui/workshop/workshop.h"

#include <stdlib.h>

enum { DEMO_AFTER_TICKS = 20 * SCENE_TICK_RATE };

/* In characters. */
enum { WIDEST_MENU = 96, START_WIDTH = 22, MORE_WIDTH = 56 };

/* With fewer, the places stand side by side even in a narrow window. */
enum { LINES_FOR_ROWS = 44 };

enum destination {
    TO_NOWHERE,
    TO_MATCH,
    TO_LEFT,
    TO_RIGHT,
    TO_LESSONS,
    TO_WORKSHOP,
    TO_HILL,
    TO_EVENING,
    TO_BREED
};

enum title_dialog { TITLE_NO_DIALOG, TITLE_MORE, TITLE_HOW_IT_WORKS };

struct title {
    struct scene scene;
    struct tableau tableau;
    struct pairing pairing;
    enum title_dialog dialog;
    int idle_ticks;
    unsigned demos;
    struct warrior *bred; /* The breed screen's answer. */
};

static void load_pairing(struct title *title)
{
    struct error error;
    if (!pairing_load(&title->pairing, title->scene.services->store, &error)) {
        services_notify(title->scene.services, "%s", error.message);
    }
}

static struct scene *open_match(struct title *title)
{
    struct services *services = title->scene.services;
    load_pairing(title);
    const struct pairing *pairing = &title->pairing;
    const struct joust_plan plan = joust_plan_make(pairing->rules, services_take_seed(services));
    return theatre_open_match(services, pairing->warriors[JOUST_LEFT],
                              pairing->warriors[JOUST_RIGHT], &plan);
}

static struct scene *open_demo(struct title *title)
{
    struct pairing pair =
        pairing_next_featured(title->scene.services->store, title->pairing.rules, &title->demos);
    const struct joust_plan plan = joust_plan_make(pair.rules, title->demos);
    struct scene *demo = theatre_open_demo(title->scene.services, pair.warriors[JOUST_LEFT],
                                           pair.warriors[JOUST_RIGHT], &plan);
    demo->music = title->scene.music;
    pairing_free(&pair);
    return demo;
}

static struct scene *open_destination(struct title *title, enum destination destination)
{
    struct services *services = title->scene.services;
    switch (destination) {
    case TO_LEFT:
        return picker_open(services, &title->pairing, JOUST_LEFT);
    case TO_RIGHT:
        return picker_open(services, &title->pairing, JOUST_RIGHT);
    case TO_HILL:
        return hill_screen_open(services);
    case TO_EVENING:
        return evening_setup_open(services);
    case TO_LESSONS:
        return lessons_open(services);
    case TO_WORKSHOP:
        return workshop_open(services, NULL);
    case TO_BREED:
        return breed_screen_open(services, (struct breed_request){0}, &title->bred);
    default:
        return open_match(title);
    }
}

/* Each of these adds a part of the screen, and sets `*next` if it leads to another. */

static void add_start(struct ui *ui, const struct title *title, enum destination *next)
{
    ui_column(ui, (struct ui_box){.width = ui_room(ui).narrow ? 0 : ui_cells(ui, START_WIDTH),
                                  .centred = true,
                                  .tight = true,
                                  .large = true});
    if (ui_button_with(ui,
                       (struct ui_button){"start", _("Start"), .primary = true, .first = true})) {
        *next = TO_MATCH;
    }
    if (!ui_room(ui).low) {
        ui_text(ui, UI_CAPTION, score_view_rules(title->pairing.rules));
    }
    ui_end(ui);
}

static void add_warrior(struct ui *ui, const struct title *title, enum joust_side side,
                        enum destination *next)
{
    const struct ui_room room = ui_room(ui);
    const bool left = side == JOUST_LEFT;
    const uint32_t colour = theme_side_colour((int)side);
    const struct ui_box box = {left ? "left" : "right", .width = 1,    .grow = 1,
                               .centred = true,         .tight = true, .colour = colour};
    if (ui_card(ui, box, (struct ui_control){.verb = _("Change")}).chosen) {
        *next = left ? TO_LEFT : TO_RIGHT;
    }
    ui_row(ui, (struct ui_box){.centred = true});
    ui_seat_mark(ui, (int)side, colour);
    ui_text(ui,
            (struct ui_look){colour, room.narrow || room.low ? UI_PLAIN : UI_HEADING, .cut = true},
            warrior_name(title->pairing.warriors[side]));
    ui_end(ui);
    if (!room.low) {
        ui_text(ui, UI_CAPTION, _("Change"));
    }
    ui_end(ui);
}

static void add_match(struct ui *ui, const struct title *title, bool stacked,
                      enum destination *next)
{
    if (stacked) {
        add_start(ui, title, next);
    }
    ui_row(ui, (struct ui_box){0});
    add_warrior(ui, title, JOUST_LEFT, next);
    if (!stacked) {
        add_start(ui, title, next);
    }
    add_warrior(ui, title, JOUST_RIGHT, next);
    ui_end(ui);
}

static void add_places(struct ui *ui, struct title *title, enum destination *next)
{
    const struct ui_room room = ui_room(ui);
    ui_grid(ui, (struct ui_box){.stacked = room.narrow && room.lines >= LINES_FOR_ROWS});
    if (ui_button(ui, "lessons", _("Learn to play"))) {
        *next = TO_LESSONS;
    }
    if (ui_button(ui, "workshop", _("Write a warrior"))) {
        *next = TO_WORKSHOP;
    }
    if (ui_button(ui, "evening", _("Watch the hill"))) {
        *next = TO_EVENING;
    }
    if (ui_button(ui, "hill", _("Rankings"))) {
        *next = TO_HILL;
    }
    if (ui_button(ui, "more", _("More…"))) {
        title->dialog = TITLE_MORE;
    }
    ui_end(ui);
}

static void add_more(struct ui *ui, struct title *title, enum destination *next)
{
    struct services *services = title->scene.services;
    const struct joust_rules *rules = title->pairing.rules;
    ui_modal(ui, (struct ui_dialog){"more", _("More"), .width = ui_cells(ui, MORE_WIDTH)});
    const int step = ui_choice(
        ui, "rules", _("Rules"),
        settings_value_label(&rules_setting, (int)rules->set, &(struct settings_digits){0}));
    if (step != 0) {
        settings_cycle(services->store, &rules_setting, step);
        load_pairing(title);
    }
    ui_panel(ui, NULL, (struct ui_box){.height = ui_lines(ui, 4), .centred = true});
    ui_text(ui, UI_DIM,
            rules->set == JOUST_CLASSIC
                ? _("The contest of 2008. Twenty charges on long tapes, of 135 to 167 cells. A "
                    "flag falls as soon as it is 0.")
                : _("The game as it is played today. Forty-two charges on short tapes, of 10 to 30 "
                    "cells. A flag must stay at 0 for two cycles."));
    ui_end(ui);
    ui_setting(ui, services->store, &theatre_view_setting);
    if (ui_button(ui, "breed", _("Let the computer breed a warrior"))) {
        title->dialog = TITLE_NO_DIALOG;
        *next = TO_BREED;
    }
    if (ui_button(ui, "how", _("How a joust works"))) {
        title->dialog = TITLE_HOW_IT_WORKS;
    }
    if (ui_back(ui)) {
        title->dialog = TITLE_NO_DIALOG;
    }
    ui_end(ui);
}

static void add_how_it_works(struct ui *ui, struct title *title)
{
    ui_modal(ui, (struct ui_dialog){"how", .title = _("How a joust works")});
    ui_text(ui, UI_BODY,
            _("Each knight is a tiny program, riding along a tape of numbers with a flag at either "
              "end."));
    ui_text(
        ui, UI_BODY,
        _("To win a charge, bring the enemy's flag down to 0. But a knight cannot see which cell "
          "is the flag, so decoys waste its time, and one step too far takes it off the tape."));
    if (ui_back(ui)) {
        title->dialog = TITLE_MORE;
    }
    ui_end(ui);
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct title *title = (struct title *)scene;
    const struct ui_room room = ui_room(ui);
    enum destination next = TO_NOWHERE;
    ui_begin_with(ui, (struct ui_page){.flush = true});
    joust_splash_add(ui, &title->tableau);
    ui_column(ui, (struct ui_box){.widest = ui_cells(ui, int_min(WIDEST_MENU, room.columns - 2))});
    add_match(ui, title, room.narrow && !room.low, &next);
    add_places(ui, title, &next);
    ui_picture(ui, (struct ui_box){0});
    ui_end(ui);
    if (ui_command(ui, (struct ui_command){"start-now", _("Start"), action_bit(ACTION_START),
                                           .unlisted = true}) != 0) {
        next = TO_MATCH;
    }
    if (ui_back(ui)) {
        return scene_pop();
    }
    if (title->dialog == TITLE_MORE) {
        add_more(ui, title, &next);
    } else if (title->dialog == TITLE_HOW_IT_WORKS) {
        add_how_it_works(ui, title);
    }
    return next != TO_NOWHERE ? scene_push(open_destination(title, next)) : scene_stay();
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
    title->tableau.ticks++;
    const bool busy = input->active || input->held != 0 || title->dialog != TITLE_NO_DIALOG;
    title->idle_ticks = busy ? 0 : title->idle_ticks + 1;
    return title->idle_ticks == DEMO_AFTER_TICKS ? scene_push(open_demo(title)) : scene_stay();
}

/* The screens above may have changed the rules, a choice, or a chosen warrior's file. */
static void resume(struct scene *scene)
{
    struct title *title = (struct title *)scene;
    title->idle_ticks = 0;
    title->tableau.ticks = 0;
    load_pairing(title);
}

static void destroy(struct scene *scene)
{
    struct title *title = (struct title *)scene;
    pairing_free(&title->pairing);
    tableau_free(&title->tableau);
    warrior_release(title->bred);
    free(title);
}

static const struct scene_type title_type = {
    .name = "joust title",
    .frame = frame,
    .update = update,
    .destroy = destroy,
    .resume = resume,
};

struct scene *joust_title_open(struct services *services)
{
    struct title *title = scene_new(&title_type, services, sizeof *title);
    title->scene.music = asset_get(&joust_assets, "title.mml");
    library_make_folder(services->store);
    title->tableau = tableau_make();
    load_pairing(title);
    return &title->scene;
}
