#include "games/volleyring/rules/shot.h"

#include "games/volleyring/rules/ring.h"

enum volley_shot volley_shot_choose(const struct volley_state *state, int seat)
{
    const struct volley_tuning *tuning = volley_tuning_of(state);
    const int forward = state->players[seat].heading * volley_facing(seat);
    if (forward <= 0) {
        return forward < 0 ? VOLLEY_SET : VOLLEY_RETURN;
    }
    const bool high = state->ring.y <= tuning->spike_y;
    const bool by_the_net = -volley_depth(seat, state->ring.x) <= tuning->spike_distance;
    return high && by_the_net ? VOLLEY_SPIKE : VOLLEY_LOB;
}

/* Sends the ring up at `lift`, and across just fast enough to come down at `target_x`. A target
 * beyond the wall makes a shot that comes back off it. */
static struct volley_ring aim(struct volley_ring ring, int lift, int target_x,
                              const struct volley_tuning *tuning)
{
    ring.flight = 0;
    ring.vx = 0;
    ring.vy = -lift;
    struct volley_ring fallen = ring;
    do {
        volley_ring_fly(&fallen, tuning);
    } while (fallen.y < VOLLEY_FLOOR_Y);
    ring.vx = (target_x - ring.x) * VOLLEY_FINE / fallen.flight;
    return ring;
}

/* The steepest spike that clears the net, so height and nearness earn speed. A level one is the
 * last resort, and may not clear it. */
static struct volley_ring aim_spike(struct volley_ring ring, int target_x,
                                    const struct volley_tuning *tuning)
{
    for (int lift = tuning->arcs[VOLLEY_SPIKE].lift; lift < 0; lift += tuning->spike_easing) {
        const struct volley_ring spike = aim(ring, lift, target_x, tuning);
        const struct volley_ring landing = volley_ring_landing(spike, tuning);
        if (volley_ring_fault(&landing) != VOLLEY_NETTED) {
            return spike;
        }
    }
    return aim(ring, 0, target_x, tuning);
}

struct volley_ring volley_shot_launch(const struct volley_state *state, int seat,
                                      enum volley_shot shot)
{
    const struct volley_tuning *tuning = volley_tuning_of(state);
    const struct volley_arc *arc = &tuning->arcs[shot];
    const struct volley_ring ring = state->ring;
    const int ahead = (ring.x - state->players[seat].x) * volley_facing(seat);
    const int target_x = volley_x_at_depth(seat, arc->depth + ahead * arc->sway / 100);
    if (shot == VOLLEY_SPIKE) {
        return aim_spike(ring, target_x, tuning);
    }
    return aim(ring, arc->lift + (ring.y - tuning->dig_y) * tuning->dig_lift, target_x, tuning);
}
