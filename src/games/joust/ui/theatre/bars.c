#include "games/joust/ui/theatre/bars.h"

#include "core/ui/theme.h"
#include "games/joust/analysis/tape.h"

#include <math.h>
#include <stdio.h>

enum {
    LEAST_PLAIN_PITCH = 9, /* A tape whose cells would be narrower is magnified. */
    OUTSIDE_WIDTH = 10,
    FLAG_WEIGHT = 6, /* The flags matter most, however long the tape is. */
    LEAST_GAPPED_WIDTH = 3,
    LEAST_NUMBERED_PITCH = 14,
    NUMBER_GAP = 2,
    SCALE_OFFSET = 17,
    GAP_DIVISOR = 8,
    POINTER_HEIGHT = 4,
    BEAM_PERCENT = 22,
    LENS_PERCENT = 5,
};

/* A cell's share of the width, by how far it is from a pointer. Any further has a share of 1. */
static const int lens_weights[] = {16, 14, 12, 9, 6, 4, 2};

/* Where each cell begins, and where the last ends. */
struct layout {
    struct rect area;
    int length;
    bool magnified;
    int edges[JOUST_MAX_LENGTH + 1];
};

static int lens_weight(const struct stepper *state, int cell)
{
    const int distance = int_min(abs(cell - tape_cell(state, JOUST_LEFT)),
                                 abs(cell - tape_cell(state, JOUST_RIGHT)));
    return distance < (int)COUNT_OF(lens_weights) ? lens_weights[distance] : 1;
}

static struct layout lay_out(struct rect area, const struct stepper *state)
{
    const int length = state->charge.length;
    struct layout layout = {area, length, area.w < LEAST_PLAIN_PITCH * length, {0}};
    for (int cell = 0; cell < length; cell++) {
        const int least = cell == 0 || cell == length - 1 ? FLAG_WEIGHT : 1;
        layout.edges[cell + 1] =
            layout.edges[cell] + (layout.magnified ? int_max(least, lens_weight(state, cell)) : 1);
    }
    const int total = int_max(1, layout.edges[length]);
    for (int cell = 0; cell <= length; cell++) {
        layout.edges[cell] = area.x + area.w * layout.edges[cell] / total;
    }
    return layout;
}

/* With the gap that follows it. */
static struct rect slot_of(const struct layout *layout, int cell)
{
    const struct rect area = layout->area;
    if (cell < 0 || cell >= layout->length) {
        return (struct rect){cell < 0 ? area.x - OUTSIDE_WIDTH : area.x + area.w, area.y,
                             OUTSIDE_WIDTH, area.h};
    }
    return (struct rect){layout->edges[cell], area.y, layout->edges[cell + 1] - layout->edges[cell],
                         area.h};
}

static struct rect column_of(const struct layout *layout, int cell)
{
    const struct rect slot = slot_of(layout, cell);
    const int pitch = layout->magnified ? slot.w : layout->area.w / layout->length;
    const int gap = pitch < LEAST_GAPPED_WIDTH ? 0 : int_max(1, pitch / GAP_DIVISOR);
    return (struct rect){slot.x + gap / 2, slot.y, slot.w - gap, slot.h};
}

struct rect bars_column(struct rect area, const struct stepper *state, int cell)
{
    const struct layout layout = lay_out(area, state);
    return column_of(&layout, cell);
}

/* By the square root, so that a decoy of 1 shows beside a flag of 128. */
static int bar_height(int value, int most)
{
    return (int)lround(most * sqrt((double)abs(value) / JOUST_FLAG_VALUE));
}

/* From the axis to the top of the highest bar. */
static int reach_of(struct rect area)
{
    return (area.h - POINTER_HEIGHT) / 2 - 1;
}

static void draw_cell(struct canvas *canvas, const struct layout *layout,
                      const struct stepper *state, int cell)
{
    const struct rect column = column_of(layout, cell);
    const int reach = reach_of(layout->area);
    const int axis = column.y + reach;
    const int value = tape_value(state, cell);
    if (layout->magnified && lens_weight(state, cell) > 2) {
        canvas_tint(canvas, (struct rect){column.x, column.y, column.w, 2 * reach + 1}, THEME_TEXT,
                    LENS_PERCENT);
    }
    canvas_fill(canvas, (struct rect){column.x, axis, column.w, 1}, THEME_FAINT);
    if (value == 0) {
        return;
    }
    const int height = bar_height(value, reach);
    const uint32_t colour = theme_side_colour(state->writers[cell]);
    canvas_fill(canvas,
                (struct rect){column.x, value > 0 ? axis - height : axis + 1, column.w, height},
                colour);
}

/* Across the axis from each bar that is wide enough, unless it would run into the one before. */
static void draw_numbers(struct canvas *canvas, const struct layout *layout,
                         const struct stepper *state)
{
    const int axis = layout->area.y + reach_of(layout->area);
    int free_from[2] = {0}; /* Above the axis, and below it. */
    for (int cell = 0; cell < layout->length; cell++) {
        const struct rect column = column_of(layout, cell);
        const int value = tape_value(state, cell);
        const bool below = value > 0;
        char number[sizeof "-127"];
        const int width = snprintf(number, sizeof number, "%d", value) * FONT_SMALL_WIDTH;
        const int x = column.x + (column.w + 1) / 2 - width / 2;
        if (value != 0 && slot_of(layout, cell).w >= LEAST_NUMBERED_PITCH &&
            x >= free_from[below]) {
            free_from[below] =
                NUMBER_GAP +
                text_draw(canvas, x, below ? axis + 2 : axis - FONT_SMALL_HEIGHT - 1,
                          (struct text_style){.colour = theme_side_colour(state->writers[cell])},
                          number);
        }
    }
}

static void draw_scale(struct canvas *canvas, struct rect area)
{
    const struct text_style style = {.colour = THEME_FAINT, .align = TEXT_ALIGN_CENTRE};
    const int y = area.y + reach_of(area) - FONT_SMALL_HEIGHT / 2;
    const int places[] = {area.x - SCALE_OFFSET, area.x + area.w + SCALE_OFFSET};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        text_draw(canvas, places[i], y - 2 * reach_of(area) / 3, style, "+");
        text_draw(canvas, places[i], y, style, "0");
        text_draw(canvas, places[i], y + 2 * reach_of(area) / 3, style, "-");
    }
}

static void draw_pointer(struct canvas *canvas, struct rect column, int shift, uint32_t colour)
{
    canvas_tint(canvas, column, colour, BEAM_PERCENT);
    for (int row = 0; row < POINTER_HEIGHT; row++) {
        canvas_fill(canvas,
                    (struct rect){column.x + column.w / 2 + shift - row,
                                  column.y + column.h - POINTER_HEIGHT + row, 2 * row + 1, 1},
                    colour);
    }
}

void bars_draw(struct canvas *canvas, struct rect area, const struct stepper *state)
{
    const struct layout layout = lay_out(area, state);
    const bool together = state->sides[JOUST_LEFT].pointer == state->sides[JOUST_RIGHT].pointer;
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        draw_pointer(canvas, column_of(&layout, state->sides[side].pointer),
                     together ? -tape_forward(side) * POINTER_HEIGHT : 0,
                     theme_side_colour((int)side));
    }
    for (int cell = 0; cell < layout.length; cell++) {
        draw_cell(canvas, &layout, state, cell);
    }
    draw_numbers(canvas, &layout, state);
    draw_scale(canvas, area);
}
