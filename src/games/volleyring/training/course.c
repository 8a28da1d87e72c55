#include "games/volleyring/training/course.h"

#include "games/volleyring/rules/fields.h"
#include "games/volleyring/rules/ring.h"
#include "games/volleyring/rules/rules.h"
#include "games/volleyring/rules/shot.h"
#include "games/volleyring/training/coach.h"
#include "games/volleyring/training/lessons.h"

enum {
    BRIEFING_TIME = 210,
    HIT_TIME = 70, /* For which a verdict shows. */
    MISS_TIME = 140,
};

/* Where a feed comes down, from the net, and after how many steps. */
enum {
    FEED_NEAREST = 54,
    FEED_FURTHEST = 92,
    FEED_TIME = 76,
    FEED_SLACK = 20,
    DIVE_NEAR = 20,
    DIVE_FAR = 114,
    DIVE_FEED_TIME = 62,
    SET_DISTANCE = 20,
    SET_TIME = 76,
};

static void enter(struct training_state *state, enum training_stage stage)
{
    state->stage = (int32_t)stage;
    state->timer = 0;
}

static void ready_court(struct training_state *state)
{
    volley_hang_ring(&state->court, TRAINING_FEEDER);
    state->court.players[TRAINING_LEARNER].fatigue = 0;
    state->verdict = TRAINING_UNDECIDED;
}

static void init(void *memory, const struct sim_setup *setup)
{
    struct training_state *state = memory;
    const struct sim_setup match = sim_default_setup(&volley_sim, setup->seed);
    volley_sim.init(&state->court, &match);
    ready_court(state);
}

/* The feeder's serve goes where the lesson wants it: for a block, up as a set of his own. */
static void aim_feed(struct training_state *state)
{
    struct volley_state *court = &state->court;
    int depth = rng_range(&court->rng, FEED_NEAREST, FEED_FURTHEST);
    int time = FEED_TIME;
    if (state->lesson == TRAINING_DIVE) {
        const int learner = volley_depth(TRAINING_FEEDER, court->players[TRAINING_LEARNER].x);
        depth = 2 * learner > DIVE_NEAR + DIVE_FAR ? DIVE_NEAR : DIVE_FAR;
        time = DIVE_FEED_TIME;
    } else if (state->lesson == TRAINING_BLOCK) {
        depth = -SET_DISTANCE;
        time = SET_TIME;
        court->shot = VOLLEY_SET;
        court->rally++; /* A serve cannot be spiked. */
    }
    const struct volley_tuning *tuning = volley_tuning_of(court);
    court->ring = volley_shot_aim(court->ring, volley_x_at_depth(TRAINING_FEEDER, depth), time,
                                  FEED_SLACK, tuning);
    court->mark_x = volley_ring_landing(court->ring, tuning).x;
}

static void tell_verdict(struct training_state *state)
{
    state->tries++;
    state->hits += training_is_hit(state->verdict);
    if (state->hits == TRAINING_HITS_TO_PASS) {
        state->passed |= 1 << state->lesson;
    }
    enter(state, TRAINING_VERDICT);
}

static void watch_strike(struct training_state *state, struct sim_event *event,
                         const struct volley_player *learner)
{
    struct volley_state *court = &state->court;
    if (event->seat == TRAINING_FEEDER && court->rally == 1) {
        aim_feed(state);
        event->detail = court->shot;
        state->move = VOLLEY_STANDING;
    } else if (event->seat == TRAINING_LEARNER) {
        const bool decided = state->verdict != TRAINING_UNDECIDED;
        state->verdict = decided ? state->verdict : (int32_t)training_judge_touch(state, learner);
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
                      const struct volley_player *learner)
{
    for (size_t i = 0; i < events->count && state->stage == TRAINING_TRYING; i++) {
        struct sim_event *event = &events->items[i];
        if (event->kind == VOLLEY_EVENT_JUMP && event->seat == TRAINING_LEARNER) {
            state->move = event->detail;
            state->moved = state->timer;
        } else if (event->kind == VOLLEY_EVENT_STRIKE) {
            watch_strike(state, event, learner);
        } else if (event->kind == VOLLEY_EVENT_FAULT) {
            if (state->verdict == TRAINING_UNDECIDED) {
                state->verdict = (int32_t)training_judge_miss(state);
            }
            tell_verdict(state);
        }
    }
}

static void move_on(struct training_state *state)
{
    if (state->hits < TRAINING_HITS_TO_PASS && state->tries < TRAINING_MOST_TRIES) {
        ready_court(state);
        enter(state, TRAINING_TRYING);
    } else if (state->lesson + 1 < TRAINING_LESSON_COUNT) {
        state->lesson++;
        state->hits = 0;
        state->tries = 0;
        ready_court(state);
        enter(state, TRAINING_BRIEFING);
    } else {
        /* The court celebrates a match that is over, which takes a lesson passed. */
        if (state->passed != 0) {
            state->court.phase = VOLLEY_OVER;
            state->court.server = TRAINING_LEARNER;
        }
        enter(state, TRAINING_DONE);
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

static void step(void *memory, const uint8_t inputs[SIM_MAX_SEATS], struct sim_events *events)
{
    struct training_state *state = memory;
    const struct volley_player learner = state->court.players[TRAINING_LEARNER];
    const uint8_t held[SIM_MAX_SEATS] = {inputs[TRAINING_LEARNER], training_coach_feeder(state)};
    volley_sim.step(&state->court, held, events);
    state->timer++;
    watch_try(state, events, &learner);
    hold_court(state);
    const int verdict_time = training_is_hit(state->verdict) ? HIT_TIME : MISS_TIME;
    if (state->stage == TRAINING_BRIEFING && state->timer == BRIEFING_TIME) {
        enter(state, TRAINING_TRYING);
    } else if (state->stage == TRAINING_VERDICT && state->timer >= verdict_time &&
               state->court.phase == VOLLEY_PAUSE) {
        move_on(state);
    }
}

static struct sim_outcome outcome(const void *memory)
{
    const struct training_state *state = memory;
    const bool over = state->stage == TRAINING_DONE;
    struct sim_outcome result = {.over = over, .winner = over ? TRAINING_LEARNER + 1 : 0};
    for (int lesson = 0; lesson < TRAINING_LESSON_COUNT; lesson++) {
        result.score[TRAINING_LEARNER] += state->passed >> lesson & 1;
    }
    return result;
}

static uint8_t bot(const void *state, struct sim_bot *player)
{
    return player->seat == TRAINING_LEARNER ? training_coach_learner(state) : 0;
}

#define OWN(member)                                                \
    {                                                              \
#member, .offset = offsetof(struct training_state, member) \
    }

_Static_assert(offsetof(struct training_state, court) == 0, "the court's fields must fit");

static const struct sim_field fields[] = {
    VOLLEY_FIELDS, OWN(lesson),
    OWN(stage),    {"stage_timer", .offset = offsetof(struct training_state, timer)},
    OWN(hits),     OWN(tries),
    OWN(passed),   OWN(verdict),
    OWN(move),     OWN(moved),
    OWN(struck),
};

_Static_assert(COUNT_OF(fields) * sizeof(int32_t) == sizeof(struct training_state),
               "every member of the state needs a field");

const struct sim training_sim = {
    .rules_version = VOLLEY_RULES_VERSION,
    .buttons = SIM_LEFT | SIM_RIGHT | SIM_JUMP | SIM_DIVE,
    .max_seats = SIM_TEAMS,
    .state_size = sizeof(struct training_state),
    .fields = fields,
    .field_count = COUNT_OF(fields),
    .init = init,
    .step = step,
    .outcome = outcome,
    .bot = bot,
};
