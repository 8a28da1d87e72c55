#include "games/joust/ui/theatre/bars.h"

#include "core/scene/theme.h"
#include "games/joust/ui/playback/tape.h"

#include <math.h>
#include <stdio.h>

enum {
    LEAST_FLAG_WIDTH = 10, /* The flags matter most, however long the tape is. */
    LEAST_GAPPED_WIDTH = 3,
    LEAST_NUMBERED_PITCH = 17,
    SCALE_OFFSET = 17,
    GAP_DIVISOR = 8,
    POINTER_HEIGHT = 4,
    BEAM_PERCENT = 22,
};

static int edge(struct rect area, int length, int cell)
{
    const int flag = int_max(LEAST_FLAG_WIDTH, area.w / length);
    if (cell <= 0) {
        return area.x + cell * LEAST_FLAG_WIDTH;
    }
    if (cell >= length) {
        return area.x + area.w + (cell - length) * LEAST_FLAG_WIDTH;
    }
    return area.x + flag + (area.w - 2 * flag) * (cell - 1) / (length - 2);
}

struct rect bars_column(struct rect area, int length, int cell)
{
    const int x = edge(area, length, cell);
    const int pitch = area.w / length;
    const int gap = pitch < LEAST_GAPPED_WIDTH ? 0 : int_max(1, pitch / GAP_DIVISOR);
    return (struct rect){x + gap / 2, area.y, edge(area, length, cell + 1) - x - gap, area.h};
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

static void draw_cell(struct canvas *canvas, struct rect area, const struct stepper *state,
                      int cell)
{
    const struct rect column = bars_column(area, state->charge.length, cell);
    const int pitch = area.w / state->charge.length;
    const int reach = reach_of(area);
    const int axis = column.y + reach;
    const int value = tape_value(state, cell);
    canvas_fill(canvas, (struct rect){column.x, axis, column.w, 1}, THEME_FAINT);
    if (value == 0) {
        return;
    }
    const int height = bar_height(value, reach);
    const uint32_t colour = theme_side_colour(state->writers[cell]);
    canvas_fill(canvas,
                (struct rect){column.x, value > 0 ? axis - height : axis + 1, column.w, height},
                colour);
    char number[sizeof "-127"];
    const int width = snprintf(number, sizeof number, "%d", value) * FONT_SMALL_WIDTH;
    if (pitch >= LEAST_NUMBERED_PITCH && width <= pitch + 1) {
        text_draw(canvas, column.x + (column.w + 1) / 2,
                  value > 0 ? axis + 2 : axis - FONT_SMALL_HEIGHT - 1,
                  (struct text_style){.colour = colour, .align = TEXT_ALIGN_CENTRE}, number);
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
    const int length = state->charge.length;
    const bool together = state->sides[JOUST_LEFT].pointer == state->sides[JOUST_RIGHT].pointer;
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        draw_pointer(canvas, bars_column(area, length, state->sides[side].pointer),
                     together ? -tape_forward(side) * POINTER_HEIGHT : 0,
                     theme_side_colour((int)side));
    }
    for (int cell = 0; cell < length; cell++) {
        draw_cell(canvas, area, state, cell);
    }
    draw_scale(canvas, area);
}
