/* What the computer can know, what it learns, and whether the rivals' hints are true. The full
 * figures are the benchmark's. */
#include "games/pong/court.h"
#include "games/pong/rules/bot.h"
#include "games/pong/rules/stance.h"
#include "games/pong/series.h"
#include "support/testing.h"

#include <stdlib.h>

struct computer {
    struct pong_mind mind;
    struct sim_bot bot;
};

static void seat_computer(struct computer *computer, enum sim_player level, int style,
                          uint64_t seed)
{
    *computer =
        (struct computer){.bot = {PONG_TOP, level, style, .rng = rng_make(seed, SIM_STREAM_BOT),
                                  .memory = &computer->mind}};
}

/* The ticks until two copies first part, when only one's opponent hits with the end of the paddle.
 */
static int ticks_to_notice(enum sim_player level, int style, uint64_t seed)
{
    struct computer computers[2];
    struct pong_state states[2];
    for (int i = 0; i < 2; i++) {
        seat_computer(&computers[i], level, style, seed);
        states[i] = court_approach(PONG_BOTTOM, 18 + 4 * i, 22, 1, COURT_OPENING_SPEED);
    }
    for (int ticks = 0;; ticks += states[0].rally > 0) {
        assert_int_equal(states[0].phase, PONG_RALLY);
        const uint8_t held = pong_bot(&states[0], &computers[0].bot);
        if (pong_bot(&states[1], &computers[1].bot) != held) {
            return ticks;
        }
        court_step(&states[0], 0, held);
        court_step(&states[1], 0, held);
    }
}

TEST(no_level_or_rival_answers_a_shot_in_less_than_a_fifth_of_a_second)
{
    for (uint64_t seed = 0; seed < 10; seed++) {
        for (enum sim_player level = SIM_EASY; level <= SIM_HARD; level++) {
            assert_true(ticks_to_notice(level, 0, seed) > SIM_TICK_RATE / 5);
        }
        for (int rival = PONG_BLIP; rival < PONG_RIVAL_END; rival++) {
            assert_true(ticks_to_notice(SIM_HARD, rival, seed) > SIM_TICK_RATE / 5);
        }
    }
}

TEST(it_knows_neither_the_generator_nor_the_way_that_a_serve_will_go)
{
    struct computer computers[2];
    seat_computer(&computers[0], SIM_HARD, 0, 1);
    seat_computer(&computers[1], SIM_HARD, 0, 1);
    struct pong_state state = court_variant(1, SIM_TEAMS, "bricks=on");
    while (state.phase != PONG_OVER) {
        struct pong_state veiled = state;
        veiled.rng.state = 0;
        if (state.phase == PONG_COUNTDOWN) {
            veiled.balls[0].vx *= -1;
            veiled.balls[0].vy *= -1;
        }
        const uint8_t held = pong_bot(&state, &computers[0].bot);
        assert_int_equal(pong_bot(&veiled, &computers[1].bot), held);
        court_step(&state, 0, held);
    }
}

/* Of the last twelve of 24 shots from the middle, which repeat these parts. */
static int count_foreseen(const int *parts, int count)
{
    const struct pong_state state = court_approach(PONG_BOTTOM, 18, 22, 1, COURT_OPENING_SPEED);
    const struct pong_shots shots = pong_shots_of(&state, state.balls[0]);
    struct pong_habits habits = {0};
    assert_null(pong_habits_foresee(&habits, &shots));
    int foreseen = 0;
    for (int shot = 0; shot < 24; shot++) {
        const int played = PONG_PADDLE_REACH - parts[shot % count];
        const struct pong_shot *expected = pong_habits_foresee(&habits, &shots);
        foreseen += shot >= 12 && expected == &shots.items[played];
        pong_habits_see_shot(&habits, &shots, played);
    }
    return foreseen;
}

TEST(it_learns_a_favourite_shot_and_a_cycle_of_them)
{
    static const int parts[] = {2, -1, -2, 1, 1};
    for (int count = 1; count <= (int)COUNT_OF(parts); count++) {
        assert_int_equal(count_foreseen(parts, count), 12);
    }
}

TEST(it_learns_a_favourite_corner_though_few_shots_can_reach_it)
{
    for (int way = -1; way <= 1; way += 2) {
        struct pong_habits habits = {0};
        for (int shot = 0; shot < 24; shot++) {
            const struct pong_state state =
                court_approach(PONG_BOTTOM, 18, 2 + shot * 17 % 41, 1, COURT_OPENING_SPEED);
            const struct pong_shots shots = pong_shots_of(&state, state.balls[0]);
            int played = 0;
            for (int i = 0; i < shots.count; i++) {
                const int gain = shots.items[i].landing.place - shots.items[played].landing.place;
                played = way * gain > 0 ? i : played;
            }
            if (shot >= 12) {
                assert_ptr_equal(pong_habits_foresee(&habits, &shots), &shots.items[played]);
            }
            pong_habits_see_shot(&habits, &shots, played);
        }
    }
}

TEST(it_guesses_more_often_the_side_on_which_it_was_scored_against)
{
    const struct pong_meeting left = {.seat = PONG_TOP, .place = 2};
    const struct pong_meeting right = {.seat = PONG_TOP, .place = 42};
    struct pong_habits habits = {0};
    struct rng rng = rng_make(1, 0);
    pong_habits_see_point(&habits, &right);
    int rights = 0;
    for (int i = 0; i < 1000; i++) {
        rights += pong_habits_guess(&habits, &left, &right, &rng) == &right;
    }
    assert_in_range(rights, 570, 670);
}

static int share_against(enum sim_player level, const char *variants, struct pong_model model,
                         int matches)
{
    const struct series_tally tally = series_play(
        (struct series){{{.model = &model}, {.level = level}}, matches, .variants = variants});
    return 100 * tally.scores[PONG_BOTTOM] / (tally.scores[PONG_BOTTOM] + tally.scores[PONG_TOP]);
}

static struct pong_model habit_of(struct pong_model_errors errors, enum pong_model_shot shot,
                                  int value)
{
    struct pong_model model = pong_model_returner(errors);
    model.numbers[PONG_MODEL_MARGIN] = 1;
    model.numbers[PONG_MODEL_SHOTS] = (int)shot;
    model.numbers[PONG_MODEL_SHOTS + 1] = value;
    return model;
}

TEST(reading_hard_wins_points_and_a_habit_does_not_even_with_no_errors)
{
    const struct pong_model_errors none = {.reaction = 15};
    assert_in_range(share_against(SIM_HARD, "", pong_model_reader(pong_model_usual_errors), 8), 35,
                    55);
    assert_in_range(share_against(SIM_HARD, "", pong_model_returner(none), 4), 0, 15);
    assert_in_range(share_against(SIM_HARD, "", habit_of(none, PONG_MODEL_TURN, 3), 4), 0, 15);
    assert_in_range(share_against(SIM_HARD, "", habit_of(none, PONG_MODEL_CORNER, 0), 4), 0, 15);
}

TEST(a_shot_that_was_meant_for_the_other_side_shakes_it_wherever_it_lands)
{
    for (int way = -1; way <= 1; way += 2) {
        struct pong_mind mind = {0};
        const struct pong_reading reading = {.shots.from.place = 30,
                                             .part = 4 * way,
                                             .between = 22,
                                             .guess = 1,
                                             .expected_part = 1,
                                             .feared_part = -1};
        assert_false(pong_stance_test(&(struct pong_turn){.mind = &mind}, &reading));
        assert_int_equal(int_sign(mind.doubt), -way);
    }
}

TEST(pinning_normal_in_a_corner_is_no_sure_way_to_win_even_with_no_errors)
{
    const struct pong_model pinner = pong_model_pinner((struct pong_model_errors){.reaction = 15});
    assert_in_range(share_against(SIM_NORMAL, "", pinner, 4), 0, 60);
}

TEST(normal_can_be_beaten_with_two_balls)
{
    const struct pong_model returner = pong_model_returner(pong_model_usual_errors);
    assert_in_range(share_against(SIM_NORMAL, "balls=2", returner, 6), 40, 75);
}

/* The points that the model wins for each 1,000 balls that the rival returns. */
static int success(struct pong_model model, enum pong_rival rival, int matches)
{
    const struct series_tally tally =
        series_play(series_against_rival((struct series_side){.model = &model}, rival, matches));
    return 1000 * tally.misses[PONG_TOP] / tally.hits[PONG_TOP];
}

static int points_lost(struct pong_model model, enum pong_rival rival, int matches)
{
    return series_play(series_against_rival((struct series_side){.model = &model}, rival, matches))
        .scores[PONG_TOP];
}

static int wins(struct series_side side, enum pong_rival rival, int matches)
{
    return series_play(series_against_rival(side, rival, matches)).wins[PONG_BOTTOM];
}

TEST(the_hints_are_true)
{
    const struct pong_model_errors steady = {.reaction = 15, .columns = 1};
    const struct pong_model returner = pong_model_returner(steady);
    assert_int_equal(wins((struct series_side){.model = &returner}, PONG_BLIP, 4), 4);
    assert_true(success(habit_of(steady, PONG_MODEL_TURN, 3), PONG_DITTO, 6) >
                success(returner, PONG_DITTO, 6) * 5 / 4);
    assert_int_equal(wins((struct series_side){.model = &returner}, PONG_MASON, 4), 4);
    struct pong_model lazy = returner;
    lazy.numbers[PONG_MODEL_STAY] = 100;
    assert_true(points_lost(returner, PONG_WHITTLE, 12) < points_lost(lazy, PONG_WHITTLE, 12));
    assert_true(success(pong_model_reader(steady), PONG_KERNEL, 4) >
                2 * success(habit_of(steady, PONG_MODEL_ANY, 0), PONG_KERNEL, 4));
}

TEST(each_rival_beats_the_one_before_at_its_own_game)
{
    for (enum pong_rival rival = PONG_DITTO; rival < PONG_RIVAL_END; rival++) {
        assert_in_range(
            wins((struct series_side){.level = SIM_HARD, .style = (int)rival - 1}, rival, 12), 0,
            5);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_level_or_rival_answers_a_shot_in_less_than_a_fifth_of_a_second),
        cmocka_unit_test(it_knows_neither_the_generator_nor_the_way_that_a_serve_will_go),
        cmocka_unit_test(it_learns_a_favourite_shot_and_a_cycle_of_them),
        cmocka_unit_test(it_learns_a_favourite_corner_though_few_shots_can_reach_it),
        cmocka_unit_test(it_guesses_more_often_the_side_on_which_it_was_scored_against),
        cmocka_unit_test(reading_hard_wins_points_and_a_habit_does_not_even_with_no_errors),
        cmocka_unit_test(a_shot_that_was_meant_for_the_other_side_shakes_it_wherever_it_lands),
        cmocka_unit_test(pinning_normal_in_a_corner_is_no_sure_way_to_win_even_with_no_errors),
        cmocka_unit_test(normal_can_be_beaten_with_two_balls),
        cmocka_unit_test(the_hints_are_true),
        cmocka_unit_test(each_rival_beats_the_one_before_at_its_own_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
