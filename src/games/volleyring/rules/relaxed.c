#include "games/volleyring/rules/relaxed.h"

#include "games/volleyring/rules/player.h"
#include "games/volleyring/rules/ring.h"

enum {
    DIG_Y = 100,       /* A ring struck lower than this goes up faster, and one higher slower, */
    DIG_LIFT = 4,      /* by this much for each pixel. */
    SPIKE_Y = 92,      /* The lowest ring that can be spiked. */
    SPIKE_EASING = 64, /* The step by which a spike is flattened to clear the net. */
};

void volley_relaxed_move(struct volley_state *state, int seat, uint8_t input)
{
    const struct volley_tuning *tuning = volley_tuning_of(state);
    struct volley_player *player = &state->players[seat];
    player->heading = volley_heading_of(input);
    player->x =
        volley_player_confine(seat, player->x + player->heading * tuning->run_speed, tuning);
    if (player->airtime > 0 || (input & SIM_JUMP) != 0) {
        player->airtime = (player->airtime + 1) % tuning->jump_time;
    }
    player->jump = volley_player_height(player->airtime, tuning);
    player->stance_time++;
    if ((player->jump == 0) != (player->stance == VOLLEY_STANDING)) {
        volley_player_take_stance(player, player->jump == 0 ? VOLLEY_STANDING : VOLLEY_JUMPING);
    }
}

static enum volley_shot choose_shot(const struct volley_state *state, int seat)
{
    const int forward = state->players[seat].heading * volley_facing(seat);
    if (forward <= 0) {
        return forward < 0 ? VOLLEY_SET : VOLLEY_RETURN;
    }
    const bool high = state->ring.y <= SPIKE_Y;
    const bool by_the_net = -volley_depth(seat, state->ring.x) <= VOLLEY_RELAXED_SPIKE_DISTANCE;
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
    for (int lift = tuning->arcs[VOLLEY_SPIKE].lift; lift < 0; lift += SPIKE_EASING) {
        const struct volley_ring spike = aim(ring, lift, target_x, tuning);
        const struct volley_ring landing = volley_ring_landing(spike, tuning);
        if (volley_ring_fault(&landing) != VOLLEY_NETTED) {
            return spike;
        }
    }
    return aim(ring, 0, target_x, tuning);
}

static struct volley_ring launch(const struct volley_state *state, int seat, enum volley_shot shot)
{
    const struct volley_tuning *tuning = volley_tuning_of(state);
    const struct volley_arc *arc = &tuning->arcs[shot];
    const struct volley_ring ring = state->ring;
    const int ahead = (ring.x - state->players[seat].x) * volley_facing(seat);
    const int target_x = volley_x_at_depth(seat, arc->depth + ahead * arc->sway / 100);
    if (shot == VOLLEY_SPIKE) {
        return aim_spike(ring, target_x, tuning);
    }
    return aim(ring, arc->lift + (ring.y - DIG_Y) * DIG_LIFT, target_x, tuning);
}

void volley_relaxed_strike(struct volley_state *state, int seat)
{
    const enum volley_shot shot = choose_shot(state, seat);
    state->ring = launch(state, seat, shot);
    state->shot = (int32_t)shot;
}
