#include "core/shell/tally.h"

#include "core/scene/theme.h"

#include <inttypes.h>
#include <stdio.h>

enum { COLUMN_WIDTH = 6 * FONT_SMALL_WIDTH + 2, ROW_HEIGHT = 14, PADDING = 6 };

static const char *const labels[RECORDS_MEASURES] = {"Wins", "Best", "Rally"};

static bool keeps(const struct game *game, enum records_measure measure)
{
    return (game->action->measures & RECORDS_BIT(measure)) != 0;
}

void tally_draw(struct canvas *canvas, struct rect area, struct store *store,
                const struct game *game)
{
    static const enum sim_player opponents[] = {SIM_EASY, SIM_NORMAL, SIM_HARD, SIM_PERSON};
    /* Against a person there is only the rally: see bout.c. */
    const int columns = (int)COUNT_OF(opponents) - !keeps(game, RECORDS_LONGEST_RALLY);
    theme_panel(canvas, area);
    area = rect_inset(area, PADDING);
    text_draw(canvas, area.x, area.y, (struct text_style){.colour = THEME_FAINT}, "Records");
    for (int column = 0; column < columns; column++) {
        const enum sim_player opponent = opponents[column];
        const int x = area.x + area.w - (columns - 1 - column) * COLUMN_WIDTH;
        struct text_style style = {.colour = THEME_FAINT, .align = TEXT_ALIGN_RIGHT};
        text_draw(canvas, x, area.y, style,
                  opponent == SIM_PERSON ? "friend" : sim_player_name(opponent));
        int y = area.y;
        for (enum records_measure measure = 0; measure < RECORDS_MEASURES; measure++) {
            if (!keeps(game, measure)) {
                continue;
            }
            y += ROW_HEIGHT;
            if (column == 0) {
                text_draw(canvas, area.x, y, (struct text_style){.colour = THEME_DIM},
                          labels[measure]);
            }
            const int32_t value = records_get(store, (struct record){game->id, opponent, measure});
            style.colour = value > 0 ? THEME_GOLD : THEME_FAINT;
            style.max_width = COLUMN_WIDTH;
            text_printf(canvas, x, y, style, value > 0 ? "%" PRId32 : "-", value);
        }
    }
}

void tally_describe(struct store *store, const struct game *game, char *text, size_t capacity)
{
    int64_t totals[RECORDS_MEASURES] = {0};
    for (enum records_measure measure = 0; measure < RECORDS_MEASURES; measure++) {
        for (enum sim_player opponent = SIM_PERSON; opponent <= SIM_HARD; opponent++) {
            const int32_t value = records_get(store, (struct record){game->id, opponent, measure});
            if (measure == RECORDS_WINS || value > totals[measure]) {
                totals[measure] = value + (measure == RECORDS_WINS ? totals[measure] : 0);
            }
        }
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
