#include "games/volleyring/model.h"

#include "games/volleyring/rules/player.h"

#include <stdlib.h>

enum {
    SLACK = 2,        /* Pixels from its place that are near enough. */
    SWING_RANGE = 38, /* It holds its shot's direction once the ring is this near. */
    DIVE_Y = 104,     /* A ring this low, */
    DIVE_GAP = 34,    /* and this far off, needs a dive. */
    BLOCK_Y = 40,     /* It jumps to block as a set falls past this. */
    LAST_Y = 128,
    SERVE_SLACK = 6,
};

const struct model model_newcomer = {.reaction = 24,
                                     .place_error = 24,
                                     .timing_error = 9,
                                     .jump_y = 90,
                                     .first = MODEL_STILL_WALKING,
                                     .second = MODEL_STILL_WALKING};

const struct model model_expert = {.home = 62,
                                   .reaction = 15,
                                   .place_error = 5,
                                   .timing_error = 2,
                                   .offset = -4,
                                   .offset_steps = 14,
                                   .jump_y = 72,
                                   .jump_lead = 14,
                                   .first = MODEL_AWAY,
                                   .second = MODEL_TOWARD,
                                   .dives = true,
                                   .block_percent = 30};

static int walk(int from, int to)
{
    return abs(to - from) > SLACK ? to - from : 0;
}

static uint8_t play_blind(const struct model_player *player, const struct volley_state *state)
{
    const struct model *model = player->model;
    const int x = state->players[player->seat].x;
    int heading = model->home > 0 ? walk(x, volley_x_at_depth(player->seat, -model->home)) : 0;
    if (model->kind == MODEL_PACES) {
        heading = volley_facing(player->seat) * (player->clock / model->stride % 2 == 0 ? 1 : -1);
    }
    const bool jumps = model->kind == MODEL_HOLDS_JUMP ||
                       (model->period > 0 && player->clock % model->period == 0);
    return volley_input_of(heading, jumps ? SIM_JUMP : 0);
}

static enum model_swing swing_of(const struct model *model, const struct volley_state *state,
                                 int seat)
{
    if (state->rally == 0) {
        return model->first == MODEL_AWAY ? MODEL_NOTHING : model->first;
    }
    return state->striker == sim_team(seat) ? model->second : model->first;
}

static void notice(struct model_player *player, const struct volley_state *state)
{
    const struct model *model = player->model;
    const enum model_swing swing = swing_of(model, state, player->seat);
    player->strikes = state->strikes;
    player->phase = state->phase;
    player->noticed_at = player->clock + model->reaction;
    player->place_error = rng_range(&player->rng, -model->place_error, model->place_error);
    player->timing_error = rng_range(&player->rng, -model->timing_error, model->timing_error);
    player->forward = (swing == MODEL_TOWARD) - (swing == MODEL_AWAY);
    if (swing == MODEL_ANY) {
        player->forward = rng_chance(&player->rng, 50) ? 1 : -1;
    }
    player->blocks = state->shot == VOLLEY_SET && rng_chance(&player->rng, model->block_percent);
}

static bool is_coming(const struct volley_state *state, int seat)
{
    if (state->phase == VOLLEY_SERVE) {
        return state->striker_seat == seat;
    }
    return state->phase == VOLLEY_RALLY && volley_depth(seat, state->mark_x) < 0;
}

static int pick_target(const struct model_player *player, const struct volley_state *state)
{
    const struct model *model = player->model;
    const int seat = player->seat;
    if (!is_coming(state, seat)) {
        if (player->blocks && state->phase == VOLLEY_RALLY) {
            return VOLLEY_NET_X;
        }
        return model->home > 0 ? volley_x_at_depth(seat, -model->home) : state->players[seat].x;
    }
    if (state->phase == VOLLEY_SERVE) {
        return state->mark_x;
    }
    return state->mark_x - state->ring.vx * model->offset_steps / VOLLEY_FINE +
           (model->offset + player->place_error) * volley_facing(seat);
}

static int pick_button(const struct model_player *player, const struct volley_state *state)
{
    const struct model *model = player->model;
    const struct volley_ring *ring = &state->ring;
    const int gap = abs(state->mark_x - state->players[player->seat].x);
    if (!is_coming(state, player->seat)) {
        return player->blocks && state->phase == VOLLEY_RALLY && ring->vy > 0 && ring->y >= BLOCK_Y
                   ? SIM_JUMP
                   : 0;
    }
    if (state->phase == VOLLEY_SERVE) {
        return gap <= SERVE_SLACK ? SIM_JUMP : 0;
    }
    const int off = abs(player->target_x - state->players[player->seat].x);
    if (model->dives && int_min(gap, off) > DIVE_GAP) {
        return ring->vy > 0 && ring->y >= DIVE_Y ? SIM_DIVE : 0;
    }
    if (model->patience > 0 && off > model->patience && ring->y < LAST_Y) {
        return 0;
    }
    const int lead = model->jump_lead + player->timing_error;
    return ring->vy > 0 && ring->y + ring->vy * lead / VOLLEY_FINE >= model->jump_y ? SIM_JUMP : 0;
}

uint8_t model_input(struct model_player *player, const struct volley_state *state)
{
    const struct model *model = player->model;
    const struct volley_player *self = &state->players[player->seat];
    player->clock++;
    if (model->kind != MODEL_FOLLOWS) {
        return play_blind(player, state);
    }
    if (player->clock == 1) {
        player->target_x = self->x;
    }
    if (player->clock == 1 || player->strikes != state->strikes || player->phase != state->phase) {
        notice(player, state);
    }
    if (player->clock < player->noticed_at) {
        return volley_input_of(walk(self->x, player->target_x), 0);
    }
    player->target_x = pick_target(player, state);
    const int button = self->held == 0 && self->jump == 0 ? pick_button(player, state) : 0;
    const int dx = state->ring.x - self->x;
    const int dy = state->ring.y - (VOLLEY_FLOOR_Y - VOLLEY_RING_SIZE / 2 - self->jump);
    const bool swings = (self->jump > 0 || button == SIM_JUMP) &&
                        dx * dx + dy * dy <= SWING_RANGE * SWING_RANGE &&
                        swing_of(model, state, player->seat) != MODEL_STILL_WALKING;
    const int heading =
        swings ? player->forward * volley_facing(player->seat) : walk(self->x, player->target_x);
    return volley_input_of(heading, button);
}
