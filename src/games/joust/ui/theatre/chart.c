#include "games/joust/ui/theatre/chart.h"

#include "core/scene/theme.h"
#include "games/joust/ui/theatre/tape.h"

enum {
    DRAG_RATIO = 4, /* A charge drags if it lasts this many times as long as its news. */
    LEAST_FOLD_CYCLE = 64,
    SQUEEZED_ROWS = 14,
    FAINTEST_PERCENT = 24,
    BOLDEST_PERCENT = 60,
    FUTURE_PERCENT = 45,
};

static int64_t rescale(int64_t value, int64_t from, int64_t to)
{
    return from == 0 ? 0 : value * to / from;
}

static uint32_t cycle_of_row(const struct chart *chart, int row)
{
    if (row <= chart->fold_row) {
        return (uint32_t)rescale(row, chart->fold_row, chart->fold_cycle);
    }
    return chart->fold_cycle + (uint32_t)rescale(row - chart->fold_row, SQUEEZED_ROWS,
                                                 chart->cycles - chart->fold_cycle);
}

static int row_of_cycle(const struct chart *chart, uint32_t cycle)
{
    if (cycle <= chart->fold_cycle) {
        return (int)rescale(cycle, chart->fold_cycle, chart->fold_row);
    }
    return chart->fold_row + (int)rescale(cycle - chart->fold_cycle,
                                          chart->cycles - chart->fold_cycle, SQUEEZED_ROWS);
}

uint32_t chart_cycle_at(const struct chart *chart, int y)
{
    return cycle_of_row(chart, int_clamp(y - chart->area.y, 0, chart->area.h - 1));
}

static int middle_of_cell(const struct chart *chart, int length, int cell)
{
    return (2 * cell + 1) * chart->area.w / (2 * length);
}

static void paint_cells(struct chart *chart, int row, const struct stepper *state)
{
    const int length = state->charge.length;
    uint32_t *pixels = canvas_row(&chart->picture, row);
    for (int x = 0; x < chart->area.w; x++) {
        const int cell = x * (length - 1) / (chart->area.w - 1);
        const int wide_cell = x * length / chart->area.w;
        /* With fewer pixels than cells, both flags must still be among those shown. */
        const int shown = length > chart->area.w ? cell : wide_cell;
        const int size = abs(tape_value(state, shown));
        const int percent =
            FAINTEST_PERCENT + (BOLDEST_PERCENT - FAINTEST_PERCENT) * size / JOUST_FLAG_VALUE;
        pixels[x] = size == 0 ? THEME_BACKGROUND
                              : canvas_mix(THEME_BACKGROUND,
                                           theme_side_colour(state->writers[shown]), percent);
    }
}

/* All the ground that a pointer covered since the row above, so that no dash is missed. */
static void paint_pointer(struct chart *chart, int row, const struct show *show,
                          enum joust_side side)
{
    int low = JOUST_MAX_LENGTH;
    int high = 0;
    const uint32_t last = cycle_of_row(chart, row);
    for (uint32_t cycle = cycle_of_row(chart, int_max(0, row - 1)); cycle <= last; cycle++) {
        low = int_min(low, show->story->cells[cycle][side]);
        high = int_max(high, show->story->cells[cycle][side]);
    }
    const int length = show->now->charge.length;
    const int left = middle_of_cell(chart, length, low);
    const struct rect span = {left, row, middle_of_cell(chart, length, high) - left + 1, 1};
    const int here = middle_of_cell(chart, length, show->story->cells[last][side]);
    canvas_tint(&chart->picture, span, theme_side_colour((int)side), 75);
    canvas_plot(&chart->picture, here, row, theme_side_colour((int)side));
}

static void paint(struct chart *chart, struct show *show)
{
    const uint32_t news = show->story->pace.last_news * 5 / 4 + LEAST_FOLD_CYCLE;
    const bool drags = show->story->cycles / DRAG_RATIO > news;
    chart->charge = show->charge;
    chart->cycles = show->story->cycles;
    chart->fold_cycle = drags ? news : chart->cycles;
    chart->fold_row = chart->area.h - 1 - (drags ? SQUEEZED_ROWS : 0);

    const uint32_t cycle = show->now->cycle;
    for (int row = 0; row < chart->area.h; row++) {
        paint_cells(chart, row, joust_timeline_seek(show->timeline, cycle_of_row(chart, row)));
        paint_pointer(chart, row, show, JOUST_RIGHT);
        paint_pointer(chart, row, show, JOUST_LEFT);
    }
    joust_timeline_seek(show->timeline, cycle);
    for (int x = 0; drags && x < chart->area.w; x += 3) {
        canvas_plot(&chart->picture, x, chart->fold_row, THEME_DIM);
    }
}

struct chart chart_make(struct rect area, struct show *show)
{
    struct chart chart = {.area = area, .picture = canvas_make(area.w, area.h, NULL)};
    paint(&chart, show);
    return chart;
}

void chart_free(struct chart *chart)
{
    canvas_free(&chart->picture);
}

void chart_update(struct chart *chart, struct show *show)
{
    if (chart->charge != show->charge) {
        paint(chart, show);
    }
}

void chart_draw(const struct chart *chart, const struct show *show, struct canvas *canvas)
{
    const struct rect area = chart->area;
    const int y = area.y + row_of_cycle(chart, show->now->cycle);
    canvas_paste(canvas, area.x, area.y, &chart->picture);
    canvas_tint(canvas, (struct rect){area.x, y, area.w, area.y + area.h - y}, THEME_BACKGROUND,
                FUTURE_PERCENT);
    canvas_fill(canvas, (struct rect){area.x - 2, y, area.w + 4, 1}, THEME_TEXT);
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        const int x = middle_of_cell(chart, show->now->charge.length, tape_cell(show->now, side));
        canvas_fill(canvas, (struct rect){area.x + x - 1, y - 1, 3, 3},
                    theme_side_colour((int)side));
    }
}
