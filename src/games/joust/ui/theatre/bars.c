#include "games/joust/ui/theatre/bars.h"

#include "core/ui/theme.h"
#include "games/joust/analysis/tape.h"
#include "games/joust/ui/art/livery.h"

#include <math.h>
#include <stdio.h>

enum {
    LEAST_PLAIN_PITCH = 9, /* A tape whose cells would be narrower is magnified. */
    OUTSIDE_WIDTH = 10,
    FLAG_WEIGHT = 6, /* The flags matter most, however long the tape is. */
    LEAST_GAPPED_WIDTH = 3,
    LEAST_NUMBERED_CELLS = 2, /* A narrower bar than so many characters has no number. */
    NUMBER_GAP = 2,
    GAP_DIVISOR = 8,
    POINTER_HEIGHT = 7,
    BEAM_PERCENT = 16,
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

static double middle_of(const struct layout *layout, int cell)
{
    const struct rect column = column_of(layout, cell);
    return column.x + column.w / 2.0;
}

double bars_x(struct rect area, const struct stepper *state, double cell)
{
    const struct layout layout = lay_out(area, state);
    const int before = (int)floor(cell);
    const double x = middle_of(&layout, before);
    return x + (cell - before) * (middle_of(&layout, before + 1) - x);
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
    const enum joust_side writer = state->writers[cell];
    livery_fill(canvas,
                (struct rect){column.x, value > 0 ? axis - height : axis + 1, column.w, height},
                writer, theme_side_colour((int)writer));
}

static bool meets_a_bar(const struct layout *layout, const struct stepper *state,
                        struct rect number, bool below)
{
    for (int cell = 0; cell < layout->length && layout->edges[cell] < number.x + number.w; cell++) {
        if (layout->edges[cell + 1] > number.x + 1 &&
            int_sign(tape_value(state, cell)) == (below ? -1 : 1)) {
            return true;
        }
    }
    return false;
}

/* Across the axis from each bar that is wide enough, unless it would run into something. */
static void draw_numbers(struct canvas *canvas, const struct layout *layout, struct text_style text,
                         const struct stepper *state)
{
    const int axis = layout->area.y + reach_of(layout->area);
    int free_from[2] = {0}; /* Above the axis, and below it. */
    for (int cell = 0; cell < layout->length; cell++) {
        const int value = tape_value(state, cell);
        if (value == 0 || slot_of(layout, cell).w < LEAST_NUMBERED_CELLS * text_cell_width(text)) {
            continue;
        }
        const bool below = value > 0;
        char number[sizeof "-127"];
        const int width = snprintf(number, sizeof number, "%d", value) * text_cell_width(text);
        const int x = (int)ceil(middle_of(layout, cell)) - width / 2;
        text.colour = theme_side_colour(state->writers[cell]);
        if (x >= free_from[below] &&
            !meets_a_bar(layout, state, (struct rect){x, .w = width - 1}, below)) {
            free_from[below] =
                NUMBER_GAP + text_draw(canvas, x, below ? axis + 1 : axis - text_cell_height(text),
                                       text, number);
        }
    }
}

void bars_draw_scale(struct canvas *canvas, struct rect area, struct text_style text, int x)
{
    const int line = text_cell_height(text);
    const int y = area.y + reach_of(area) - line / 2;
    const int pitch = int_max(line, 2 * reach_of(area) / 3);
    text.colour = THEME_FAINT;
    text.align = TEXT_ALIGN_CENTRE;
    if (y - pitch >= area.y) {
        text_draw(canvas, x, y - pitch, text, "+");
        text_draw(canvas, x, y, text, "0");
        text_draw(canvas, x, y + pitch, text, "-");
    }
}

/* A beam of light, with the side's mark at its foot. Two on one cell are no brighter than one. */
static void draw_pointer(struct canvas *canvas, struct rect column, bool together,
                         enum joust_side side)
{
    const int shift = together ? -tape_forward(side) * (POINTER_HEIGHT + 1) / 2 : 0;
    const uint32_t colour = theme_side_colour((int)side);
    canvas_tint(canvas, column, colour, together ? BEAM_PERCENT / 2 : BEAM_PERCENT);
    theme_mark(canvas,
               (struct rect){column.x + (column.w - POINTER_HEIGHT) / 2 + shift,
                             column.y + column.h - POINTER_HEIGHT, POINTER_HEIGHT, POINTER_HEIGHT},
               (int)side, colour);
}

void bars_draw(struct canvas *canvas, struct rect area, struct text_style text,
               const struct stepper *state)
{
    const struct layout layout = lay_out(area, state);
    const bool together = state->sides[JOUST_LEFT].pointer == state->sides[JOUST_RIGHT].pointer;
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        draw_pointer(canvas, column_of(&layout, state->sides[side].pointer), together, side);
    }
    for (int cell = 0; cell < layout.length; cell++) {
        draw_cell(canvas, &layout, state, cell);
    }
    draw_numbers(canvas, &layout, text, state);
}
