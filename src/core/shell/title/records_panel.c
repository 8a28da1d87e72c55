#include "core/shell/title/records_panel.h"

#include "core/ui/theme.h"

#include <inttypes.h>
#include <stdio.h>

enum { COLUMN_GAP = 9, ROW_HEIGHT = 13, PADDING = 6, MOST_ROWS = 2 * RECORDS_MEASURES };

/* One measure under one version of the rules. */
struct row {
    enum records_measure measure;
    uint16_t rules;
};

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

/* Those of the usual rules, and then those of earlier ones that have anything in them. */
static int list_rows(struct store *store, const struct game *game, struct row rows[MOST_ROWS])
{
    int count = 0;
    for (uint16_t rules = usual_rules(game); rules >= 1; rules--) {
        int64_t totals[RECORDS_MEASURES] = {0};
        add_up(store, game, rules, totals);
        for (enum records_measure measure = 0; measure < RECORDS_MEASURES; measure++) {
            if (keeps(game, measure) && (rules == usual_rules(game) || totals[measure] > 0) &&
                count < MOST_ROWS) {
                rows[count++] = (struct row){measure, rules};
            }
        }
    }
    return count;
}

/* Returns the width that it took, from its right edge. */
static int draw_column(struct canvas *canvas, int right, int y, struct store *store,
                       struct record record, const struct row *rows, int count)
{
    const char *heading = record.opponent == SIM_PERSON ? "pair" : sim_player_name(record.opponent);
    struct text_style style = {.colour = THEME_FAINT, .align = TEXT_ALIGN_RIGHT};
    style.max_width = text_width(style, heading);
    text_draw(canvas, right, y, style, heading);
    for (int i = 0; i < count; i++) {
        record.measure = rows[i].measure;
        record.rules_version = rows[i].rules;
        const int32_t value = records_get(store, record);
        style.colour = value > 0 ? THEME_GOLD : THEME_FAINT;
        text_printf(canvas, right, y + (i + 1) * ROW_HEIGHT, style, value > 0 ? "%" PRId32 : "-",
                    value);
    }
    return style.max_width;
}

int records_panel_draw(struct canvas *canvas, struct rect area, struct store *store,
                       const struct game *game)
{
    static const char *const labels[2][RECORDS_MEASURES] = {{"Wins", "Best", "Rally"},
                                                            {"Old wins", "Old best", "Old rally"}};
    static const enum sim_player opponents[] = {SIM_EASY, SIM_NORMAL, SIM_HARD, SIM_PERSON};
    struct row rows[MOST_ROWS];
    const int count = list_rows(store, game, rows);
    if (count == 0) {
        return 0;
    }
    const int height = (count + 1) * ROW_HEIGHT + 2 * PADDING - 1;
    const struct rect panel = {area.x, area.y + area.h - height, area.w, height};
    const struct rect inside = rect_inset(panel, PADDING);
    theme_panel(canvas, panel);
    text_draw(canvas, inside.x, inside.y, (struct text_style){.colour = THEME_FAINT}, "Records");
    for (int i = 0; i < count; i++) {
        text_draw(canvas, inside.x, inside.y + (i + 1) * ROW_HEIGHT,
                  (struct text_style){.colour = THEME_DIM},
                  labels[rows[i].rules != usual_rules(game)][rows[i].measure]);
    }
    /* Between two people there is only the rally: see live_match.c. */
    int column = (int)COUNT_OF(opponents) - !keeps(game, RECORDS_LONGEST_RALLY);
    for (int right = inside.x + inside.w; column-- > 0; right -= COLUMN_GAP) {
        right -= draw_column(canvas, right, inside.y, store,
                             (struct record){.game = game->id, .opponent = opponents[column]}, rows,
                             count);
    }
    return height + THEME_GAP;
}

void records_panel_describe(struct store *store, const struct game *game, char *text,
                            size_t capacity)
{
    int64_t totals[RECORDS_MEASURES] = {0};
    for (uint16_t rules = 1; rules <= usual_rules(game); rules++) {
        add_up(store, game, rules, totals);
    }
    const bool by_score = keeps(game, RECORDS_BEST_SCORE);
    const int64_t wins = totals[RECORDS_WINS];
    const int64_t best = totals[by_score ? RECORDS_BEST_SCORE : RECORDS_LONGEST_RALLY];
    if (wins == 0 && best == 0) {
        snprintf(text, capacity, "No record yet");
    } else {
        snprintf(text, capacity, "%" PRId64 " win%s, %s %" PRId64, wins, wins == 1 ? "" : "s",
                 by_score ? "best score" : "longest rally", best);
    }
}
