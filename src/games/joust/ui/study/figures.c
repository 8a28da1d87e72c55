#include "games/joust/ui/study/figures.h"

#include "core/scene/theme.h"

#include <stdio.h>

struct figures_text figures_score(double score, enum ranking_method method)
{
    struct figures_text out;
    snprintf(out.text, sizeof out.text, "%.*f", method == RANKING_WINS ? 0 : 2, score);
    return out;
}

struct figures_text figures_place(size_t rank, size_t count)
{
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    const bool irregular = rank % 10 < COUNT_OF(endings) && rank % 100 / 10 != 1;
    struct figures_text out;
    snprintf(out.text, sizeof out.text, "%zu%s of %zu", rank, endings[irregular ? rank % 10 : 0],
             count);
    return out;
}

int figures_most_wins(const struct hill *hill)
{
    return ((int)hill->count - 1) * hill->plan.count;
}

void figures_draw_strip(struct canvas *canvas, struct rect area, const struct joust_result *result,
                        const struct joust_plan *plan)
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
        canvas_fill(canvas, block,
                    winner == JOUST_NEITHER ? THEME_FAINT : theme_side_colour((int)winner));
    }
}

int figures_first_win(const struct joust_result *result, const struct joust_plan *plan,
                      enum joust_side side)
{
    for (int i = 0; i < plan->count; i++) {
        if (joust_result_charge(result, i) == side) {
            return i;
        }
    }
    return 0;
}
