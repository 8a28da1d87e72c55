#include "games/volleyring/training/drill.h"

#include "games/volleyring/rules/ring.h"
#include "games/volleyring/rules/shot.h"
#include "games/volleyring/training/coach.h"

/* Where a feed comes down, from the net, and after how many steps. */
enum {
    FEED_NEAREST = 54,
    FEED_FURTHEST = 92,
    FEED_TIME = 76,
    FEED_SLACK = 20,
    DIVE_NEAR = 20,
    DIVE_FAR = 114,
    DIVE_FEED_TIME = 62,
    WIDE_MARGIN = 14,
    SET_DISTANCE = 20,
    SET_TIME = 76,
};

void training_enter(struct training_state *state, enum training_stage stage)
{
    state->stage = (int32_t)stage;
    state->timer = 0;
}

void training_drill_ready(struct training_state *state)
{
    volley_hang_ring(&state->court, TRAINING_FEEDER);
    state->court.players[TRAINING_LEARNER].fatigue = 0;
    state->verdict = TRAINING_UNDECIDED;
}

/* The feeder's serve goes where it is wanted: for a spike, up as a set of his own. */
static void aim_feed(struct training_state *state)
{
    struct volley_state *court = &state->court;
    int depth = rng_range(&court->rng, FEED_NEAREST, FEED_FURTHEST);
    int time = FEED_TIME;
    if (state->feed == TRAINING_WIDE_FEED || state->feed == TRAINING_FAR_FEED) {
        const int learner = volley_depth(TRAINING_FEEDER, court->players[TRAINING_LEARNER].x);
        const int margin = state->feed == TRAINING_WIDE_FEED ? WIDE_MARGIN : 0;
        depth = 2 * learner > DIVE_NEAR + DIVE_FAR ? DIVE_NEAR + margin : DIVE_FAR - margin;
        time = state->feed == TRAINING_WIDE_FEED ? FEED_TIME : DIVE_FEED_TIME;
    } else if (state->feed == TRAINING_SPIKE_FEED) {
        depth = -SET_DISTANCE;
        time = SET_TIME;
        court->shot = VOLLEY_SET;
        court->rally++; /* A serve cannot be spiked. */
    }
    const struct volley_tuning *tuning = volley_tuning_of(court);
    court->ring = volley_shot_aim(court->ring, volley_x_at_depth(TRAINING_FEEDER, depth),
                                  time * 100 / tuning->ring_percent, FEED_SLACK, tuning);
    court->mark_x = volley_ring_landing(court->ring, tuning).x;
}

static void tell_verdict(struct training_state *state)
{
    state->tries++;
    state->hits += training_is_hit(state->verdict);
    training_enter(state, TRAINING_VERDICT);
}

static void watch_strike(struct training_state *state, struct sim_event *event,
                         const struct volley_player *learner, training_judge *judge)
{
    struct volley_state *court = &state->court;
    if (event->seat == TRAINING_FEEDER && court->rally == 1) {
        aim_feed(state);
        event->detail = court->shot;
        state->move = VOLLEY_STANDING;
    } else if (event->seat == TRAINING_LEARNER) {
        const bool decided = state->verdict != TRAINING_UNDECIDED;
        state->verdict = decided ? state->verdict : (int32_t)judge(state, learner);
        state->move = VOLLEY_STANDING;
        const bool waits = state->verdict == TRAINING_UNDECIDED ||
                           (training_is_hit(state->verdict) && state->lesson != TRAINING_DIVE);
        if (decided || !waits) {
            tell_verdict(state);
        }
    }
    state->struck = state->timer;
}

/* `learner` is as he was before the step. */
static void watch_try(struct training_state *state, struct sim_events *events,
                      const struct volley_player *learner, training_judge *judge)
{
    for (size_t i = 0; i < events->count && state->stage == TRAINING_TRYING; i++) {
        struct sim_event *event = &events->items[i];
        if (event->kind == VOLLEY_EVENT_JUMP && event->seat == TRAINING_LEARNER) {
            state->move = event->detail;
            state->moved = state->timer;
        } else if (event->kind == VOLLEY_EVENT_STRIKE) {
            watch_strike(state, event, learner, judge);
        } else if (event->kind == VOLLEY_EVENT_FAULT) {
            if (state->verdict == TRAINING_UNDECIDED) {
                state->verdict = (int32_t)training_judge_miss(state);
            }
            tell_verdict(state);
        }
    }
}

/* The court keeps no score and starts nothing by itself, and the point goes by the verdict. */
static void hold_court(struct training_state *state)
{
    struct volley_state *court = &state->court;
    court->score[0] = court->score[1] = 0;
    court->timer = int_min(court->timer, volley_tuning_of(court)->pause_time - 2);
    if (court->phase == VOLLEY_PAUSE) {
        court->server = training_is_hit(state->verdict) ? TRAINING_LEARNER : TRAINING_FEEDER;
    }
}

void training_drill_step(struct training_state *state, uint8_t input, training_judge *judge,
                         struct sim_events *events)
{
    const struct volley_player learner = state->court.players[TRAINING_LEARNER];
    const uint8_t held[SIM_MAX_SEATS] = {input, training_coach_feeder(state)};
    volley_sim.step(&state->court, held, events);
    state->timer++;
    watch_try(state, events, &learner, judge);
    hold_court(state);
}
