#include "games/volleyring/view/weather.h"

#include "games/volleyring/view/palette.h"

#include <stdlib.h>

enum {
    SEED = 11,
    POLE_INSET = 78, /* From a wall. */
    POLE_TOP = 78,
    POLE_FOOT = VOLLEY_GROUND - 7,
    FLAG_HEIGHT = 11,
    FLAG_LENGTH = 11, /* And this much more for each step of strength: */
    FLAG_GROWTH = 5,
    STRIPE_PITCH = 5,
    TURN_TIME = 20,
    GUSTS = 5, /* For each step of strength. */
    ICE_TOP = VOLLEY_GROUND - 7,
    ICE_HEIGHT = 14,
    ICE_BLUE = 0x8FDCFA,
    ICE_EDGE = 0x3F8FD0,
    BUBBLES = 12,
    PEBBLES = 8,
};

void volley_weather_draw_flag(struct volley_flag flag, int ticks, struct volley_pen pen)
{
    const int length = abs(flag.reach);
    for (int out = 0; out <= length; out++) {
        const int droop = out * out * (VOLLEY_MAX_WIND - flag.strength) / (4 * length + 1);
        const int wave =
            volley_sine(out - ticks * (flag.strength + 1) / 5) * out / (45 * length + 1);
        const int height = int_max(1, flag.height - flag.height * out * 3 / (4 * length + 1));
        const struct rect column = {flag.x + out * int_sign(flag.reach),
                                    flag.y + (flag.height - height) / 2 + droop + wave, 1, height};
        const bool striped = out / STRIPE_PITCH < flag.strength && out % STRIPE_PITCH >= 3;
        volley_pen_fill(pen, (struct rect){column.x, column.y - 1, 1, height + 2}, VOLLEY_INK);
        if (out < length) {
            volley_pen_fill(pen, column, striped ? VOLLEY_NAVY : VOLLEY_GOLD);
        }
    }
}

/* The flags swing round as the ring is hung up. */
static void draw_flags(const struct volley_state *state, int ticks, struct volley_pen pen)
{
    const int wind = state->ring.conditions.wind;
    const bool turning = state->phase == VOLLEY_SERVE && state->strikes > 0;
    const int turn = turning ? int_min(state->timer, TURN_TIME) : TURN_TIME;
    const int reach = int_sign(wind) * (FLAG_LENGTH + FLAG_GROWTH * abs(wind)) *
                      (2 * turn - TURN_TIME) / TURN_TIME;
    for (int team = 0; team < SIM_TEAMS; team++) {
        const int x = team == 0 ? POLE_INSET : VOLLEY_WIDTH - 1 - POLE_INSET;
        const struct rect pole = {x - 1, POLE_TOP, 3, POLE_FOOT - POLE_TOP};
        volley_weather_draw_flag(
            (struct volley_flag){x + int_sign(reach), POLE_TOP + 3, reach, FLAG_HEIGHT, abs(wind)},
            ticks + 7 * team, pen);
        volley_pen_fill(pen, pole, VOLLEY_SLATE);
        volley_pen_fill(pen, rect_inset(pole, 1), VOLLEY_MIST);
        volley_pen_box(pen, (struct rect){x - 2, POLE_TOP - 4, 5, 5}, VOLLEY_INK);
        volley_pen_fill(pen, (struct rect){x - 1, POLE_TOP - 3, 3, 3}, VOLLEY_GOLD);
        volley_pen_box(pen, (struct rect){x - 3, POLE_FOOT - 1, 7, 3}, VOLLEY_SLATE);
    }
}

/* Streaks, each brightest at its head. */
static void draw_gusts(int wind, int ticks, struct volley_pen pen)
{
    const struct rect bounds = volley_pen_bounds(pen);
    const int length = 3 + 2 * abs(wind);
    struct rng rng = rng_make(SEED, SIM_STREAM_LOOKS);
    for (int i = 0; i < GUSTS * abs(wind); i++) {
        const int gone = rng_range(&rng, 0, bounds.w) + ticks * wind * (2 + i % 2) / 2;
        const int x = bounds.x + int_wrap(gone, bounds.w);
        const int y = rng_range(&rng, 30, VOLLEY_GROUND - 16) + volley_sine(x / 12 + i) / 50;
        for (int part = 0; part < 3; part++) {
            const struct rect streak = {x - int_sign(wind) * part * length, y, length, 1};
            canvas_tint(pen.canvas, volley_pen_place(pen, streak), VOLLEY_WHITE, 80 - 25 * part);
        }
    }
}

static void draw_ice(int ticks, struct volley_pen pen)
{
    const struct rect sheet = {0, ICE_TOP, VOLLEY_WIDTH, ICE_HEIGHT};
    const int edge = sheet.y + sheet.h;
    canvas_tint(pen.canvas, volley_pen_place(pen, sheet), ICE_BLUE, 85);
    volley_pen_fill(pen, (struct rect){0, sheet.y - 1, sheet.w, 1}, ICE_EDGE);
    volley_pen_fill(pen, (struct rect){0, edge - 1, sheet.w, 1}, VOLLEY_WHITE);
    volley_pen_fill(pen, (struct rect){0, edge, sheet.w, 2}, ICE_EDGE);
    struct rng rng = rng_make(SEED, SIM_STREAM_LOOKS);
    for (int x = 2; x < sheet.w - 3; x += rng_range(&rng, 5, 13)) {
        const int length = rng_range(&rng, 2, 7);
        volley_pen_fill(pen, (struct rect){x, edge + 2, 3, length / 2}, ICE_EDGE);
        volley_pen_fill(pen, (struct rect){x + 1, edge + 1, 1, length + 1}, ICE_BLUE);
    }
    /* Each glint brightens in its turn. */
    for (int i = 0; i < 8; i++) {
        const int x = 18 + i * 30 + rng_range(&rng, -5, 5);
        const int percent = ticks / 8 % 24 == i ? 100 : 60;
        for (int row = 2; row < sheet.h - 3; row++) {
            const struct rect wide = {x - row, sheet.y + row, 4, 1};
            const struct rect thin = {wide.x + 6, wide.y, 1, 1};
            canvas_tint(pen.canvas, volley_pen_place(pen, wide), VOLLEY_WHITE, percent);
            canvas_tint(pen.canvas, volley_pen_place(pen, thin), VOLLEY_WHITE, percent);
        }
    }
}

/* Bubbles drift upward, and pebbles hang above their shadows. */
static void draw_floaters(int ticks, struct volley_pen pen)
{
    struct rng rng = rng_make(SEED, SIM_STREAM_LOOKS);
    for (int i = 0; i < BUBBLES; i++) {
        const int size = 4 + i % 3 * 2;
        const int x =
            (2 * i + 1) * VOLLEY_WIDTH / (2 * BUBBLES) + volley_sine(ticks / 14 + 5 * i) / 30;
        const int risen = rng_range(&rng, 0, VOLLEY_GROUND) + ticks / (4 + i % 3);
        const struct rect bubble = {x - size / 2, VOLLEY_GROUND - 8 - risen % VOLLEY_GROUND, size,
                                    size};
        volley_pen_tint_ellipse(pen, bubble, VOLLEY_VIOLET, 60);
        volley_pen_tint_ellipse(pen, rect_inset(bubble, 1), VOLLEY_WHITE, 35);
        volley_pen_fill(pen, (struct rect){bubble.x + size / 4, bubble.y + size / 4, 1, 1},
                        VOLLEY_WHITE);
    }
    for (int i = 0; i < PEBBLES; i++) {
        const int x = (2 * i + 1) * VOLLEY_WIDTH / (2 * PEBBLES) + rng_range(&rng, -7, 1);
        const int height = rng_range(&rng, 13, 26) + volley_sine(ticks / 10 + 7 * i) / 30;
        const struct rect pebble = {x, VOLLEY_GROUND - 5 - height, 7 + i % 2 * 2, 6 + i % 2};
        volley_pen_tint_ellipse(pen, (struct rect){x, VOLLEY_GROUND - 7, pebble.w, 3}, VOLLEY_INK,
                                25);
        canvas_ellipse(pen.canvas, volley_pen_place(pen, pebble), VOLLEY_SLATE);
        canvas_ellipse(pen.canvas, volley_pen_place(pen, rect_inset(pebble, 1)), VOLLEY_VIOLET);
        volley_pen_fill(pen, (struct rect){x + 2, pebble.y + 2, 2, 1}, VOLLEY_WHITE);
    }
}

void volley_weather_draw(const struct volley_state *state, int ticks, struct volley_pen pen)
{
    if (state->variants.ice) {
        draw_ice(ticks, pen);
    }
    if (state->variants.low_gravity) {
        draw_floaters(ticks, pen);
    }
    if (state->variants.wind) {
        draw_gusts(state->ring.conditions.wind, ticks, pen);
        draw_flags(state, ticks, pen);
    }
}
