#include "core/shell/tournament/screens.h"

#include "core/shell/match/portrait.h"
#include "core/shell/setup/match_settings.h"
#include "core/shell/setup/name_picker.h"

/* In characters. */
enum { SIDE_WIDTH = 40, PLAYERS_WIDTH = 44, NAME_WIDTH = 20, LEAST_PLACE = 6, WIDEST_PLACE = 16 };

enum { PORTRAIT_LINES = 9 };

struct entries {
    struct scene scene;
    struct saved_tournament *tournament;
    enum tournament_answer *answer;
    int added; /* The guest, until a new name has been given. */
};

/* -1 if they have not entered. */
static int place_of(const struct saved_tournament *tournament, int player)
{
    int place = tournament->entrants - 1;
    while (place >= 0 && tournament->players[place] != player) {
        place--;
    }
    return place;
}

static void toggle(struct entries *entries, int player)
{
    struct saved_tournament *tournament = entries->tournament;
    const int place = place_of(tournament, player);
    if (place >= 0) {
        tournament->entrants--;
        for (int i = place; i < tournament->entrants; i++) {
            tournament->players[i] = tournament->players[i + 1];
        }
    } else if (tournament->entrants < SCHEDULE_MOST_ENTRANTS) {
        tournament->players[tournament->entrants++] = player;
    } else {
        services_notify(entries->scene.services,
                        P_("There is room for %d player.", "There is room for %d players.",
                           SCHEDULE_MOST_ENTRANTS),
                        SCHEDULE_MOST_ENTRANTS);
    }
}

static void resume(struct scene *scene)
{
    struct entries *entries = (struct entries *)scene;
    entries->tournament->setup = game_setup(entries->tournament->game, scene->services->store, 0);
    if (entries->added != PLAYERS_GUEST) {
        toggle(entries, entries->added);
        entries->added = PLAYERS_GUEST;
    }
}

static struct scene_change begin(struct entries *entries, struct ui *ui)
{
    struct services *services = entries->scene.services;
    struct saved_tournament *tournament = entries->tournament;
    if (tournament->entrants < SCHEDULE_LEAST_ENTRANTS) {
        services_notify(services,
                        P_("A tournament needs at least %d player.",
                           "A tournament needs at least %d players.", SCHEDULE_LEAST_ENTRANTS),
                        SCHEDULE_LEAST_ENTRANTS);
        ui_play(ui, UI_SOUND_REFUSE);
        return scene_stay();
    }
    struct rng rng = rng_make(services_take_seed(services), SIM_STREAM_RULES);
    for (int i = 0; i < tournament->entrants; i++) {
        const int drawn = rng_range(&rng, i, tournament->entrants - 1);
        const int player = tournament->players[drawn];
        tournament->players[drawn] = tournament->players[i];
        tournament->players[i] = player;
        tournament->names[i] = players_name(services->store, player);
    }
    *entries->answer = TOURNAMENT_GO_ON;
    return scene_pop();
}

/* Those who have entered, and an empty place for each of the others who could. */
static void add_field(const struct entries *entries, struct ui *ui, int names)
{
    const struct saved_tournament *tournament = entries->tournament;
    struct services *services = entries->scene.services;
    const struct ui_room room = ui_room(ui);
    const int places = int_clamp(names, SCHEDULE_LEAST_ENTRANTS, SCHEDULE_MOST_ENTRANTS);
    /* Too wide for all in one line, so they make two. */
    const int columns =
        (room.columns - (room.narrow ? 0 : SIDE_WIDTH)) / (SCHEDULE_MOST_ENTRANTS - 2);
    ui_grid(ui, (struct ui_box){"field", .grow = 1});
    for (int i = 0; i < places; i++) {
        const struct portrait_subject subject =
            portrait_of_player(ui, services, tournament->game,
                               i < tournament->entrants ? tournament->players[i] : PLAYERS_GUEST);
        ui_column(ui, (struct ui_box){
                          .width = ui_cells(ui, int_clamp(columns, LEAST_PLACE, WIDEST_PLACE)),
                          .centred = true,
                          .tight = true});
        portrait_add(ui, services, subject,
                     (struct ui_box){.tallest = ui_lines(ui, PORTRAIT_LINES), .grow = 1});
        ui_text(ui, (struct ui_look){.align = TEXT_ALIGN_CENTRE, .cut = true}, subject.name);
        ui_end(ui);
    }
    ui_end(ui);
}

static void add_player(struct entries *entries, struct ui *ui, int player)
{
    const bool plays = place_of(entries->tournament, player) >= 0;
    const struct ui_box box = {ui_format(ui, "player%d", player), ui_cells(ui, NAME_WIDTH),
                               .centred = true, .colour = plays ? THEME_GOOD : 0};
    if (ui_card(ui, box, (struct ui_control){.verb = plays ? _("Sit out") : _("Enter")}).chosen) {
        toggle(entries, player);
    }
    ui_row(ui, (struct ui_box){0});
    ui_text(ui, UI_IN(plays ? THEME_GOOD : THEME_FAINT), plays ? TEXT_STAR : "+");
    ui_text(ui, (struct ui_look){plays ? THEME_TEXT : THEME_DIM, .cut = true, .grow = 1},
            players_name(entries->scene.services->store, player).text);
    ui_end(ui);
    ui_end(ui);
}

/* Returns whether a new name is asked for. */
static bool add_players(struct entries *entries, struct ui *ui)
{
    const struct ui_room room = ui_room(ui);
    const struct player_list list = players_list(entries->scene.services->store);
    ui_panel(ui,
             ui_format(ui, _("Who plays? Choose from %d to %d."), SCHEDULE_LEAST_ENTRANTS,
                       SCHEDULE_MOST_ENTRANTS),
             (struct ui_box){.width = ui_cells(ui, PLAYERS_WIDTH), .grow = 3});
    const bool too_few = list.count < SCHEDULE_LEAST_ENTRANTS;
    if (!room.low || too_few) {
        add_field(entries, ui, list.count);
    }
    if (too_few) {
        ui_text(ui, UI_CAPTION,
                _("Give everyone a name. You will play two at a time, and pass the controls on."));
    }
    ui_row(ui, (struct ui_box){0});
    const bool asked = ui_button_with(ui, (struct ui_button){"new", _("New name"), .first = true});
    ui_end(ui);
    ui_column(ui, (struct ui_box){"names", .scrolls = !room.narrow});
    ui_grid(ui, (struct ui_box){0});
    for (int i = 0; i < list.count; i++) {
        add_player(entries, ui, list.ids[i]);
    }
    ui_end(ui);
    ui_end(ui);
    ui_end(ui);
    return asked;
}

static void add_formats(struct saved_tournament *tournament, struct ui *ui)
{
    static const char *const abouts[SCHEDULE_FORMATS] = {
        [SCHEDULE_KNOCKOUT] = N_("Who meets whom is drawn by lot. Lose and you are out; the beaten "
                                 "semi-finalists play for third place."),
        [SCHEDULE_ALL_PLAY_ALL] =
            N_("One match against each of the others. Most wins takes it, and "
               "then the best difference of scores."),
        [SCHEDULE_WINNER_STAYS] =
            N_("The loser gives way, and joins the queue. Most wins takes it, "
               "and then the best difference of scores."),
    };
    const bool brief = ui_room(ui).narrow || ui_room(ui).low;
    const enum schedule_format chosen = tournament->format;
    for (enum schedule_format format = 0; format < SCHEDULE_FORMATS; format++) {
        const struct choice *name = &saved_tournament_formats[format];
        const struct ui_box box = {name->id, .grow = 1, .centred = true,
                                   .colour = format == chosen ? THEME_GOOD : 0};
        if (ui_card(ui, box, (struct ui_control){0}).chosen) {
            tournament->format = format;
        }
        ui_text(
            ui, UI_IN(format == chosen ? THEME_GOOD : THEME_TEXT),
            ui_format(ui, "%s %s", format == chosen ? TEXT_STAR : TEXT_CIRCLE, choice_label(name)));
        if (format == chosen || !brief) {
            ui_text(ui, UI_DIM, _(abouts[format]));
        }
        ui_end(ui);
    }
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct entries *entries = (struct entries *)scene;
    struct saved_tournament *tournament = entries->tournament;
    ui_begin_with(ui, (struct ui_page){.title = _("New tournament"), _(tournament->game->title)});
    ui_row(ui, (struct ui_box){.grow = 1, .stacked = ui_room(ui).narrow});
    if (add_players(entries, ui)) {
        return scene_push(name_picker_ask_name(scene->services, &entries->added));
    }
    ui_column(ui, (struct ui_box){"how", ui_cells(ui, SIDE_WIDTH), .grow = !ui_room(ui).narrow,
                                  .scrolls = !ui_room(ui).narrow});
    add_formats(tournament, ui);
    match_settings_add_changes(ui, UI_CENTRED_IN(THEME_GOOD),
                               &(struct match_plan){tournament->game, .setup = tournament->setup});
    if (tournament->entrants >= SCHEDULE_LEAST_ENTRANTS) {
        const int length = saved_tournament_schedule(tournament).length;
        ui_text(ui, UI_CENTRED, ui_format(ui, P_("%d match", "%d matches", length), length));
    }
    ui_grid(ui, (struct ui_box){0});
    if (ui_button(ui, "settings", _("Match settings"))) {
        return scene_push(match_settings_new(scene->services, tournament->game));
    }
    /* On a phone the page may be long, and the bar is always in view. */
    const bool on_the_bar = ui_room(ui).narrow && ui_room(ui).touch;
    const bool begins =
        !on_the_bar && ui_button_with(ui, (struct ui_button){"begin", _("Begin"), .primary = true});
    if (ui_command(ui, (struct ui_command){on_the_bar ? "begin" : "begin-now", _("Begin"),
                                           action_bit(ACTION_START), .shortcut = !on_the_bar}) !=
            0 ||
        begins) {
        return begin(entries, ui);
    }
    return ui_back(ui) ? scene_pop() : scene_stay();
}

static const struct scene_type entries_type = {
    .name = "tournament entries",
    .frame = frame,
    .resume = resume,
    .destroy = scene_free,
};

struct scene *tournament_entries_new(struct services *services, struct saved_tournament *tournament,
                                     enum tournament_answer *answer)
{
    struct entries *entries = scene_new(&entries_type, services, sizeof *entries);
    entries->scene.still = true;
    entries->tournament = tournament;
    entries->answer = answer;
    resume(&entries->scene);
    return &entries->scene;
}
