#include "games/volleyring/rules/special.h"

#include "games/volleyring/rules/misjudge.h"
#include "games/volleyring/rules/ring.h"

#include <stdlib.h>

enum { PERCH_Y = 32, SCATTER = 8 };

/* Depths are beyond the net. An anchor finds its own. */
static const struct special {
    enum volley_shot shot; /* That it counts as. */
    int perch;
    int depth;
    int force;
} specials[VOLLEY_SPECIAL_END] = {
    [VOLLEY_COMET] = {VOLLEY_SPIKE, .perch = -16, .depth = 100, .force = 135},
    [VOLLEY_ANCHOR] = {VOLLEY_DROP, .force = 80},
    [VOLLEY_BOOMERANG] = {VOLLEY_LOB, .perch = 116, .depth = 26, .force = 40},
};

enum volley_special volley_special_picked(int forward)
{
    if (forward == 0) {
        return VOLLEY_ANCHOR;
    }
    return forward > 0 ? VOLLEY_COMET : VOLLEY_BOOMERANG;
}

bool volley_special_is_answered(int special, enum volley_shot shot)
{
    const bool cushions = shot == VOLLEY_SET || shot == VOLLEY_DROP;
    switch (special) {
    case VOLLEY_COMET:
        return cushions || shot == VOLLEY_BLOCK;
    case VOLLEY_ANCHOR:
        return shot == VOLLEY_DIG;
    case VOLLEY_BOOMERANG:
        return !cushions && shot != VOLLEY_DIG;
    default:
        return true;
    }
}

bool volley_special_arm(struct volley_state *state, int seat)
{
    struct volley_player *player = &state->players[seat];
    const bool was_armed = player->armed;
    const bool jumping = player->stance == VOLLEY_JUMPING || player->stance == VOLLEY_BLOCKING;
    player->armed = state->phase == VOLLEY_RALLY && volley_special_is_ready(state, seat) &&
                    jumping && (was_armed || player->pressed == SIM_DIVE);
    return player->armed && !was_armed;
}

/* The front, the middle or the back: whichever is furthest from the other side's players. */
static int open_depth(const struct volley_state *state, int seat)
{
    static const int depths[] = {28, 64, 100};
    int best = 0;
    int most_room = -1;
    for (size_t i = 0; i < COUNT_OF(depths); i++) {
        int room = VOLLEY_WIDTH;
        for (int other = volley_opponent(seat); other < state->seat_count; other += SIM_TEAMS) {
            room = int_min(room, abs(volley_depth(seat, state->players[other].x) - depths[i]));
        }
        if (room > most_room) {
            best = depths[i];
            most_room = room;
        }
    }
    return best;
}

bool volley_special_launch(struct volley_state *state, int seat)
{
    const struct volley_player *player = &state->players[seat];
    if (!player->armed || state->rally == 0 || !volley_is_clean(state->quality) ||
        !volley_special_is_ready(state, seat)) {
        return false;
    }
    const int facing = volley_facing(seat);
    const enum volley_special kind = volley_special_picked(player->heading * facing);
    const struct special *special = &specials[kind];
    const int depth = (kind == VOLLEY_ANCHOR ? open_depth(state, seat) : special->depth) +
                      volley_misjudge(&state->rng, SCATTER);
    const int perch = kind == VOLLEY_ANCHOR ? depth : special->perch;
    struct volley_ring ring = state->ring;
    ring.special = (int32_t)kind;
    ring.goal = depth * facing * VOLLEY_FINE;
    ring.flight = 0;
    ring.vx = (perch * facing * VOLLEY_FINE - ring.fine_x) / VOLLEY_PERCH_TIME;
    ring.vy = (PERCH_Y * VOLLEY_FINE - ring.fine_y) / VOLLEY_PERCH_TIME;
    const struct volley_ring landing = volley_ring_landing(ring, volley_tuning_of(state));
    if (volley_ring_fault(&landing) == VOLLEY_NETTED) {
        return false;
    }
    state->ring = ring;
    state->shot = (int32_t)special->shot;
    state->force = special->force;
    state->meters[sim_team(seat)] = 0;
    return true;
}

bool volley_special_charge(struct volley_state *state)
{
    if (!state->variants.specials || state->quality != VOLLEY_PERFECT ||
        state->ring.special != VOLLEY_NO_SPECIAL ||
        volley_special_is_ready(state, state->striker)) {
        return false;
    }
    return ++state->meters[state->striker] == VOLLEY_FULL_METER;
}
