#include "games/volleyring/rules/player.h"

#include "games/volleyring/rules/rings.h"

static int parabola(int height, int time, int step)
{
    return 4 * height * step * (time - step) / (time * time);
}

void volley_player_take_stance(struct volley_player *player, enum volley_stance stance)
{
    player->stance = (int32_t)stance;
    player->stance_time = 0;
}

/* Only a new press counts, so that a held button does nothing more. */
static void read_buttons(struct volley_player *player, uint8_t input,
                         const struct volley_tuning *tuning)
{
    const int held = input & (SIM_JUMP | SIM_DIVE);
    const int fresh = held & ~player->held;
    player->held = held;
    player->heading = volley_heading_of(input);
    if (fresh != 0) {
        player->pressed = (fresh & SIM_DIVE) != 0 ? SIM_DIVE : SIM_JUMP;
        player->press_time = tuning->press_time;
    } else if (player->press_time > 0 && --player->press_time == 0) {
        player->pressed = 0;
    }
}

/* A dive with no direction held goes toward the landing mark. */
static void take_off(struct volley_state *state, int seat)
{
    struct volley_player *player = &state->players[seat];
    const bool blocks = state->phase == VOLLEY_RALLY && volley_rings_across(state, seat) &&
                        -volley_depth(seat, player->x) <= volley_tuning_of(state)->block_distance;
    player->leap = player->heading;
    if (player->pressed == SIM_DIVE) {
        const int to_mark = int_sign(volley_rings_next_mark(state, seat) - player->x);
        if (player->leap == 0) {
            player->leap = to_mark != 0 ? to_mark : volley_facing(seat);
        }
        volley_player_take_stance(player, VOLLEY_DIVING);
    } else {
        volley_player_take_stance(player, blocks ? VOLLEY_BLOCKING : VOLLEY_JUMPING);
    }
    player->pressed = 0;
    player->press_time = 0;
}

static void land(struct volley_player *player, const struct volley_tuning *tuning)
{
    const bool dived = player->stance == VOLLEY_DIVING;
    const bool missed_block = player->stance == VOLLEY_BLOCKING;
    if (player->stance == VOLLEY_JUMPING) {
        player->fatigue = int_min(player->fatigue + tuning->jump_fatigue, tuning->most_fatigue);
    }
    player->airtime = 0;
    player->armed = 0;
    player->delay = missed_block ? tuning->block_landing_time : tuning->landing_time;
    if (dived) {
        player->delay = tuning->recovery_time;
    }
    volley_player_take_stance(player, dived ? VOLLEY_RECOVERING : VOLLEY_LANDING);
}

/* A strike ends the rise. */
static int next_height(const struct volley_player *player, const struct volley_tuning *tuning)
{
    if (player->stance == VOLLEY_DIVING) {
        return parabola(tuning->dive_height, tuning->dive_time, player->airtime);
    }
    const int height = volley_player_height(player->airtime, tuning);
    if (player->stance != VOLLEY_STRIKING) {
        return height;
    }
    return int_clamp(player->jump - player->stance_time / tuning->fall_period, 0, height);
}

static int velocity(const struct volley_player *player, const struct volley_tuning *tuning)
{
    switch ((enum volley_stance)player->stance) {
    case VOLLEY_STANDING:
        break;
    case VOLLEY_JUMPING:
    case VOLLEY_BLOCKING:
    case VOLLEY_STRIKING:
        return player->heading *
               (player->heading == player->leap ? tuning->run_speed : tuning->steer_speed);
    case VOLLEY_LANDING:
        return player->delay > tuning->landing_time ? 0 : player->heading * tuning->run_speed;
    case VOLLEY_DIVING:
        return player->leap * tuning->dive_speed;
    case VOLLEY_RECOVERING:
        return 0;
    }
    return player->heading * tuning->run_speed;
}

void volley_player_skate(struct volley_player *player, int heading,
                         const struct volley_tuning *tuning)
{
    const int most = heading != 0 ? tuning->grip : tuning->friction;
    player->speed += int_clamp(heading * tuning->skate_speed - player->speed, -most, most);
    player->slip += player->speed;
    player->x += player->slip / VOLLEY_FINE;
    player->slip %= VOLLEY_FINE;
}

/* On ice a jump keeps its slide, and so does one who lies after a dive. */
static void travel(struct volley_state *state, int seat)
{
    const struct volley_tuning *tuning = volley_tuning_of(state);
    struct volley_player *player = &state->players[seat];
    const int wanted = velocity(player, tuning);
    if (!state->variants.ice) {
        player->x += wanted;
    } else if (player->stance == VOLLEY_DIVING) {
        player->x += wanted;
        player->speed = player->leap * tuning->skate_speed;
    } else {
        volley_player_skate(player, int_sign(wanted), tuning);
    }
    const int x = volley_player_confine(seat, player->x, tuning);
    if (x != player->x) {
        player->x = x;
        player->speed = player->slip = 0;
    }
}

void volley_player_move(struct volley_state *state, int seat, uint8_t input)
{
    const struct volley_tuning *tuning = volley_tuning_of(state);
    struct volley_player *player = &state->players[seat];
    read_buttons(player, input, tuning);
    player->stance_time++;
    player->fatigue -= player->jump == 0 && player->fatigue > 0;
    if (player->delay > 0 && --player->delay == 0) {
        volley_player_take_stance(player, VOLLEY_STANDING);
    }
    if (player->stance == VOLLEY_STANDING && player->pressed != 0) {
        take_off(state, seat);
    }
    travel(state, seat);
    if (player->stance != VOLLEY_STANDING && player->delay == 0) {
        player->airtime++;
        player->jump = next_height(player, tuning);
        if (player->jump == 0) {
            land(player, tuning);
        }
    }
}

int volley_player_confine(int seat, int x, const struct volley_tuning *tuning)
{
    const int depth = int_clamp(volley_depth(seat, x), -tuning->furthest, -tuning->nearest);
    return volley_x_at_depth(seat, depth);
}

int volley_player_height(int airtime, const struct volley_tuning *tuning)
{
    return parabola(tuning->jump_height, tuning->jump_time, airtime);
}

bool volley_player_reaches(const struct volley_player *player, const struct volley_ring *ring,
                           const struct volley_tuning *tuning)
{
    const int crouch = player->stance == VOLLEY_DIVING ? tuning->dive_crouch : 0;
    const int middle_y = VOLLEY_GROUND - player->jump - VOLLEY_PLAYER_SIZE / 2 + crouch;
    const int dx = ring->x - player->x;
    const int dy = ring->y + VOLLEY_RING_SIZE / 2 - middle_y;
    return dx * dx + dy * dy <= tuning->reach * tuning->reach;
}
