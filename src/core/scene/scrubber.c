#include "core/scene/scrubber.h"

#include "core/ui/theme.h"

enum { MARK_HEIGHT = 3, BAR_Y = 6, BAR_HEIGHT = 4, KNOB_Y = 2, KNOB_WIDTH = 3, GRIP_MARGIN = 3 };

/* Holding gathers speed for FULL_SPEED_TICKS, by when it crosses the bar in CROSSING_TICKS. */
enum { FULL_SPEED_TICKS = 45, CROSSING_TICKS = 180 };

static int x_of(const struct scrubber *scrubber, int64_t position)
{
    const int64_t length = scrubber->length > 0 ? scrubber->length : 1;
    return scrubber->area.x + (int)(position * (scrubber->area.w - 1) / length);
}

bool scrubber_update(struct scrubber *scrubber, const struct input *input, int64_t *position)
{
    const int direction = input_held(input, ACTION_FORWARD) - input_held(input, ACTION_REWIND);
    scrubber->held_ticks = direction != 0 ? int_min(scrubber->held_ticks + 1, FULL_SPEED_TICKS) : 0;

    int64_t wanted = *position;
    if (input_dragging(input, rect_inset(scrubber->area, -GRIP_MARGIN))) {
        wanted = (input->mouse.x - scrubber->area.x) * scrubber->length / (scrubber->area.w - 1);
    } else if (direction != 0) {
        wanted += direction *
                  (1 + scrubber->length * scrubber->held_ticks / FULL_SPEED_TICKS / CROSSING_TICKS);
    } else {
        return false;
    }
    wanted = wanted < scrubber->length ? wanted : scrubber->length;
    *position = wanted > 0 ? wanted : 0;
    return true;
}

void scrubber_draw(const struct scrubber *scrubber, struct canvas *canvas, int64_t position)
{
    const struct rect area = scrubber->area;
    theme_progress(canvas, (struct rect){area.x, area.y + BAR_Y, area.w, BAR_HEIGHT}, position,
                   scrubber->length, THEME_DIM);
    canvas_fill(canvas,
                (struct rect){x_of(scrubber, position) - KNOB_WIDTH / 2, area.y + KNOB_Y,
                              KNOB_WIDTH, area.h - KNOB_Y},
                THEME_TEXT);
}

void scrubber_draw_mark(const struct scrubber *scrubber, struct canvas *canvas, int64_t position,
                        uint32_t colour)
{
    canvas_fill(canvas,
                (struct rect){x_of(scrubber, position), scrubber->area.y + 1, 1, MARK_HEIGHT},
                colour);
}
