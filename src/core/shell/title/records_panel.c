#include "core/shell/title/records_panel.h"

#include <stdio.h>

enum { COLUMN_WIDTH = 12 }; /* In characters. */

static bool keeps(const struct game *game, enum records_measure measure)
{
    return (game->action->measures & RECORDS_BIT(measure)) != 0;
}

/* Adds the wins, and keeps the greatest of each other measure. */
static void add_up(struct store *store, const struct game *game, uint16_t rules,
                   int64_t totals[RECORDS_MEASURES])
{
    for (enum records_measure measure = 0; measure < RECORDS_MEASURES; measure++) {
        for (enum sim_player opponent = SIM_PERSON; opponent <= SIM_HARD; opponent++) {
            const int32_t value =
                records_get(store, (struct record){game->id, opponent, measure, rules});
            if (measure == RECORDS_WINS || value > totals[measure]) {
                totals[measure] = value + (measure == RECORDS_WINS ? totals[measure] : 0);
            }
        }
    }
}

static uint16_t usual_rules(const struct game *game)
{
    return sim_default_setup(game->action->sim, 0).rules_version;
}

static void add_cell(struct ui *ui, uint32_t colour, const char *text)
{
    const int width = int_min(COLUMN_WIDTH, ui_room(ui).columns / 4);
    ui_text(ui, (struct ui_look){colour, .align = TEXT_ALIGN_RIGHT, .width = ui_cells(ui, width)},
            text);
}

static void add_table(struct ui *ui, struct store *store, const struct game *game, uint16_t rules)
{
    static const char *const measures[RECORDS_MEASURES] = {
        [RECORDS_WINS] = N_("Wins"),
        [RECORDS_BEST_SCORE] = N_("Best score"),
        [RECORDS_LONGEST_RALLY] = N_("Best rally"),
    };
    static const struct {
        enum sim_player kind;
        const char *label;
    } opponents[] = {{SIM_EASY, N_("Easy")},
                     {SIM_NORMAL, N_("Normal")},
                     {SIM_HARD, N_("Hard")},
                     {SIM_PERSON, N_("A friend")}};
    /* Between two people there is only the rally: see live_match.c. */
    const int rows = (int)COUNT_OF(opponents) - !keeps(game, RECORDS_LONGEST_RALLY);
    for (int row = -1; row < rows; row++) {
        ui_row(ui, (struct ui_box){0});
        ui_text(ui, (struct ui_look){row < 0 ? THEME_FAINT : THEME_TEXT, .grow = 1},
                row < 0 ? _("Against") : _(opponents[row].label));
        for (enum records_measure measure = 0; measure < RECORDS_MEASURES; measure++) {
            if (keeps(game, measure) && row < 0) {
                add_cell(ui, THEME_FAINT, _(measures[measure]));
            } else if (keeps(game, measure)) {
                const int value = records_get(
                    store, (struct record){game->id, opponents[row].kind, measure, rules});
                add_cell(ui, value > 0 ? THEME_GOLD : THEME_FAINT,
                         value > 0 ? ui_format(ui, "%d", value) : "-");
            }
        }
        ui_end(ui);
    }
}

void records_panel_add(struct ui *ui, struct store *store, const struct game *game,
                       struct ui_box box)
{
    if (game->action->measures == 0) {
        return;
    }
    box.id = "records";
    ui_panel(ui, _("Records"), box);
    add_table(ui, store, game, usual_rules(game));
    for (uint16_t rules = usual_rules(game) - 1; rules >= 1; rules--) {
        int64_t totals[RECORDS_MEASURES] = {0};
        add_up(store, game, rules, totals);
        if (totals[RECORDS_WINS] + totals[RECORDS_BEST_SCORE] + totals[RECORDS_LONGEST_RALLY] > 0) {
            ui_text(ui, UI_IN(THEME_GOLD), _("Under earlier rules"));
            add_table(ui, store, game, rules);
        }
    }
    ui_end(ui);
}

void records_panel_describe(struct store *store, const struct game *game, char *text,
                            size_t capacity)
{
    int64_t totals[RECORDS_MEASURES] = {0};
    for (uint16_t rules = 1; rules <= usual_rules(game); rules++) {
        add_up(store, game, rules, totals);
    }
    const bool by_score = keeps(game, RECORDS_BEST_SCORE);
    const long long wins = totals[RECORDS_WINS];
    const long long best = totals[by_score ? RECORDS_BEST_SCORE : RECORDS_LONGEST_RALLY];
    if (wins == 0 && best == 0) {
        snprintf(text, capacity, "%s", _("No record yet"));
    } else {
        snprintf(text, capacity,
                 by_score
                     ? P_("%lld win, best score %lld", "%lld wins, best score %lld", wins)
                     : P_("%lld win, longest rally %lld", "%lld wins, longest rally %lld", wins),
                 wins, best);
    }
}
