#include "games/joust/ui/scores/score_view.h"

#include "core/base/utf8.h"
#include "core/ui/theme.h"

#include <stdio.h>
#include <string.h>

enum { WAIT_WIDTH = 240, WAIT_BAR_HEIGHT = 6 };

struct score_text score_view_number(double score, enum ranking_method method)
{
    struct score_text out;
    snprintf(out.text, sizeof out.text, "%.*f", method == RANKING_WINS ? 0 : 2, score);
    return out;
}

struct score_text score_view_ordinal(size_t rank)
{
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    const bool irregular = rank % 10 < COUNT_OF(endings) && rank % 100 / 10 != 1;
    struct score_text out;
    snprintf(out.text, sizeof out.text, "%zu%s", rank, endings[irregular ? rank % 10 : 0]);
    return out;
}

struct score_text score_view_place(size_t rank, size_t count)
{
    struct score_text out = score_view_ordinal(rank);
    const size_t size = strlen(out.text);
    snprintf(out.text + size, sizeof out.text - size, " of %zu", count);
    return out;
}

struct score_text score_view_signed(int value)
{
    struct score_text out;
    snprintf(out.text, sizeof out.text, value > 0 ? "+%d" : "%d", value);
    return out;
}

static bool has_kettle(const struct joust_plan *plan)
{
    return plan->charges[plan->count - 1].kettle;
}

struct score_text score_view_charge(const struct joust_plan *plan, int charge)
{
    const char *polarity = plan->charges[charge].kettle ? ", kettle" : ", sieve";
    struct score_text out;
    snprintf(out.text, sizeof out.text, "%d cells%s", plan->charges[charge].length,
             has_kettle(plan) ? polarity : "");
    return out;
}

struct score_text score_view_short_name(const char *name, int cells)
{
    struct score_text out;
    const size_t size = strlen(name);
    if (utf8_length(name, size) <= (size_t)cells) {
        utf8_copy(out.text, sizeof out.text, name);
        return out;
    }
    const char *dot = strchr(name, '.');
    const int tail_cells = dot != NULL
                               ? int_min((int)utf8_length(dot + 1, strlen(dot + 1)), cells - 1)
                               : (cells - 1) / 2;
    size_t head = 0;
    size_t tail = size;
    for (int cell = 0; cell < cells - 1; cell++) {
        if (cell < tail_cells) {
            tail = utf8_previous(name, tail);
        } else {
            utf8_next(name, size, &head);
        }
    }
    snprintf(out.text, sizeof out.text, "%.*s" TEXT_ELLIPSIS "%s", (int)head, name, name + tail);
    return out;
}

int score_view_margin(const struct joust_result *result)
{
    return joust_result_wins(result, JOUST_LEFT) - joust_result_wins(result, JOUST_RIGHT);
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

struct rect score_view_block(struct rect area, const struct joust_plan *plan, int charge)
{
    const int rows = has_kettle(plan) ? 2 : 1;
    const int columns = plan->count / rows;
    const int width = area.w / columns;
    const int height = (area.h + 1) / rows;
    const int left = area.x + (area.w + 1 - width * columns) / 2;
    return (struct rect){left + charge % columns * width, area.y + charge / columns * height,
                         width - 1, height - 1};
}

int score_view_charge_at(struct rect area, const struct joust_plan *plan, int x, int y)
{
    for (int charge = 0; charge < plan->count; charge++) {
        const struct rect block = score_view_block(area, plan, charge);
        if (rect_contains((struct rect){block.x, block.y, block.w + 1, block.h + 1}, x, y)) {
            return charge;
        }
    }
    return -1;
}

void score_view_draw_strip(struct canvas *canvas, struct rect area,
                           const struct joust_result *result, const struct joust_plan *plan)
{
    for (int i = 0; i < plan->count; i++) {
        canvas_fill(canvas, score_view_block(area, plan, i),
                    score_view_winner_colour(joust_result_charge(result, i)));
    }
}

void score_view_draw_wait(struct canvas *canvas, const char *title, struct job_progress progress)
{
    const struct rect bar =
        theme_window(canvas, theme_window_rect(WAIT_WIDTH, WAIT_BAR_HEIGHT), title, THEME_GOLD);
    theme_progress(canvas, bar, (int64_t)progress.done, (int64_t)progress.total, THEME_FIRST);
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
