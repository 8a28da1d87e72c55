#include "games/volleyring/view/flight.h"

#include "games/volleyring/rules/tuning.h"
#include "games/volleyring/view/palette.h"
#include "games/volleyring/view/specials.h"

#include <math.h>
#include <stdlib.h>

enum {
    WARM_PACE = 3,
    HOT_PACE = 6,
    BLAZING_PACE = 10,
    RADIUS = VOLLEY_RING_SIZE / 2,
    REBOUND_TIME = 20,
    REBOUND_HEIGHT = 14,
    WARNING_TIME = 90, /* Before the ring drops, during which it trembles. */
    WOBBLE_TIME = 40,  /* After a bad touch. */
    CLEARANCE = 23,    /* From a striker's middle to the ring's, so that it is off the face. */
    TRAIL_PERCENT = 40,
};

enum volley_heat volley_flight_heat(const struct volley_state *state)
{
    const int pace = state->phase == VOLLEY_RALLY ? state->ring.pace : 0;
    return (enum volley_heat)((pace >= WARM_PACE) + (pace >= HOT_PACE) + (pace >= BLAZING_PACE));
}

uint32_t volley_flight_colour(enum volley_heat heat)
{
    static const uint32_t colours[] = {
        [VOLLEY_COOL] = VOLLEY_WHITE,
        [VOLLEY_WARM] = VOLLEY_GOLD,
        [VOLLEY_HOT] = VOLLEY_ORANGE,
        [VOLLEY_BLAZING] = VOLLEY_RED,
    };
    return colours[heat];
}

bool volley_flight_is_hard(const struct volley_state *state)
{
    const bool hard = state->shot == VOLLEY_SPIKE || state->shot == VOLLEY_BLOCK ||
                      state->ring.special != VOLLEY_NO_SPECIAL;
    return hard && state->rally > 0 && volley_is_clean(state->quality);
}

/* The rules leave the ring where the fault was. Here it falls from there, and bounces to rest. */
static int dead_ring_y(int y, int ticks)
{
    int time = 0;
    while (time < ticks && y + time * time / 8 < VOLLEY_FLOOR_Y) {
        time++;
    }
    y = int_min(y + time * time / 8, VOLLEY_FLOOR_Y);
    const int since = ticks - time;
    const int height = REBOUND_HEIGHT >> 2 * int_min(since / REBOUND_TIME, 2);
    return y - volley_hop(since % REBOUND_TIME, REBOUND_TIME, height);
}

/* A striker may overlap the ring, or rise faster than it. It is shown at arm's length, on the side
 * where it is. */
static struct volley_point clear_of_striker(const struct volley_state *state,
                                            struct volley_point at)
{
    const struct volley_player *player = &state->players[state->striker_seat];
    const int middle = VOLLEY_GROUND - player->jump - VOLLEY_PLAYER_SIZE / 2 - RADIUS;
    const int dx = at.x - player->x;
    const int dy = dx == 0 && at.y == middle ? -1 : at.y - middle;
    const double distance = sqrt(dx * dx + dy * dy);
    if (player->stance != VOLLEY_STRIKING || distance >= CLEARANCE) {
        return at;
    }
    return (struct volley_point){
        int_clamp(player->x + (int)lround(dx * CLEARANCE / distance), 0, VOLLEY_MAX_X),
        int_min(middle + (int)lround(dy * CLEARANCE / distance), VOLLEY_FLOOR_Y)};
}

struct volley_point volley_flight_place(const struct volley_state *state, int since_fault)
{
    struct volley_point at = {state->ring.x, state->ring.y};
    if (state->phase == VOLLEY_SERVE) {
        const bool trembles = state->timer > volley_tuning_of(state)->serve_time - WARNING_TIME;
        at.x += trembles ? state->timer / 3 % 2 : 0;
        return at;
    }
    if (state->phase == VOLLEY_RALLY) {
        const bool mishit = !volley_is_clean(state->quality);
        if (mishit && state->rally > 0 && state->ring.flight < WOBBLE_TIME) {
            at.x += volley_sine(2 * state->ring.flight) / 45;
        }
        return clear_of_striker(state, at);
    }
    if (abs(at.x - VOLLEY_NET_X) < RADIUS + VOLLEY_NET_WIDTH / 2) {
        const int away = at.x == VOLLEY_NET_X ? 1 : int_sign(at.x - VOLLEY_NET_X);
        at.x += away * int_min(since_fault, VOLLEY_RING_SIZE);
    }
    at.y = dead_ring_y(at.y, since_fault);
    return at;
}

void volley_flight_follow(struct volley_trail *trail, const struct volley_state *state)
{
    if (state->phase != VOLLEY_RALLY || state->ring.flight == 0) {
        trail->count = 0;
    }
    for (int i = VOLLEY_TRAIL_LENGTH - 1; i > 0; i--) {
        trail->points[i] = trail->points[i - 1];
    }
    const struct volley_point at = volley_flight_place(state, 0);
    trail->points[0] = (struct volley_point){at.x + RADIUS, at.y + RADIUS};
    trail->count = int_min(trail->count + 1, VOLLEY_TRAIL_LENGTH);
}

void volley_flight_draw_trail(const struct volley_trail *trail, const struct volley_state *state,
                              struct volley_pen pen)
{
    const enum volley_heat heat = volley_flight_heat(state);
    if (state->phase != VOLLEY_RALLY || (heat == VOLLEY_COOL && !volley_flight_is_hard(state))) {
        return;
    }
    const int length = volley_flight_is_hard(state)
                           ? VOLLEY_TRAIL_LENGTH
                           : VOLLEY_TRAIL_LENGTH - 2 * (VOLLEY_BLAZING - (int)heat);
    uint32_t colour = heat == VOLLEY_COOL ? VOLLEY_GOLD : volley_flight_colour(heat);
    if (state->ring.special != VOLLEY_NO_SPECIAL) {
        colour = volley_specials_colour(state->ring.special);
    }
    /* The latest point is left out: between two ticks, the ring has not got there yet. */
    for (int half = 2 * (int_min(length, trail->count) - 1); half >= 2; half--) {
        const struct volley_point from = trail->points[half / 2];
        const struct volley_point to = trail->points[(half + 1) / 2];
        const int radius = 1 + RADIUS * (2 * length - half) / (2 * length);
        const struct rect disc = {(from.x + to.x) / 2 - radius, (from.y + to.y) / 2 - radius,
                                  2 * radius, 2 * radius};
        volley_pen_tint_ellipse(pen, disc, colour, TRAIL_PERCENT);
        volley_pen_tint_ellipse(pen, rect_inset(disc, 3), VOLLEY_WHITE, TRAIL_PERCENT);
    }
}

void volley_flight_draw_ring(const struct volley_planes *ring, struct volley_point at,
                             enum volley_heat heat, bool second, struct volley_pen pen)
{
    const int x = pen.x + at.x;
    const int y = pen.y + at.y;
    if (heat != VOLLEY_COOL) {
        volley_planes_outline(ring, pen.canvas, x, y, 1, volley_flight_colour(heat));
    }
    if (!second) {
        volley_planes_draw(ring, pen.canvas, x, y, 1);
        return;
    }
    for (int plane = 0; plane < ring->count; plane++) {
        const uint32_t colour = ring->colours[plane];
        sprite_draw(pen.canvas, &ring->sprites[plane], x, y,
                    (colour & 0xFF) << 16 | (colour & 0xFF00) | colour >> 16);
    }
    volley_pen_box(pen, (struct rect){at.x + RADIUS - 2, at.y + RADIUS - 2, 4, 4}, VOLLEY_GOLD);
}
