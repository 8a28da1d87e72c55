#include "games/joust/ui/scores/score_view.h"

#include "core/scene/theme.h"

#include <stdio.h>

struct score_text score_view_number(double score, enum ranking_method method)
{
    struct score_text out;
    snprintf(out.text, sizeof out.text, "%.*f", method == RANKING_WINS ? 0 : 2, score);
    return out;
}

struct score_text score_view_place(size_t rank, size_t count)
{
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    const bool irregular = rank % 10 < COUNT_OF(endings) && rank % 100 / 10 != 1;
    struct score_text out;
    snprintf(out.text, sizeof out.text, "%zu%s of %zu", rank, endings[irregular ? rank % 10 : 0],
             count);
    return out;
}

uint32_t score_view_winner_colour(enum joust_side winner)
{
    return winner == JOUST_NEITHER ? THEME_DIM : theme_side_colour((int)winner);
}

void score_view_draw_name(struct canvas *canvas, struct rect area, enum text_align align,
                          enum joust_side side, const char *name)
{
    const int places[] = {[TEXT_ALIGN_LEFT] = area.x,
                          [TEXT_ALIGN_CENTRE] = area.x + area.w / 2,
                          [TEXT_ALIGN_RIGHT] = area.x + area.w};
    struct text_style style = {theme_side_colour((int)side), FONT_LARGE, .align = align};
    style.font = text_width(style, name) <= area.w ? FONT_LARGE : FONT_SMALL;
    style.max_width = area.w;
    text_draw(canvas, places[align], area.y + (FONT_LARGE_HEIGHT - text_cell_height(style)) / 2,
              style, name);
}

void score_view_draw_strip(struct canvas *canvas, struct rect area,
                           const struct joust_result *result, const struct joust_plan *plan)
{
    const int rows = plan->charges[plan->count - 1].kettle ? 2 : 1;
    const int columns = plan->count / rows;
    const int width = area.w / columns;
    const int height = (area.h + 1) / rows;
    const int left = area.x + (area.w + 1 - width * columns) / 2;
    for (int i = 0; i < plan->count; i++) {
        const enum joust_side winner = joust_result_charge(result, i);
        const struct rect block = {left + i % columns * width, area.y + i / columns * height,
                                   width - 1, height - 1};
        canvas_fill(canvas, block, score_view_winner_colour(winner));
    }
}

int score_view_first_win(const struct joust_result *result, const struct joust_plan *plan,
                         enum joust_side side)
{
    for (int i = 0; i < plan->count; i++) {
        if (joust_result_charge(result, i) == side) {
            return i;
        }
    }
    return 0;
}
