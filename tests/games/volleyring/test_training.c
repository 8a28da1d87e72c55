#include "core/text/text.h"
#include "games/volleyring/training/coach.h"
#include "games/volleyring/training/course.h"
#include "games/volleyring/training/lessons.h"
#include "support/testing.h"

#include <string.h>

enum { SEEDS = 10, MINUTE = 60 * SIM_TICK_RATE, MOVES = SIM_LEFT | SIM_RIGHT };

/* How a learner departs from the coach's advice. */
struct flaw {
    uint8_t dropped; /* Buttons that he never presses. */
    uint8_t in_air;  /* If not 0, what he holds in the air, for MOVES nothing. */
    int early;       /* Steps. */
    int late;
    bool swaps; /* Jump and dive. */
};

struct learner {
    struct training_state state;
    struct flaw flaw;
    int press_in; /* Steps until a late press. */
    int ticks;
};

static struct learner enrol(uint64_t seed, struct flaw flaw)
{
    struct learner learner = {.flaw = flaw};
    const struct sim_setup setup = sim_default_setup(&training_sim, seed);
    training_sim.init(&learner.state, &setup);
    return learner;
}

static void give(struct learner *learner, uint8_t input)
{
    training_sim.step(&learner->state, (const uint8_t[SIM_MAX_SEATS]){input},
                      &(struct sim_events){0});
    assert_true(++learner->ticks < 6 * MINUTE);
}

static void attempt(struct learner *learner)
{
    const struct training_state *state = &learner->state;
    const struct flaw *flaw = &learner->flaw;
    const uint8_t advice = training_coach_learner(state);
    const int countdown = training_coach_countdown(state);
    const bool fresh = state->move == VOLLEY_STANDING && learner->press_in == 0;
    if (fresh && countdown >= 0 && countdown <= flaw->early) {
        learner->press_in = flaw->late + 1;
    }
    const bool presses = learner->press_in > 0 && --learner->press_in == 0;
    const bool dives = (state->lesson == TRAINING_DIVE) != flaw->swaps;
    const bool in_air = state->court.players[TRAINING_LEARNER].jump > 0 && flaw->in_air != 0;
    const int button = dives ? SIM_DIVE : SIM_JUMP;
    give(learner, (uint8_t)(((in_air ? flaw->in_air : advice & MOVES) | (presses ? button : 0)) &
                            ~flaw->dropped));
}

static int lessons_passed(const struct learner *learner)
{
    return training_sim.outcome(&learner->state).score[TRAINING_LEARNER];
}

TEST(the_computer_passes_every_lesson_without_a_miss)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct learner learner = enrol(seed, (struct flaw){0});
        while (!training_sim.outcome(&learner.state).over) {
            give(&learner, training_sim.bot(&learner.state, &(struct sim_bot){0}));
            assert_int_equal(learner.state.tries, learner.state.hits);
        }
        assert_int_equal(lessons_passed(&learner), TRAINING_LESSON_COUNT);
        assert_int_equal(learner.state.court.phase, VOLLEY_OVER);
    }
}

TEST(a_learner_who_passes_nothing_gets_no_cup)
{
    struct learner learner = enrol(0, (struct flaw){0});
    while (!training_sim.outcome(&learner.state).over) {
        give(&learner, 0);
    }
    assert_int_equal(lessons_passed(&learner), 0);
    assert_int_not_equal(learner.state.court.phase, VOLLEY_OVER);
}

TEST(a_learner_whose_timing_wanders_passes_in_about_three_minutes)
{
    int passed = 0;
    int ticks = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct rng rng = rng_make(seed, SIM_STREAM_LOOKS);
        struct learner learner = enrol(seed, (struct flaw){0});
        while (!training_sim.outcome(&learner.state).over) {
            if (learner.state.timer == 0) {
                const int slip = rng_range(&rng, -15, 15);
                learner.flaw = (struct flaw){.early = int_max(0, -slip), .late = int_max(0, slip)};
            }
            attempt(&learner);
        }
        passed += lessons_passed(&learner);
        ticks += learner.ticks;
    }
    assert_true(passed >= 5 * SEEDS);
    assert_in_range(ticks / SEEDS, 2 * MINUTE, 4 * MINUTE);
}

TEST(nobody_is_stuck_whatever_they_press)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct rng rng = rng_make(seed, SIM_STREAM_LOOKS);
        struct learner learner = enrol(seed, (struct flaw){0});
        uint8_t held = 0;
        while (!training_sim.outcome(&learner.state).over) {
            held = rng_chance(&rng, 3 * (int)seed) ? (uint8_t)rng_range(&rng, 0, 15) : held;
            give(&learner, held);
        }
        assert_true(seed > 0 || lessons_passed(&learner) == 0);
    }
}

TEST(a_failed_try_is_told_its_cause)
{
    static const struct {
        enum training_lesson lesson;
        struct flaw flaw;
        enum training_verdict verdict;
    } cases[] = {
        {TRAINING_RETURN, {.dropped = SIM_JUMP}, TRAINING_NO_JUMP},
        {TRAINING_RETURN, {.early = 50}, TRAINING_TOO_EARLY},
        {TRAINING_RETURN, {.in_air = SIM_RIGHT, .late = 8}, TRAINING_HOLD_NOTHING},
        {TRAINING_RETURN, {.swaps = true}, TRAINING_JUMP_INSTEAD},
        {TRAINING_LOB, {.in_air = MOVES}, TRAINING_HOLD_TOWARD},
        {TRAINING_SET, {.in_air = MOVES}, TRAINING_HOLD_AWAY},
        {TRAINING_SPIKE, {.in_air = MOVES}, TRAINING_SET_FIRST},
        {TRAINING_DIVE, {.swaps = true}, TRAINING_DIVE_INSTEAD},
        {TRAINING_DIVE, {.early = 25}, TRAINING_DIVED_EARLY},
        {TRAINING_DIVE, {.late = 5, .dropped = MOVES}, TRAINING_DIVED_SHORT},
        {TRAINING_BLOCK, {.dropped = MOVES}, TRAINING_NOT_AT_NET},
        {TRAINING_BLOCK, {.dropped = SIM_JUMP}, TRAINING_NO_BLOCK},
        {TRAINING_BLOCK, {.early = 25}, TRAINING_TOO_EARLY},
        {TRAINING_BLOCK, {.late = 24}, TRAINING_TOO_LATE},
    };
    for (size_t i = 0; i < COUNT_OF(cases) * SEEDS; i++) {
        struct learner learner = enrol(i, cases[i / SEEDS].flaw);
        learner.state.lesson = (int32_t)cases[i / SEEDS].lesson;
        while (learner.state.stage != TRAINING_VERDICT) {
            attempt(&learner);
        }
        assert_string_equal(training_verdict_text((enum training_verdict)learner.state.verdict),
                            training_verdict_text(cases[i / SEEDS].verdict));
    }
}

TEST(every_line_fits_the_court)
{
    enum { LONGEST = (VOLLEY_WIDTH - 16) / FONT_SMALL_WIDTH };
    for (enum training_verdict verdict = TRAINING_HIT; verdict < TRAINING_VERDICT_COUNT;
         verdict++) {
        assert_in_range(strlen(training_verdict_text(verdict)), 1, LONGEST);
    }
    for (int lesson = 0; lesson < TRAINING_LESSON_COUNT; lesson++) {
        assert_in_range(strlen(training_tasks[lesson].instruction), 1, 2 * LONGEST);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_computer_passes_every_lesson_without_a_miss),
        cmocka_unit_test(a_learner_who_passes_nothing_gets_no_cup),
        cmocka_unit_test(a_learner_whose_timing_wanders_passes_in_about_three_minutes),
        cmocka_unit_test(nobody_is_stuck_whatever_they_press),
        cmocka_unit_test(a_failed_try_is_told_its_cause),
        cmocka_unit_test(every_line_fits_the_court),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
