#include "games/joust/ui/theatre/chart.h"

#include "core/base/memory.h"
#include "core/ui/theme.h"
#include "games/joust/analysis/tape.h"
#include "games/joust/ui/art/livery.h"

#include <math.h>
#include <stdio.h>

enum { FAINTEST_PERCENT = 26, BOLDEST_PERCENT = 62, TRAIL_PERCENT = 75, FUTURE_PERCENT = 45 };
enum {
    TICK_LENGTH = 2,
    LABEL_GAP = 3,
    MOST_CYCLE_LABELS = 12,
    CYCLE_LABEL_CELLS = 5,
    CELL_LABEL_CELLS = 5, /* From one to the next, at the least. */
    LEAST_COLUMNS = 16,
    LEAST_LINES = 4,
    MARK_SIZE = 5,
    DASH_PITCH = 4,
    CLOSE_CALL_WIDTH = 7,
    THOUSAND = 1000,
    LARGEST_LABEL = 99999, /* The largest that fits unabbreviated. */
    GRID_PERCENT = 7,
};

struct chart {
    struct match_playback *playback;
    struct rect area;
    struct canvas picture;
    int charge;       /* The one in the picture. */
    uint32_t *cycles; /* The cycle on each row, or NULL while there is no picture. */
};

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
    if (chart->cycles == NULL) {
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
    const int width = chart->area.w;
    for (int cell = 0; cell < length; cell++) {
        /* With fewer pixels than cells, both flags must still be among those shown. */
        const int left = cell == length - 1 ? int_min(cell * width / length, width - 1)
                                            : (cell * width + length - 1) / length;
        const int size = abs(tape_value(state, cell));
        const int percent =
            FAINTEST_PERCENT + (BOLDEST_PERCENT - FAINTEST_PERCENT) * size / JOUST_FLAG_VALUE;
        const enum joust_side writer = size == 0 ? JOUST_NEITHER : state->writers[cell];
        livery_fill(
            &chart->picture,
            (struct rect){left, row, ((cell + 1) * width + length - 1) / length - left, 1}, writer,
            size == 0 ? THEME_BACKGROUND
                      : canvas_mix(THEME_BACKGROUND, theme_side_colour((int)writer), percent));
    }
}

/* All the ground that a pointer covered since the row above, so that no sally is missed. The
 * right side's line is dashed. */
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
    const int right = middle_of_cell(chart, length, high);
    const int here = middle_of_cell(chart, length, playback->log->cells[last][side]);
    const uint32_t colour = theme_side_colour((int)side);
    for (int x = left; x <= right; x++) {
        const int along = right - left < DASH_PITCH ? row : x;
        if (side == JOUST_LEFT || along % DASH_PITCH < DASH_PITCH / 2) {
            canvas_tint(&chart->picture, (struct rect){x, row, 1, 1}, colour,
                        x == here ? 100 : TRAIL_PERCENT);
        }
    }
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

struct chart *chart_new(struct match_playback *playback)
{
    struct chart *chart = memory_new(1, sizeof *chart);
    chart->playback = playback;
    return chart;
}

static void forget_picture(struct chart *chart)
{
    canvas_free(&chart->picture);
    free(chart->cycles);
    chart->picture = (struct canvas){0};
    chart->cycles = NULL;
}

void chart_free(struct chart *chart)
{
    forget_picture(chart);
    free(chart);
}

/* Paints the picture again if the charge or the size has changed. A charge that was left and picked
 * again has no log for a moment. */
static void fit(struct chart *chart, struct rect area)
{
    struct match_playback *playback = chart->playback;
    if (playback->log == NULL || chart->charge != playback->charge || chart->area.w != area.w ||
        chart->area.h != area.h) {
        forget_picture(chart);
    }
    chart->area = area;
    if (chart->cycles == NULL && playback->log != NULL && area.w > 1 && area.h > 1) {
        chart->picture = canvas_make(area.w, area.h, NULL);
        chart->cycles = memory_new((size_t)area.h, sizeof *chart->cycles);
        paint(chart, playback);
    }
}

static void draw_close_calls(const struct chart *chart, const struct match_playback *playback,
                             struct canvas *canvas)
{
    for (size_t i = 0; i < playback->log->event_count; i++) {
        const struct charge_event *event = &playback->log->events[i];
        if ((1U << event->kind & CHARGE_EVENT_CLOSE_CALLS) != 0) {
            const struct rect area = chart->area;
            const int x = event->kind == CHARGE_EVENT_LEFT_CLOSE_CALL
                              ? area.x
                              : area.x + area.w - CLOSE_CALL_WIDTH;
            const int y = area.y + row_of_cycle(chart, event->cycle);
            canvas_fill(canvas, (struct rect){x, y - 1, CLOSE_CALL_WIDTH, 3}, THEME_BAD);
        }
    }
}

static void draw_map(struct chart *chart, struct canvas *canvas, struct rect area)
{
    const struct match_playback *playback = chart->playback;
    fit(chart, area);
    if (chart->cycles == NULL) {
        canvas_fill(canvas, area, THEME_BACKGROUND);
        return;
    }
    const int y =
        area.y + (playback->now->over ? area.h - 1 : row_of_cycle(chart, playback->now->cycle));
    canvas_paste(canvas, area.x, area.y, &chart->picture);
    canvas_tint(canvas, (struct rect){area.x, y, area.w, area.y + area.h - y}, THEME_BACKGROUND,
                FUTURE_PERCENT);
    draw_close_calls(chart, playback, canvas);
    canvas_fill(canvas, (struct rect){area.x - 2, y, area.w + 4, 1}, THEME_TEXT);
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        const int x =
            middle_of_cell(chart, playback->now->charge.length, tape_cell(playback->now, side));
        theme_mark(
            canvas,
            (struct rect){area.x + x - MARK_SIZE / 2, y - MARK_SIZE / 2, MARK_SIZE, MARK_SIZE},
            (int)side, theme_side_colour((int)side));
    }
}

/* 1, 2, 5, 10, 20, 50 and so on. */
static uint32_t next_round_step(uint32_t step)
{
    uint32_t leading = step;
    while (leading >= 10) {
        leading /= 10;
    }
    return leading == 2 ? step / 2 * 5 : step * 2;
}

/* The number from `low` to `high` that is a multiple of the largest round step. */
static uint32_t roundest(uint32_t low, uint32_t high)
{
    uint32_t best = low;
    for (uint32_t step = 1; step <= high; step = next_round_step(step)) {
        best = high / step * step >= low ? high / step * step : best;
    }
    return best;
}

static void draw_cycle_label(const struct chart *chart, struct canvas *canvas,
                             struct text_style text, uint32_t cycle)
{
    const struct rect area = chart->area;
    const int y = area.y + row_of_cycle(chart, cycle);
    const bool thousands = cycle >= 10 * THOUSAND && cycle % THOUSAND == 0;
    canvas_fill(canvas, (struct rect){area.x - TICK_LENGTH, y, TICK_LENGTH, 1}, THEME_DIM);
    canvas_tint(canvas, (struct rect){area.x, y, area.w, 1}, THEME_TEXT, GRID_PERCENT);
    text.align = TEXT_ALIGN_RIGHT;
    text_printf(canvas, area.x - TICK_LENGTH - 1, y - text_cell_height(text) / 2, text, "%u%s",
                (unsigned)(thousands ? cycle / THOUSAND : cycle), thousands ? "k" : "");
}

/* Time runs unevenly, so each label is the roundest number that falls near its place. */
static void draw_cycle_scale(const struct chart *chart, struct canvas *canvas,
                             struct text_style text)
{
    const int line = text_cell_height(text);
    const int spacing = line + int_max(LABEL_GAP, chart->area.h / MOST_CYCLE_LABELS - line);
    const int last_row = chart->area.h - line / 2;
    for (int row = spacing; row < last_row;) {
        const uint32_t low = chart->cycles[row - 1] + 1;
        const uint32_t high = chart->cycles[int_min(row + spacing, last_row)];
        const uint32_t cycle = roundest(low, high);
        if (low > high || (cycle > LARGEST_LABEL && cycle % THOUSAND != 0)) {
            row++;
            continue;
        }
        draw_cycle_label(chart, canvas, text, cycle);
        row = row_of_cycle(chart, cycle) + spacing;
    }
}

static void draw_cell_scale(const struct chart *chart, struct canvas *canvas,
                            struct text_style text)
{
    const int length = chart->playback->now->charge.length;
    const int spacing = CELL_LABEL_CELLS * text_cell_width(text);
    const struct rect area = chart->area;
    int step = 1;
    while (step * area.w < spacing * length) {
        step = (int)next_round_step((uint32_t)step);
    }
    for (int cell = 0; cell < length; cell++) {
        const int x = area.x + middle_of_cell(chart, length, cell);
        const bool crowded = (length - 1 - cell) * area.w < spacing * length;
        if (cell == length - 1 || (cell % step == 0 && !crowded)) {
            char label[sizeof "-2147483648"];
            const int width = snprintf(label, sizeof label, "%d", cell) * text_cell_width(text);
            canvas_fill(canvas, (struct rect){x, area.y - TICK_LENGTH, 1, TICK_LENGTH}, THEME_DIM);
            text_draw(canvas, int_min(x - width / 2 + 1, area.x + area.w - width + 1),
                      area.y - TICK_LENGTH - text_cell_height(text), text, label);
        }
    }
}

void chart_draw_panel(struct chart *chart, struct canvas *canvas, struct rect area,
                      struct text_style text)
{
    theme_panel(canvas, area);
    area = rect_inset(area, THEME_GAP);
    const int left = CYCLE_LABEL_CELLS * text_cell_width(text) + LABEL_GAP;
    const int top = text_cell_height(text) + TICK_LENGTH;
    draw_map(chart, canvas,
             (struct rect){area.x + left, area.y + top, area.w - left, area.h - top});
    text.colour = THEME_DIM;
    if (chart->cycles != NULL) {
        draw_cell_scale(chart, canvas, text);
        draw_cycle_scale(chart, canvas, text);
    }
}

static void paint_box(const void *context, const struct ui_place *place)
{
    struct chart *const *chart = context;
    chart_draw_panel(*chart, place->canvas, place->rect, place->room.text);
}

struct ui_box chart_box(struct ui *ui, struct chart *chart)
{
    return (struct ui_box){
        .id = "map",
        .width = ui_cells(ui, LEAST_COLUMNS),
        .height = ui_lines(ui, LEAST_LINES),
        .grow = 1,
        .paint = paint_box,
        .context = ui_keep(ui, (const void *)&chart, sizeof(struct chart *)),
    };
}
