#include "core/shell/match/match_summary.h"

#include "core/gfx/contrast.h"
#include "core/shell/match/seat_card.h"

enum {
    NOTABLE_RALLY = 4,
    LONGEST_HUGE_VERDICT = 14,
    COUNT_COLUMNS = 3,
    SCORE_SIZE = 256,
    BAR_TINT = 22
};

static struct sim_outcome outcome_of(const struct live_match *live)
{
    return live->runner->sim->outcome(live->runner->confirmed);
}

static bool is_doubles(const struct live_match *live)
{
    return live->plan.seats.count > SIM_TEAMS;
}

static uint32_t colour_of(const struct live_match *live, int team)
{
    return contrast_readable(match_view_context(&live->view).seats[team].colour, THEME_PANEL);
}

uint32_t match_summary_colour(const struct live_match *live)
{
    const uint8_t winner = outcome_of(live).winner;
    if (live->plan.unrecorded) {
        return THEME_GOLD;
    }
    return winner != 0 ? colour_of(live, winner - 1) : THEME_DIM;
}

static const char *verdict_of(struct ui *ui, const struct live_match *live)
{
    const int team = outcome_of(live).winner - 1;
    int people = 0;
    int person = 0;
    for (int seat = 0; seat < live->plan.seats.count; seat++) {
        const bool here = seat_device(live->plan.seats.of[seat]) != DEVICE_NONE;
        people += here;
        person = here ? seat : person;
    }
    if (live->plan.unrecorded) {
        return _("Training complete");
    }
    if (team < 0) {
        return _("No winner");
    }
    if (people == 1) {
        return sim_team(person) == team ? _("You win!") : _("You lose");
    }
    const char *name = live_match_name(live, team);
    return is_doubles(live)
               ? ui_format(ui, _("%s and %s win"), name, live_match_name(live, team + SIM_TEAMS))
               : ui_format(ui, _("%s wins"), name);
}

/* These three are NULL if there is nothing to say. */

static const char *score_of(struct ui *ui, const struct live_match *live)
{
    const struct action_game *game = live->plan.game->action;
    const struct sim_outcome outcome = outcome_of(live);
    if (game->describe_result != NULL) {
        char score[SCORE_SIZE];
        game->describe_result(live->runner->confirmed, live->runner->recording->players, score,
                              sizeof score);
        return ui_format(ui, "%s", score);
    }
    return live->plan.unrecorded
               ? NULL
               : ui_format(ui, "%d - %d", (int)outcome.score[0], (int)outcome.score[1]);
}

static const char *series_of(struct ui *ui, const struct live_match *live,
                             const int wins[SIM_TEAMS])
{
    const int leader = wins[1] > wins[0];
    const char *name = live_match_name(live, leader);
    if (wins[0] + wins[1] < 2 || live->plan.unrecorded) {
        return NULL;
    }
    if (wins[0] == wins[1]) {
        return ui_format(ui, _("Level at %d - %d in matches"), wins[0], wins[1]);
    }
    return is_doubles(live) ? ui_format(ui, _("%s and %s lead %d - %d in matches"), name,
                                        live_match_name(live, leader + SIM_TEAMS), wins[leader],
                                        wins[1 - leader])
                            : ui_format(ui, _("%s leads %d - %d in matches"), name, wins[leader],
                                        wins[1 - leader]);
}

static const char *record_of(struct ui *ui, const struct live_match *live)
{
    const int rally = live->playback->longest_rally;
    if ((live->new_records & RECORDS_BIT(RECORDS_BEST_SCORE)) != 0) {
        return ui_format(ui, TEXT_STAR " %s", _("A new best score"));
    }
    if ((live->new_records & RECORDS_BIT(RECORDS_LONGEST_RALLY)) != 0 && rally >= NOTABLE_RALLY) {
        return ui_format(ui, TEXT_STAR " %s", ui_format(ui, _("Longest rally yet: %d"), rally));
    }
    return NULL;
}

static void add_line(struct ui *ui, uint32_t colour, enum ui_size size, const char *text)
{
    if (text != NULL) {
        ui_text(ui, (struct ui_look){.colour = colour, size, TEXT_ALIGN_CENTRE}, text);
    }
}

void match_summary_add_verdict(struct ui *ui, const struct live_match *live,
                               const int wins[SIM_TEAMS])
{
    const struct ui_room room = ui_room(ui);
    const char *verdict = verdict_of(ui, live);
    const bool roomy =
        !room.low && text_width(room.text, verdict) <= ui_cells(ui, LONGEST_HUGE_VERDICT);
    ui_column(ui, (struct ui_box){.tight = true});
    add_line(ui, match_summary_colour(live), roomy ? UI_HUGE : UI_HEADING, verdict);
    add_line(ui, THEME_TEXT, roomy ? UI_HEADING : UI_PLAIN, score_of(ui, live));
    add_line(ui, THEME_GOOD, UI_PLAIN, series_of(ui, live, wins));
    add_line(ui, THEME_GOLD, UI_PLAIN, record_of(ui, live));
    ui_end(ui);
}

void match_summary_add_tip(struct ui *ui, const struct live_match *live)
{
    const struct figure_keeper *keeper = live->plan.game->action->figures;
    const enum sim_player *players = live->runner->recording->players;
    const int winner = outcome_of(live).winner - 1;
    const int loser = 1 - winner;
    if (keeper == NULL || live->plan.unrecorded || winner < 0 ||
        sim_is_versus(players, live->plan.seats.count) ||
        (players[loser] != SIM_PERSON && players[loser + SIM_TEAMS] != SIM_PERSON)) {
        return;
    }
    const struct figures_tip tip =
        figures_tip(keeper, live->runner->confirmed, live->figures, players, loser);
    if (tip.fact != NULL) {
        ui_column(ui, (struct ui_box){"tip", .tight = true});
        add_line(ui, THEME_FIRST, UI_PLAIN,
                 /* Translators: "Points lost to drops: 4 of 7". */
                 tip.total > 0
                     ? ui_format(ui, _("%s: %d of %d"), _(tip.fact), (int)tip.count, (int)tip.total)
                     : ui_format(ui, _("%s: %d"), _(tip.fact), (int)tip.count));
        add_line(ui, THEME_DIM, UI_PLAIN, _(tip.advice));
        ui_end(ui);
    }
}

/* Behind a figure, each team's count is a bar that grows from its own side. */
struct bars {
    int percents[SIM_TEAMS];
    uint32_t colours[SIM_TEAMS];
};

static void paint_bars(const void *context, const struct ui_place *place)
{
    const struct bars *bars = context;
    for (int team = 0; team < SIM_TEAMS; team++) {
        struct rect bar = {place->rect.x, place->rect.y,
                           place->rect.w / 2 * bars->percents[team] / 100, place->rect.h - 1};
        bar.x += team * (place->rect.w - bar.w);
        canvas_fill(place->canvas, bar, canvas_mix(THEME_PANEL, bars->colours[team], BAR_TINT));
    }
}

static void add_figure(struct ui *ui, const struct live_match *live, int kind, int most)
{
    const int counts[SIM_TEAMS] = {figures_of_team(&live->figures, kind, 0),
                                   figures_of_team(&live->figures, kind, 1)};
    if (counts[0] + counts[1] == 0) {
        return;
    }
    struct bars bars;
    for (int team = 0; team < SIM_TEAMS; team++) {
        bars.percents[team] = 100 * counts[team] / most;
        bars.colours[team] = colour_of(live, team);
    }
    const struct ui_look count = {.align = TEXT_ALIGN_CENTRE, .width = ui_cells(ui, COUNT_COLUMNS)};
    ui_row(ui, (struct ui_box){.paint = paint_bars, .context = ui_keep(ui, &bars, sizeof bars)});
    ui_text(ui, count, ui_format(ui, "%d", counts[0]));
    ui_text(ui, (struct ui_look){.align = TEXT_ALIGN_CENTRE, .grow = 1},
            _(live->plan.game->action->figures->kinds[kind].label));
    ui_text(ui, count, ui_format(ui, "%d", counts[1]));
    ui_end(ui);
}

void match_summary_add_figures(struct ui *ui, const struct live_match *live)
{
    const struct figure_keeper *keeper = live->plan.game->action->figures;
    int most = 1;
    for (int kind = 0; kind < keeper->kind_count; kind++) {
        for (int team = 0; team < SIM_TEAMS && keeper->kinds[kind].listed; team++) {
            most = int_max(most, figures_of_team(&live->figures, kind, team));
        }
    }
    ui_column(ui, (struct ui_box){.tight = true});
    for (int seat = 0; seat < live->plan.seats.count; seat += SIM_TEAMS) {
        ui_row(ui, (struct ui_box){0});
        seat_card_add_name(ui, &live->view, seat);
        ui_space(ui);
        seat_card_add_name(ui, &live->view, seat + 1);
        ui_end(ui);
    }
    for (int kind = 0; kind < keeper->kind_count; kind++) {
        if (keeper->kinds[kind].listed) {
            add_figure(ui, live, kind, most);
        }
    }
    add_line(ui, THEME_GOLD, UI_PLAIN,
             ui_format(ui, _("Longest rally: %d"), (int)live->playback->longest_rally));
    ui_end(ui);
}
