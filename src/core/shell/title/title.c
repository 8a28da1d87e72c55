#include "core/shell/title/title.h"

#include "core/scene/controllers.h"
#include "core/shell/match/demo.h"
#include "core/shell/match/flow.h"
#include "core/shell/setup/match_settings.h"
#include "core/shell/title/deck.h"
#include "core/shell/title/more.h"
#include "core/shell/title/splash.h"
#include "core/shell/tournament/flow.h"

#include <stdlib.h>

enum { IDLE_TICKS = 20 * SCENE_TICK_RATE };

/* In characters. */
enum { CARD_WIDTH = 29, SMALL_CARD_WIDTH = 14 };
enum { THREE_ABREAST = 3 * CARD_WIDTH + 8 }; /* Open cards, with the menu between them. */

enum row { ROW_NONE, ROW_START, ROW_SHORTCUT, ROW_DOUBLES, ROW_TOURNAMENT, ROW_SETTINGS, ROW_MORE };

struct title {
    struct scene scene;
    struct deck deck;
    struct match_view view; /* For its picture only. */
    int ticks;
    int idle_ticks;
};

static struct scene_change start(struct title *title, struct ui *ui, const struct match_plan *plan)
{
    struct services *services = title->scene.services;
    struct error error;
    if (!sim_check_setup(plan->game->action->sim, &plan->setup, &error)) {
        services_notify(services, _("See the match settings: %s."), error.message);
        ui_play(ui, UI_SOUND_REFUSE);
        return scene_stay();
    }
    deck_close(&title->deck);
    return scene_push(match_flow_play(services, plan, NULL));
}

static struct scene_change choose(struct title *title, struct ui *ui, enum row row)
{
    struct services *services = title->scene.services;
    struct match_plan plan = title->deck.plan;
    const struct game_shortcut *shortcut = plan.game->action->shortcut;
    switch (row) {
    case ROW_START:
        return start(title, ui, &plan);
    case ROW_SHORTCUT:
        match_plan_set_option(&plan, shortcut->option, shortcut->value);
        return start(title, ui, &plan);
    case ROW_DOUBLES:
        seating_set_count(&title->deck.seating,
                          plan.seats.count == SIM_TEAMS ? SIM_MAX_SEATS : SIM_TEAMS, ui_input(ui));
        return scene_stay();
    case ROW_TOURNAMENT:
        deck_close(&title->deck);
        return scene_push(tournament_flow_new(services, plan.game, plan.seats, title->scene.music));
    case ROW_SETTINGS:
        return scene_push(match_settings_new(services, plan.game));
    case ROW_MORE:
        deck_close(&title->deck);
        return scene_push(title_more_new(services, &plan, title->scene.music));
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

/* This and the two layouts return the row that is chosen. */
static enum row add_menu(const struct match_plan *plan, struct ui *ui)
{
    const struct action_game *game = plan->game->action;
    const struct seats seats = plan->seats;
    enum row chosen = ROW_NONE;
    ui_column(ui, (struct ui_box){.large = true});
    if (ui_button_with(ui,
                       (struct ui_button){"start", _("Start"), .primary = true, .first = true})) {
        chosen = ROW_START;
    }
    ui_end(ui);
    ui_grid(ui, (struct ui_box){0});
    if (game->shortcut != NULL && add_row(ui, "shortcut", _(game->shortcut->label))) {
        chosen = ROW_SHORTCUT;
    }
    if (game->sim->max_seats > SIM_TEAMS &&
        add_row(ui, "doubles",
                seats.count == SIM_TEAMS ? _("Two against two") : _("One against one"))) {
        chosen = ROW_DOUBLES;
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
    ui_end(ui);
    if (seats.of[0] == seats.of[1] && seat_device(seats.of[0]) != DEVICE_NONE) {
        ui_text(ui, UI_CENTRED_IN(THEME_GOOD), _("Practice: you move both at once."));
    }
    match_settings_add_changes(ui, UI_CENTRED_IN(THEME_GOOD), plan);
    return chosen;
}

static void add_team(struct deck *deck, struct ui *ui, int team)
{
    const int columns = ui_room(ui).columns;
    const int width = columns >= THREE_ABREAST ? CARD_WIDTH : columns / 4;
    ui_column(ui, (struct ui_box){team == 0 ? "team1" : "team2", ui_cells(ui, width), .grow = 1,
                                  .scrolls = true});
    for (int seat = team; seat < deck->plan.seats.count; seat += SIM_TEAMS) {
        deck_add_card(deck, ui, seat, (struct ui_box){.grow = 1});
    }
    ui_end(ui);
}

/* Each team on its own side, with the picture and the menu between them. */
static enum row add_abreast(struct title *title, struct ui *ui)
{
    struct deck *deck = &title->deck;
    ui_row(ui, (struct ui_box){.grow = 1});
    add_team(deck, ui, 0);
    ui_column(ui, (struct ui_box){.width = ui_cells(ui, ui_room(ui).columns * 2 / 5), .grow = 3});
    splash_add(ui, &title->view, &deck->plan, title->ticks);
    const enum row chosen = add_menu(&deck->plan, ui);
    ui_end(ui);
    add_team(deck, ui, 1);
    ui_end(ui);
    return chosen;
}

/* An open card needs the whole width, and the picture's room. */
static enum row add_stacked(struct title *title, struct ui *ui)
{
    struct deck *deck = &title->deck;
    const struct ui_room room = ui_room(ui);
    const bool editing = deck_any_open(deck);
    const int width = editing ? CARD_WIDTH : int_max(SMALL_CARD_WIDTH, room.columns / 3);
    if (!editing && !room.low) {
        splash_add(ui, &title->view, &deck->plan, title->ticks);
    }
    ui_grid(ui, (struct ui_box){.grow = editing || room.low, .stacked = room.columns < 2 * width});
    for (int seat = 0; seat < deck->plan.seats.count; seat++) {
        deck_add_card(deck, ui, seat,
                      (struct ui_box){.width = ui_cells(ui, width),
                                      .grow = seat_editor_is_open(&deck->editors[seat])});
    }
    ui_end(ui);
    return add_menu(&deck->plan, ui);
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct title *title = (struct title *)scene;
    struct deck *deck = &title->deck;
    const bool abreast =
        deck_any_open(deck) ? ui_room(ui).columns >= THREE_ABREAST : !ui_room(ui).narrow;
    const bool pictured = abreast || !ui_room(ui).low;
    ui_begin_with(ui, (struct ui_page){.title = pictured ? NULL : _(deck->plan.game->title),
                                       .deaf_to = deck_listens_to(deck)});
    deck_take_seats(deck, ui);
    const enum row chosen = abreast ? add_abreast(title, ui) : add_stacked(title, ui);
    const enum deck_wish wish = deck_add_commands(deck, ui);
    if (wish == DECK_LEAVE && chosen == ROW_NONE) {
        return scene_pop();
    }
    return choose(title, ui, wish == DECK_START ? ROW_START : chosen);
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct title *title = (struct title *)scene;
    struct scene *next = deck_update(&title->deck, input);
    title->ticks++;
    title->idle_ticks = input->active || deck_any_open(&title->deck) ? 0 : title->idle_ticks + 1;
    if (title->idle_ticks > IDLE_TICKS) {
        title->idle_ticks = 0;
        next = demo_new(scene->services, title->view.game, scene->music);
    }
    return next != NULL ? scene_push(next) : scene_stay();
}

static void resume(struct scene *scene)
{
    deck_resume(&((struct title *)scene)->deck);
}

static void destroy(struct scene *scene)
{
    struct title *title = (struct title *)scene;
    deck_close(&title->deck);
    controllers_unseat(scene->services);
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
    const struct action_game *action = game->action;
    struct title *title = scene_new(&title_type, services, sizeof *title);
    title->scene.music =
        action->title_tune != NULL ? asset_get(action->assets, action->title_tune) : NULL;
    title->view = match_view_make(services, game);
    deck_init(&title->deck, services, game, opener);
    return &title->scene;
}
