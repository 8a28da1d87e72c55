#include "games/joust/ui/theatre/chart.h"

#include "core/base/memory.h"
#include "core/scene/theme.h"
#include "games/joust/ui/playback/tape.h"

#include <math.h>

enum { FAINTEST_PERCENT = 26, BOLDEST_PERCENT = 62, TRAIL_PERCENT = 75, FUTURE_PERCENT = 45 };
enum { NO_CHARGE = -1 };

static int row_of_cycle(const struct chart *chart, uint32_t cycle)
{
    int row = 0;
    while (row < chart->area.h - 1 && chart->cycles[row] < cycle) {
        row++;
    }
    return row;
}

uint32_t chart_cycle_at(const struct chart *chart, int y)
{
    if (chart->charge == NO_CHARGE) {
        return 0;
    }
    return chart->cycles[int_clamp(y - chart->area.y, 0, chart->area.h - 1)];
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
static void paint_pointer(struct chart *chart, int row, const struct match_playback *playback,
                          enum joust_side side)
{
    int low = JOUST_MAX_LENGTH;
    int high = 0;
    const uint32_t last = chart->cycles[row];
    for (uint32_t cycle = chart->cycles[int_max(0, row - 1)]; cycle <= last; cycle++) {
        low = int_min(low, playback->log->cells[cycle][side]);
        high = int_max(high, playback->log->cells[cycle][side]);
    }
    const int length = playback->now->charge.length;
    const int left = middle_of_cell(chart, length, low);
    const struct rect span = {left, row, middle_of_cell(chart, length, high) - left + 1, 1};
    const int here = middle_of_cell(chart, length, playback->log->cells[last][side]);
    canvas_tint(&chart->picture, span, theme_side_colour((int)side), TRAIL_PERCENT);
    canvas_plot(&chart->picture, here, row, theme_side_colour((int)side));
}

static void paint(struct chart *chart, struct match_playback *playback)
{
    const struct pace *pace = &playback->log->pace;
    const int last_row = chart->area.h - 1;
    const uint32_t cycle = playback->now->cycle;
    double position = 0;
    for (int row = 0; row <= last_row; row++) {
        chart->cycles[row] = row < last_row ? (uint32_t)ceil(position) : pace->cycles;
        position = pace_advance(pace, position, pace->total_seconds / last_row);
        paint_cells(chart, row, joust_timeline_seek(playback->timeline, chart->cycles[row]));
        paint_pointer(chart, row, playback, JOUST_RIGHT);
        paint_pointer(chart, row, playback, JOUST_LEFT);
    }
    joust_timeline_seek(playback->timeline, cycle);
    chart->charge = playback->charge;
}

struct chart chart_make(struct rect area, struct match_playback *playback)
{
    struct chart chart = {
        .area = area,
        .charge = NO_CHARGE,
        .picture = canvas_make(area.w, area.h, NULL),
        .cycles = memory_new((size_t)area.h, sizeof *chart.cycles),
    };
    chart_update(&chart, playback);
    return chart;
}

void chart_free(struct chart *chart)
{
    canvas_free(&chart->picture);
    free(chart->cycles);
}

void chart_update(struct chart *chart, struct match_playback *playback)
{
    if (playback->log == NULL) {
        canvas_fill(&chart->picture, canvas_bounds(&chart->picture), THEME_BACKGROUND);
        chart->charge = NO_CHARGE;
    } else if (chart->charge != playback->charge) {
        paint(chart, playback);
    }
}

void chart_draw(const struct chart *chart, const struct match_playback *playback,
                struct canvas *canvas)
{
    const struct rect area = chart->area;
    const int y = area.y + row_of_cycle(chart, playback->now->cycle);
    canvas_paste(canvas, area.x, area.y, &chart->picture);
    canvas_tint(canvas, (struct rect){area.x, y, area.w, area.y + area.h - y}, THEME_BACKGROUND,
                FUTURE_PERCENT);
    canvas_fill(canvas, (struct rect){area.x - 2, y, area.w + 4, 1}, THEME_TEXT);
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        const int x =
            middle_of_cell(chart, playback->now->charge.length, tape_cell(playback->now, side));
        canvas_fill(canvas, (struct rect){area.x + x - 1, y - 1, 3, 3},
                    theme_side_colour((int)side));
    }
}
