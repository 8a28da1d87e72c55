#include "games/volleyring/rules/relaxed_bot.h"

#include "games/volleyring/rules/misjudge.h"
#include "games/volleyring/rules/player.h"
#include "games/volleyring/rules/relaxed.h"
#include "games/volleyring/rules/ring.h"

#include <stdlib.h>

enum {
    HOME_DISTANCE = 66, /* From the net, where it waits. */
    HOME_SPREAD = 10,
    SHORTEST_WALK = 6, /* It does not shuffle about for less. */
    SERVE_SPREAD = 4,
    SERVE_WAIT = 40,
    SERVE_WAIT_SPREAD = 25,
    EASY_AIRTIME = 7, /* Steps into its jump at which it likes to meet the ring. */
    SWING_LEAD = 3,   /* Steps before the meeting at which it holds the shot's direction. */
    SWING_FOLLOW = 8,
    AIM_OFFSET = 13, /* How far off centre it takes the ring, to play long or short. */
};

struct skill {
    int reaction;         /* Steps. */
    int place_error;      /* The most pixels by which it misjudges a flight. */
    int timing_error;     /* The most steps. */
    int set_percent;      /* Of first contacts. */
    int miscount_percent; /* Of second contacts, which it sets too, and so loses the point. */
    int spike_percent;
    int lob_percent;
    int aim_percent; /* Of shots, played away from the opponent. */
};

static const struct skill skills[SIM_PLAYER_COUNT] = {
    [SIM_EASY] = {.reaction = 30,
                  .place_error = 60,
                  .timing_error = 34,
                  .set_percent = 12,
                  .miscount_percent = 25,
                  .lob_percent = 10},
    [SIM_NORMAL] = {.reaction = 21,
                    .place_error = 31,
                    .timing_error = 10,
                    .set_percent = 25,
                    .miscount_percent = 3,
                    .spike_percent = 40,
                    .lob_percent = 40,
                    .aim_percent = 30},
    [SIM_HARD] = {.reaction = 17,
                  .place_error = 23,
                  .timing_error = 4,
                  .set_percent = 65,
                  .spike_percent = 85,
                  .lob_percent = 60,
                  .aim_percent = 80},
};

/* Where the ring will be, and in how many steps. */
struct meeting {
    int x;
    int steps;
};

/* The y of a ring that a player just reaches overhead, that many steps into a jump. */
static int overhead_y(int airtime, const struct volley_tuning *tuning)
{
    return VOLLEY_GROUND - volley_player_height(airtime, tuning) - VOLLEY_PLAYER_SIZE / 2 -
           tuning->reach - VOLLEY_RING_SIZE / 2;
}

/* Finds where the ring comes down to `y` in the seat's half. False if it never does. */
static bool foresee(const struct volley_state *state, int seat, int y, struct meeting *meeting)
{
    struct volley_ring ring = state->ring;
    for (int steps = 1; volley_ring_fault(&ring) == VOLLEY_NO_FAULT; steps++) {
        volley_ring_fly(&ring, volley_tuning_of(state));
        if (ring.vy > 0 && ring.y >= y && volley_depth(seat, ring.x) < 0) {
            *meeting = (struct meeting){ring.x, steps};
            return true;
        }
    }
    return false;
}

static bool can_spike(const struct volley_state *state, int seat, struct meeting meeting)
{
    const struct volley_tuning *tuning = volley_tuning_of(state);
    const int run = abs(meeting.x - state->players[seat].x) / tuning->run_speed;
    const int distance = -volley_depth(seat, meeting.x);
    return meeting.steps > int_max(run, tuning->jump_time / 2) && distance >= tuning->nearest / 2 &&
           distance <= VOLLEY_RELAXED_SPIKE_DISTANCE;
}

/* Any shot but a spike. */
static enum volley_shot pick_shot(const struct volley_state *state, struct sim_bot *bot)
{
    const struct skill *skill = &skills[bot->level];
    const bool first_contact = state->side != bot->seat || state->contacts == 0;
    const int set_percent = first_contact ? skill->set_percent : skill->miscount_percent;
    if (state->phase == VOLLEY_RALLY && rng_chance(&bot->rng, set_percent)) {
        return VOLLEY_SET;
    }
    return rng_chance(&bot->rng, skill->lob_percent) ? VOLLEY_LOB : VOLLEY_RETURN;
}

/* How far ahead of itself it wants the ring: ahead plays long, and behind plays short. */
static int pick_offset(const struct volley_state *state, struct sim_bot *bot, enum volley_shot shot)
{
    if (shot == VOLLEY_SET || !rng_chance(&bot->rng, skills[bot->level].aim_percent)) {
        return 0;
    }
    const int opponent = volley_depth(bot->seat, state->players[volley_opponent(bot->seat)].x);
    return opponent < HOME_DISTANCE ? AIM_OFFSET : -AIM_OFFSET;
}

static void plan_strike(const struct volley_state *state, struct sim_bot *bot,
                        enum volley_shot shot, struct meeting meeting, int airtime)
{
    static const int forward[VOLLEY_SHOT_COUNT] = {
        [VOLLEY_SET] = -1, [VOLLEY_LOB] = 1, [VOLLEY_SPIKE] = 1};
    struct volley_relaxed_plan *plan = bot->memory;
    const int swing = forward[shot] * SWING_LEAD * volley_tuning_of(state)->run_speed;
    const int behind = pick_offset(state, bot, shot) + swing;
    plan->striking = true;
    plan->stand_x = meeting.x - behind * volley_facing(bot->seat);
    plan->heading = forward[shot] * volley_facing(bot->seat);
    plan->meet_at = plan->clock + meeting.steps;
    plan->jump_at = plan->meet_at - airtime;
}

static void plan_serve(const struct volley_state *state, struct sim_bot *bot)
{
    const struct meeting meeting = {
        .x = state->ring.x + volley_misjudge(&bot->rng, SERVE_SPREAD) * volley_facing(bot->seat),
        .steps = SERVE_WAIT + rng_range(&bot->rng, 0, SERVE_WAIT_SPREAD),
    };
    plan_strike(state, bot, pick_shot(state, bot), meeting, EASY_AIRTIME);
}

/* False if the ring is not coming its way. */
static bool plan_rally(const struct volley_state *state, struct sim_bot *bot)
{
    const struct volley_tuning *tuning = volley_tuning_of(state);
    const struct skill *skill = &skills[bot->level];
    const bool own_shot = state->striker == bot->seat;
    if (own_shot && volley_depth(bot->seat, volley_ring_landing(state->ring, tuning).x) > 0) {
        return false;
    }
    int airtime = tuning->jump_time / 2;
    struct meeting meeting;
    enum volley_shot shot = VOLLEY_SPIKE;
    if (!foresee(state, bot->seat, overhead_y(airtime, tuning), &meeting) ||
        !can_spike(state, bot->seat, meeting) || !rng_chance(&bot->rng, skill->spike_percent)) {
        airtime = EASY_AIRTIME;
        if (!foresee(state, bot->seat, overhead_y(airtime, tuning), &meeting)) {
            return false;
        }
        shot = pick_shot(state, bot);
    }
    /* Its own set is easier to read than the opponent's shot. */
    const int place_error = own_shot ? skill->place_error / 2 : skill->place_error;
    meeting.x += volley_misjudge(&bot->rng, place_error) * volley_facing(bot->seat);
    meeting.steps += volley_misjudge(&bot->rng, skill->timing_error);
    plan_strike(state, bot, shot, meeting, airtime);
    return true;
}

static void plan_wait(const struct volley_state *state, struct sim_bot *bot)
{
    struct volley_relaxed_plan *plan = bot->memory;
    const int x = state->players[bot->seat].x;
    const int home =
        volley_x_at_depth(bot->seat, volley_misjudge(&bot->rng, HOME_SPREAD) - HOME_DISTANCE);
    plan->stand_x = abs(home - x) < SHORTEST_WALK ? x : home;
}

static void make_plan(const struct volley_state *state, struct sim_bot *bot)
{
    struct volley_relaxed_plan *plan = bot->memory;
    if (state->phase == VOLLEY_SERVE && state->server == bot->seat) {
        plan_serve(state, bot);
    } else if (state->phase != VOLLEY_RALLY || !plan_rally(state, bot)) {
        plan_wait(state, bot);
    }
    plan->stand_x = volley_player_confine(bot->seat, plan->stand_x, volley_tuning_of(state));
    plan->placed = true;
    plan->read = true;
}

static uint8_t follow_plan(const struct volley_state *state, int seat,
                           struct volley_relaxed_plan *plan)
{
    const struct volley_player *player = &state->players[seat];
    const int gap = plan->stand_x - player->x;
    plan->placed = plan->placed && abs(gap) >= volley_tuning_of(state)->run_speed;
    int heading = plan->placed ? int_sign(gap) : 0;
    if (plan->striking && plan->clock >= plan->meet_at - SWING_LEAD && abs(gap) < AIM_OFFSET) {
        heading = plan->heading;
        plan->placed = false;
    }
    plan->striking = plan->striking && plan->clock <= plan->meet_at + SWING_FOLLOW;
    const bool jump = plan->striking && plan->clock >= plan->jump_at;
    return volley_input_of(heading, jump ? SIM_JUMP : 0);
}

uint8_t volley_relaxed_bot(const struct volley_state *state, struct sim_bot *bot)
{
    struct volley_relaxed_plan *plan = bot->memory;
    if (plan->strikes != state->strikes || plan->phase != state->phase) {
        *plan = (struct volley_relaxed_plan){.strikes = state->strikes, .phase = state->phase};
    }
    plan->clock++;
    if (!plan->read && plan->clock > skills[bot->level].reaction) {
        make_plan(state, bot);
    }
    return follow_plan(state, bot->seat, plan);
}
