#include "games/volleyring/training/course.h"

#include "games/volleyring/rules/rules.h"
#include "games/volleyring/training/coach.h"
#include "games/volleyring/training/drill.h"

enum {
    BRIEFING_TIME = 210,
    HIT_TIME = 70, /* For which a verdict shows. */
    MISS_TIME = 140,
};

static void init(void *memory, const struct sim_setup *setup)
{
    struct training_state *state = memory;
    const struct sim_setup match = sim_default_setup(&volley_sim, setup->seed);
    volley_sim.init(&state->court, &match);
    training_drill_ready(state);
}

static void move_on(struct training_state *state)
{
    if (state->hits < TRAINING_HITS_TO_PASS && state->tries < TRAINING_MOST_TRIES) {
        training_drill_ready(state);
        training_enter(state, TRAINING_TRYING);
    } else if (state->lesson + 1 < TRAINING_LESSON_COUNT) {
        state->lesson++;
        state->hits = 0;
        state->tries = 0;
        training_drill_ready(state);
        training_enter(state, TRAINING_BRIEFING);
    } else {
        /* The court celebrates a match that is over, which takes a lesson passed. */
        if (state->passed != 0) {
            state->court.phase = VOLLEY_OVER;
            state->court.server = TRAINING_LEARNER;
        }
        training_enter(state, TRAINING_DONE);
    }
}

static void step(void *memory, const uint8_t inputs[SIM_MAX_SEATS], struct sim_events *events)
{
    struct training_state *state = memory;
    state->feed = (int32_t)training_tasks[state->lesson].feed;
    training_drill_step(state, inputs[TRAINING_LEARNER], training_judge_touch, events);
    if (state->hits == TRAINING_HITS_TO_PASS) {
        state->passed |= 1 << state->lesson;
    }
    const int verdict_time = training_is_hit(state->verdict) ? HIT_TIME : MISS_TIME;
    if (state->stage == TRAINING_BRIEFING && state->timer == BRIEFING_TIME) {
        training_enter(state, TRAINING_TRYING);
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

static const struct sim_field fields[] = {TRAINING_FIELDS};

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
