#include "games/volleyring/rules/ring.h"

#include <stdlib.h>

enum {
    RADIUS = VOLLEY_RING_SIZE / 2,
    FINE_WALL = VOLLEY_NET_X * VOLLEY_FINE,
    FINE_FLOOR = VOLLEY_FLOOR_Y * VOLLEY_FINE,
    WIND_PERCENT = 4, /* Of gravity, for each step of its strength. */
};

struct volley_ring volley_ring_at(int x, int y)
{
    return (struct volley_ring){
        .x = x,
        .y = y,
        .fine_x = (x - VOLLEY_NET_X) * VOLLEY_FINE,
        .fine_y = y * VOLLEY_FINE,
    };
}

void volley_ring_place(struct volley_ring *ring, int x, int y)
{
    const struct volley_conditions conditions = ring->conditions;
    *ring = volley_ring_at(x, y);
    ring->conditions = conditions;
}

/* From its lowest to its highest and back, slowing at each. */
static int moving_lift(int time)
{
    const int half = VOLLEY_NET_PERIOD / 2;
    const int up = half - abs(time - half);
    const int range = VOLLEY_HIGHEST_NET - VOLLEY_LOWEST_NET;
    const int whole = half * half * half;
    return VOLLEY_LOWEST_NET + (range * up * up * (3 * half - 2 * up) + whole / 2) / whole;
}

int volley_net_lift(const struct volley_conditions *conditions)
{
    switch ((enum volley_net)conditions->net) {
    case VOLLEY_USUAL_NET:
        break;
    case VOLLEY_LOW_NET:
        return VOLLEY_LOWEST_NET;
    case VOLLEY_HIGH_NET:
        return VOLLEY_HIGHEST_NET;
    case VOLLEY_MOVING_NET:
        return moving_lift(conditions->net_time);
    }
    return 0;
}

void volley_net_move(struct volley_conditions *conditions)
{
    if (conditions->net == VOLLEY_MOVING_NET) {
        conditions->net_time = (conditions->net_time + 1) % VOLLEY_NET_PERIOD;
    }
}

int volley_ring_push(const struct volley_ring *ring, const struct volley_tuning *tuning)
{
    return ring->conditions.wind * WIND_PERCENT * (tuning->gravity + ring->weight) / 100;
}

/* Halves round away from zero, which is the same on both sides of the net. */
static int to_pixels(int fine)
{
    return (fine + int_sign(fine) * VOLLEY_FINE / 2) / VOLLEY_FINE;
}

static bool bounce(struct volley_ring *ring)
{
    const bool off_wall = abs(ring->fine_x) > FINE_WALL;
    const bool off_ceiling = ring->fine_y < 0;
    if (off_wall) {
        ring->fine_x = 2 * FINE_WALL * int_sign(ring->fine_x) - ring->fine_x;
        ring->vx = -ring->vx;
    }
    if (off_ceiling) {
        ring->fine_y = -ring->fine_y;
        ring->vy = -ring->vy;
    }
    return off_wall || off_ceiling;
}

/* Neither gravity nor the wind has any hold on a special. */
static void steer_special(struct volley_ring *ring)
{
    const int swoop = VOLLEY_SPECIAL_TIME - VOLLEY_SWOOP_TIME;
    if (ring->flight == VOLLEY_PERCH_TIME) {
        ring->vx = ring->vy = 0;
    } else if (ring->flight == VOLLEY_SWOOP_TIME) {
        ring->vx = (ring->goal - ring->fine_x) / swoop;
        ring->vy = (FINE_FLOOR - ring->fine_y) / swoop;
    }
}

bool volley_ring_fly(struct volley_ring *ring, const struct volley_tuning *tuning)
{
    ring->fine_x += ring->vx;
    ring->fine_y = int_min(ring->fine_y + ring->vy, FINE_FLOOR);
    const bool bounced = bounce(ring);
    ring->x = VOLLEY_NET_X + to_pixels(ring->fine_x);
    ring->y = to_pixels(ring->fine_y);

    ring->flight++;
    volley_net_move(&ring->conditions);
    if (ring->special != VOLLEY_NO_SPECIAL) {
        steer_special(ring);
        return bounced;
    }
    if (ring->flight % tuning->gravity_period == 0) {
        ring->vy += tuning->gravity + ring->weight;
        ring->vx += volley_ring_push(ring, tuning);
    }
    if (ring->flight % tuning->drag_period == 0) {
        ring->vx -= int_clamp(ring->vx, -tuning->drag, tuning->drag);
    }
    return bounced;
}

enum volley_fault volley_ring_fault(const struct volley_ring *ring)
{
    /* The ring counts as round, so that one which is seen to miss the net's corner does miss. */
    const int beside = int_max(0, abs(ring->x - VOLLEY_NET_X) - VOLLEY_NET_WIDTH / 2);
    const int top = VOLLEY_NET_TOP - volley_net_lift(&ring->conditions);
    const int above = int_max(0, top - (ring->y + RADIUS));
    if (beside * beside + above * above < RADIUS * RADIUS) {
        return VOLLEY_NETTED;
    }
    return ring->y >= VOLLEY_FLOOR_Y ? VOLLEY_GROUNDED : VOLLEY_NO_FAULT;
}

struct volley_ring volley_ring_landing(struct volley_ring ring, const struct volley_tuning *tuning)
{
    while (volley_ring_fault(&ring) == VOLLEY_NO_FAULT) {
        volley_ring_fly(&ring, tuning);
    }
    return ring;
}
