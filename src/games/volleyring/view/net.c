#include "games/volleyring/view/net.h"

#include "games/volleyring/rules/ring.h"
#include "games/volleyring/rules/shot.h"
#include "games/volleyring/view/palette.h"

enum {
    MIDDLE = VOLLEY_WIDTH / 2,
    LEFT = MIDDLE - VOLLEY_NET_WIDTH / 2,
    ZONE_TOP = VOLLEY_GROUND - 5,
    ZONE_HEIGHT = 11,
    ZONE_PERCENT = 45,
    SIGN_SIZE = 15,
};

void volley_net_draw_zone(const struct volley_state *state, struct volley_pen pen)
{
    if (state->ring.conditions.net == VOLLEY_USUAL_NET) {
        return;
    }
    const int half = volley_shot_spike_distance(&state->ring.conditions);
    const struct rect zone = {MIDDLE - half, ZONE_TOP, 2 * half, ZONE_HEIGHT};
    canvas_tint(pen.canvas, volley_pen_place(pen, zone), VOLLEY_GOLD, ZONE_PERCENT);
    canvas_outline(pen.canvas, volley_pen_place(pen, zone), VOLLEY_ORANGE);
    for (int side = -1; side <= 1; side += 2) {
        volley_pen_fill(pen, (struct rect){MIDDLE + side * (half - 1) - 1, zone.y, 2, zone.h},
                        VOLLEY_RED);
    }
}

/* The housing that a moving net slides out of, with an arrow for the way that it is going. */
static void draw_winch(int net_time, struct volley_pen pen)
{
    const bool rising = net_time < VOLLEY_NET_PERIOD / 2;
    const struct rect housing = {MIDDLE - 6, VOLLEY_GROUND - 13, 12, 15};
    volley_pen_box(pen, housing, VOLLEY_INK);
    volley_pen_fill(pen, rect_inset(housing, 1), VOLLEY_BRASS);
    volley_pen_fill(pen, rect_inset(housing, 2), VOLLEY_INK);
    for (int row = 0; row < 7; row++) {
        const int half = row < 3 ? row + 1 : 1;
        const int y = housing.y + 4 + (rising ? row : 6 - row);
        volley_pen_fill(pen, (struct rect){MIDDLE - half, y, 2 * half, 1},
                        rising ? VOLLEY_ORANGE : VOLLEY_GREEN);
    }
}

/* A road sign at the net's foot, with the limit on it. */
static void draw_one_touch(const struct volley_props *props, struct volley_pen pen)
{
    static const uint32_t rings[] = {VOLLEY_INK, VOLLEY_RED, VOLLEY_RED, VOLLEY_WHITE};
    const struct rect sign = {MIDDLE - SIGN_SIZE / 2 - 1, VOLLEY_GROUND + 3, SIGN_SIZE + 1,
                              SIGN_SIZE + 1};
    for (int i = 0; i < (int)COUNT_OF(rings); i++) {
        canvas_ellipse(pen.canvas, volley_pen_place(pen, rect_inset(sign, i)), rings[i]);
    }
    const struct rect digit = rect_centred(sign, props->one.width, props->one.height);
    volley_pen_sprite(pen, &props->one, digit.x, digit.y, VOLLEY_INK);
}

void volley_net_draw(const struct volley_state *state, int wobble, const struct volley_props *props,
                     struct volley_pen pen)
{
    const struct volley_conditions *conditions = &state->ring.conditions;
    const int top = VOLLEY_NET_TOP - volley_net_lift(conditions);
    for (int y = top; y <= VOLLEY_GROUND; y++) {
        const int x = LEFT + wobble * (VOLLEY_GROUND - y) / (VOLLEY_GROUND - top);
        volley_pen_fill(pen, (struct rect){x - 1, y, VOLLEY_NET_WIDTH + 2, 1}, VOLLEY_INK);
        volley_pen_fill(pen, (struct rect){x, y, VOLLEY_NET_WIDTH, 1}, VOLLEY_SLATE);
        volley_pen_sprite(pen, &props->net_row, x + (y - top) / 2 % 2, y, VOLLEY_WHITE);
    }
    const struct rect tape = {LEFT - 1 + wobble, top, VOLLEY_NET_WIDTH + 2, 6};
    const struct rect foot = {LEFT - 4, VOLLEY_GROUND - 4, VOLLEY_NET_WIDTH + 8, 6};
    volley_pen_box(pen, tape, VOLLEY_INK);
    volley_pen_fill(pen, rect_inset(tape, 1), VOLLEY_RED);
    volley_pen_box(pen, foot, VOLLEY_INK);
    volley_pen_fill(pen, rect_inset(foot, 1), VOLLEY_MIST);
    if (conditions->net == VOLLEY_MOVING_NET) {
        draw_winch(conditions->net_time, pen);
    }
    if (state->variants.one_touch) {
        draw_one_touch(props, pen);
    }
}
