#include "core/shell/title/title.h"

#include "core/scene/controllers.h"
#include "core/shell/contest/flow.h"
#include "core/shell/match/demo.h"
#include "core/shell/match/flow.h"
#include "core/shell/party/cards.h"
#include "core/shell/setup/match_settings.h"
#include "core/shell/title/more.h"
#include "core/shell/title/splash.h"
#include "core/shell/variants/page.h"

#include <stdlib.h>

enum { IDLE_TICKS = 20 * SCENE_TICK_RATE };

/* In characters. */
enum { CARD_WIDTH = 29, SMALL_CARD_WIDTH = 14 };
enum { THREE_ABREAST = 3 * CARD_WIDTH + 8 }; /* Open cards, with the menu between them. */

enum row {
    ROW_NONE,
    ROW_SHORTCUT,
    ROW_DOUBLES,
    ROW_VARIANTS,
    ROW_TOURNAMENT,
    ROW_SETTINGS,
    ROW_MORE,
    ROW_LEAVE,
};

struct title {
    struct scene scene;
    struct cards *cards;
    struct match_view view; /* For its picture only. */
    bool by_shortcut;       /* That, and not Start, was last chosen. */
    bool at_variants;       /* That page is open, and this is its switch for doubles. */
    bool four_seats;
    int ticks;
    int idle_ticks;
};

/* The match, or NULL if it cannot be played. */
static struct scene *start(struct title *title)
{
    struct services *services = title->scene.services;
    struct match_plan plan = *cards_plan(title->cards);
    const struct action_game *game = plan.game->action;
    if (title->by_shortcut) {
        match_plan_set_option(&plan, game->shortcut->option, game->shortcut->value);
    }
    title->by_shortcut = false;
    struct error error;
    if (!sim_check_setup(game->sim, &plan.setup, &error)) {
        services_notify(services, _("See the match settings: %s."), error.message);
        services_play(services, UI_SOUND_REFUSE);
        return NULL;
    }
    return match_flow_play(services, &plan, NULL);
}

static struct scene_change choose(struct title *title, struct ui *ui, enum row row)
{
    struct services *services = title->scene.services;
    const struct match_plan *plan = cards_plan(title->cards);
    switch (row) {
    case ROW_SHORTCUT:
        title->by_shortcut = true;
        cards_ask_to_start(title->cards, ui);
        return scene_stay();
    case ROW_DOUBLES:
        seating_set_count(cards_seating(title->cards),
                          plan->seats.count == SIM_TEAMS ? SIM_MAX_SEATS : SIM_TEAMS, ui_input(ui));
        return scene_stay();
    case ROW_VARIANTS:
        title->four_seats = plan->seats.count > SIM_TEAMS;
        title->at_variants = true;
        return scene_push(variants_page_new(services, plan->game, &title->four_seats));
    case ROW_TOURNAMENT:
        cards_keep(title->cards);
        return scene_push(
            contest_flow_new(services, plan->game, ui_device(ui), title->scene.music));
    case ROW_SETTINGS:
        return scene_push(match_settings_new(services, plan->game));
    case ROW_MORE:
        cards_keep(title->cards);
        return scene_push(title_more_new(services, plan, title->scene.music));
    case ROW_LEAVE:
        return scene_pop();
    default:
        return scene_stay();
    }
}

/* They stand two to a line, unless their words need more. */
static bool add_row(struct ui *ui, const char *id, const char *label)
{
    const int columns = ui_room(ui).columns;
    const int menu_width = ui_room(ui).narrow ? columns : columns / 2;
    ui_row(ui, (struct ui_box){.width = ui_cells(ui, menu_width / 3)});
    const bool chosen = ui_button(ui, id, label);
    ui_end(ui);
    return chosen;
}

/* This and the layouts return the row that is chosen. */
static enum row add_menu(struct title *title, struct ui *ui)
{
    const struct match_plan *plan = cards_plan(title->cards);
    const struct action_game *game = plan->game->action;
    const struct seats seats = plan->seats;
    enum row chosen = ROW_NONE;
    if (cards_add_start(title->cards, ui, "start", _("Start"))) {
        title->by_shortcut = false;
    }
    ui_grid(ui, (struct ui_box){0});
    if (game->shortcut != NULL && add_row(ui, "shortcut", _(game->shortcut->label))) {
        chosen = ROW_SHORTCUT;
    }
    if (game->sim->max_seats > SIM_TEAMS &&
        add_row(ui, "doubles",
                seats.count == SIM_TEAMS ? _("Two against two") : _("One against one"))) {
        chosen = ROW_DOUBLES;
    }
    if (game->variant_count > 0 && add_row(ui, "variants", _("Variants"))) {
        chosen = ROW_VARIANTS;
    }
    if (add_row(ui, "tournament", _("Tournament"))) {
        chosen = ROW_TOURNAMENT;
    }
    if (game_setting_count(plan->game) > 0 && add_row(ui, "settings", _("Match settings"))) {
        chosen = ROW_SETTINGS;
    }
    if (add_row(ui, "more", _("More"))) {
        chosen = ROW_MORE;
    }
    if (cards_need_way_out(title->cards) && add_row(ui, "leave", _("Other games"))) {
        chosen = ROW_LEAVE;
    }
    ui_end(ui);
    if (seats.of[0] == seats.of[1] && seat_device(seats.of[0]) != DEVICE_NONE) {
        ui_text(ui, UI_CENTRED_IN(THEME_GOOD), _("Practice: you move both at once."));
    }
    match_settings_add_changes(ui, UI_CENTRED_IN(THEME_GOOD), plan);
    return chosen;
}

static void add_team(struct cards *cards, struct ui *ui, int team)
{
    const int columns = ui_room(ui).columns;
    const int width = columns >= THREE_ABREAST ? CARD_WIDTH : columns / 4;
    ui_column(ui, (struct ui_box){team == 0 ? "team1" : "team2", ui_cells(ui, width), .grow = 1,
                                  .scrolls = true});
    for (int seat = team; seat < cards_plan(cards)->seats.count; seat += SIM_TEAMS) {
        cards_add_one(cards, ui, seat, (struct ui_box){.grow = 1});
    }
    ui_end(ui);
}

/* Those who wait for a seat, the longest first. */
static void add_queue(struct cards *cards, struct ui *ui)
{
    if (!seating_has_queue(cards_seating(cards))) {
        return;
    }
    const int seats = cards_plan(cards)->seats.count;
    const int waiting = party_present(cards_seating(cards)->services->party).count - seats;
    ui_grid(ui, (struct ui_box){.id = "queue", .widest = ui_cells(ui, waiting * CARD_WIDTH)});
    for (int place = seats; place < PARTY_MAX; place++) {
        cards_add_one(cards, ui, place, (struct ui_box){.width = ui_cells(ui, SMALL_CARD_WIDTH)});
    }
    ui_end(ui);
}

/* Each team on its own side, with the picture and the menu between them. In a low room the picture
 * gives way to a queue, which goes where it cannot be scrolled out of sight. */
static enum row add_abreast(struct title *title, struct ui *ui)
{
    struct cards *cards = title->cards;
    const bool queue_first = ui_room(ui).low && seating_has_queue(cards_seating(cards));
    if (queue_first) {
        add_queue(cards, ui);
    }
    ui_row(ui, (struct ui_box){.grow = 1});
    add_team(cards, ui, 0);
    ui_column(ui, (struct ui_box){.width = ui_cells(ui, ui_room(ui).columns * 2 / 5), .grow = 3});
    if (!queue_first) {
        splash_add(ui, &title->view, cards_plan(cards), title->ticks);
    }
    const enum row chosen = add_menu(title, ui);
    ui_end(ui);
    add_team(cards, ui, 1);
    ui_end(ui);
    if (!queue_first) {
        add_queue(cards, ui);
    }
    return chosen;
}

/* An open card needs the whole width, and the picture's room. */
static enum row add_stacked(struct title *title, struct ui *ui)
{
    struct cards *cards = title->cards;
    const struct ui_room room = ui_room(ui);
    const bool editing = cards_any_open(cards);
    const int width = editing ? CARD_WIDTH : int_max(SMALL_CARD_WIDTH, room.columns / 3);
    if (!editing && !room.low) {
        splash_add(ui, &title->view, cards_plan(cards), title->ticks);
    }
    ui_grid(ui, (struct ui_box){.grow = editing || room.low, .stacked = room.columns < 2 * width});
    for (int seat = 0; seat < cards_plan(cards)->seats.count; seat++) {
        cards_add_one(
            cards, ui, seat,
            (struct ui_box){.width = ui_cells(ui, width), .grow = cards_is_open(cards, seat)});
    }
    ui_end(ui);
    add_queue(cards, ui);
    return add_menu(title, ui);
}

/* With a queue, there is room for open cards only if the picture and the menu give way. */
static enum row add_crowded(struct title *title, struct ui *ui)
{
    cards_add_all(title->cards, ui);
    cards_add_start(title->cards, ui, "start", _("Start"));
    return ROW_NONE;
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct title *title = (struct title *)scene;
    struct cards *cards = title->cards;
    const bool editing = cards_any_open(cards);
    const bool crowded = editing && seating_has_queue(cards_seating(cards));
    const bool abreast = editing ? ui_room(ui).columns >= THREE_ABREAST : !ui_room(ui).narrow;
    const bool pictured = abreast || !ui_room(ui).low;
    cards_begin(cards, ui, (struct ui_page){.title = pictured ? NULL : _(title->view.game->title)});
    const enum row chosen = (crowded   ? add_crowded
                             : abreast ? add_abreast
                                       : add_stacked)(title, ui);
    return choose(title, ui,
                  cards_add_commands(cards, ui) && chosen == ROW_NONE ? ROW_LEAVE : chosen);
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct title *title = (struct title *)scene;
    struct scene *next = cards_update(title->cards, input);
    const bool busy = input->active || cards_any_open(title->cards);
    title->ticks++;
    title->idle_ticks = busy ? 0 : title->idle_ticks + 1;
    if (next == NULL && cards_take_start(title->cards)) {
        next = start(title);
    } else if (title->idle_ticks > IDLE_TICKS && !cards_need_way_out(title->cards)) {
        title->idle_ticks = 0;
        next = demo_new(scene->services, title->view.game, scene->music);
    }
    if (next == NULL) {
        return scene_stay();
    }
    /* A new view has drawn nothing, so the picture takes no memory while it is covered. */
    match_view_free(&title->view);
    title->view = match_view_make(scene->services, cards_plan(title->cards)->game);
    return scene_push(next);
}

static void resume(struct scene *scene)
{
    struct title *title = (struct title *)scene;
    struct seating *seating = cards_seating(title->cards);
    if (title->at_variants && title->four_seats != (seating->seats.count > SIM_TEAMS)) {
        const struct input idle = controllers_idle_input(scene->services);
        seating_set_count(seating, title->four_seats ? SIM_MAX_SEATS : SIM_TEAMS, &idle);
    }
    title->at_variants = false;
    cards_resume(title->cards);
}

static void destroy(struct scene *scene)
{
    struct title *title = (struct title *)scene;
    cards_free(title->cards);
    match_view_free(&title->view);
    free(title);
}

static const struct scene_type title_type = {
    .name = "title",
    .frame = frame,
    .update = update,
    .resume = resume,
    .destroy = destroy,
};

struct scene *title_new(struct services *services, const struct game *game, enum device opener)
{
    if (game->hosted != NULL) {
        return game->hosted->title(services);
    }
    struct title *title = scene_new(&title_type, services, sizeof *title);
    title->scene.music = game_title_tune(game);
    title->view = match_view_make(services, game);
    title->cards = cards_new_seated(services, game, opener);
    return &title->scene;
}
