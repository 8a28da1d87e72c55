#include "core/shell/title/records_panel.h"

#include "core/scene/theme.h"

#include <inttypes.h>
#include <stdio.h>

enum { COLUMN_GAP = 12, ROW_HEIGHT = 13, PADDING = 6, TABLE_HEIGHT = 50 };

static const char *const labels[RECORDS_MEASURES] = {"Wins", "Best", "Rally"};

static bool keeps(const struct game *game, enum records_measure measure)
{
    return (game->action->measures & RECORDS_BIT(measure)) != 0;
}

/* Returns the width that it took, from its right edge. */
static int draw_column(struct canvas *canvas, int right, int y, struct store *store,
                       const struct game *game, uint16_t rules, enum sim_player opponent)
{
    const char *heading = opponent == SIM_PERSON ? "pair" : sim_player_name(opponent);
    struct text_style style = {.colour = THEME_FAINT, .align = TEXT_ALIGN_RIGHT};
    style.max_width = text_width(style, heading);
    text_draw(canvas, right, y, style, heading);
    for (enum records_measure measure = 0; measure < RECORDS_MEASURES; measure++) {
        if (keeps(game, measure)) {
            const int32_t value =
                records_get(store, (struct record){game->id, opponent, measure, rules});
            y += ROW_HEIGHT;
            style.colour = value > 0 ? THEME_GOLD : THEME_FAINT;
            text_printf(canvas, right, y, style, value > 0 ? "%" PRId32 : "-", value);
        }
    }
    return style.max_width;
}

static void draw_table(struct canvas *canvas, struct rect area, struct store *store,
                       const struct game *game, uint16_t rules, const char *heading)
{
    static const enum sim_player opponents[] = {SIM_EASY, SIM_NORMAL, SIM_HARD, SIM_PERSON};
    theme_panel(canvas, area);
    area = rect_inset(area, PADDING);
    text_draw(canvas, area.x, area.y, (struct text_style){.colour = THEME_FAINT}, heading);
    int y = area.y;
    for (enum records_measure measure = 0; measure < RECORDS_MEASURES; measure++) {
        if (keeps(game, measure)) {
            y += ROW_HEIGHT;
            text_draw(canvas, area.x, y, (struct text_style){.colour = THEME_DIM}, labels[measure]);
        }
    }
    /* Between two people there is only the rally: see live_match.c. */
    int column = (int)COUNT_OF(opponents) - !keeps(game, RECORDS_LONGEST_RALLY);
    for (int right = area.x + area.w; column-- > 0; right -= COLUMN_GAP) {
        right -= draw_column(canvas, right, area.y, store, game, rules, opponents[column]);
    }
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

int records_panel_draw(struct canvas *canvas, struct rect area, struct store *store,
                       const struct game *game)
{
    int height = 0;
    for (uint16_t rules = 1; game->action->measures != 0 && rules <= usual_rules(game); rules++) {
        int64_t totals[RECORDS_MEASURES] = {0};
        add_up(store, game, rules, totals);
        const bool usual = rules == usual_rules(game);
        if (usual ||
            totals[RECORDS_WINS] + totals[RECORDS_BEST_SCORE] + totals[RECORDS_LONGEST_RALLY] > 0) {
            height += TABLE_HEIGHT;
            draw_table(canvas,
                       (struct rect){area.x, area.y + area.h - height, area.w, TABLE_HEIGHT}, store,
                       game, rules, usual ? "Records" : "Earlier");
            height += THEME_GAP;
        }
    }
    return height;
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
