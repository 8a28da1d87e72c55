#include "games/volleyring/rules/ring.h"

#include <stdlib.h>

enum {
    RADIUS = VOLLEY_RING_SIZE / 2,
    FINE_WALL = VOLLEY_NET_X * VOLLEY_FINE,
    FINE_FLOOR = VOLLEY_FLOOR_Y * VOLLEY_FINE,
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

bool volley_ring_fly(struct volley_ring *ring, const struct volley_tuning *tuning)
{
    ring->fine_x += ring->vx;
    ring->fine_y = int_min(ring->fine_y + ring->vy, FINE_FLOOR);
    const bool bounced = bounce(ring);
    ring->x = VOLLEY_NET_X + to_pixels(ring->fine_x);
    ring->y = to_pixels(ring->fine_y);

    ring->flight++;
    if (ring->flight % tuning->gravity_period == 0) {
        ring->vy += tuning->gravity + ring->weight;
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
    const int above = int_max(0, VOLLEY_NET_TOP - (ring->y + RADIUS));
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
