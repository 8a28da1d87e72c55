/* Short, seeded forms of the rows that bench_volleyring prints in full. */
#include "games/volleyring/population.h"
#include "support/testing.h"

enum { FEW = 10, SOME = 30, MINUTE = 60 * SIM_TICK_RATE };

static struct tally play(struct contender first, struct contender second, struct tally_plan plan)
{
    const struct tally tally = tally_matches(&first, &second, plan);
    assert_int_equal(tally.sides[0].wins + tally.sides[1].wins, plan.matches);
    return tally;
}

static struct tally against(struct contender contender, enum sim_player level, int matches)
{
    return play(contender, tally_level(level), (struct tally_plan){.matches = matches});
}

static int wins(struct tally tally)
{
    return 100 * tally.sides[0].wins / tally.matches;
}

static int points(struct tally tally)
{
    return 100 * tally.sides[0].points / tally.points;
}

/* So few matches split too unevenly to tell anything, so it is the points that must. */
static struct tally play_evenly(struct contender contender, int matches, bool doubles)
{
    const struct tally tally = tally_matches(
        &contender, &contender, (struct tally_plan){.matches = matches, .doubles = doubles});
    assert_in_range(points(tally), 42, 58);
    assert_in_range(100 * tally.server_points / tally.points, 40, 60);
    assert_true(tally.longest < 10 * MINUTE);
    return tally;
}

TEST(not_looking_at_the_ring_loses_to_easy)
{
    for (int i = 0; i < POPULATION_BLIND; i++) {
        assert_true(wins(against(tally_model(&population_blind[i].model), SIM_EASY, 2 * SOME)) < 5);
    }
}

TEST(a_newcomer_mostly_beats_easy)
{
    assert_in_range(wins(against(tally_model(&model_newcomer), SIM_EASY, 2 * SOME)), 50, 90);
}

TEST(following_the_mark_is_not_enough_and_earns_less_at_each_level)
{
    for (int i = 0; i < POPULATION_FOLLOWERS; i++) {
        const struct contender follower = tally_model(&population_followers[i].model);
        const struct tally normal = against(follower, SIM_NORMAL, FEW);
        const struct tally hard = against(follower, SIM_HARD, FEW);
        assert_true(wins(normal) <= 35 && wins(hard) <= 2);
        assert_true(points(against(follower, SIM_EASY, 2)) > points(normal));
        assert_true(points(normal) > points(hard));
    }
}

TEST(hard_comes_forward_and_beats_one_who_only_drops)
{
    assert_true(points(against(tally_model(&population_dropper), SIM_HARD, FEW)) < 50);
}

/* To take 40% of the points is to win about an eighth of the matches. */
TEST(the_known_habits_lose_to_hard_and_to_the_admiral)
{
    const struct contender computers[] = {tally_level(SIM_HARD), tally_rival(VOLLEY_ADMIRAL)};
    for (size_t i = 0; i < COUNT_OF(computers); i++) {
        int sum = 0;
        for (int k = 0; k < POPULATION_HABITS; k++) {
            const int share = points(play(tally_habit(&population_habits[k].habit), computers[i],
                                          (struct tally_plan){.matches = FEW / 2}));
            assert_true(share < 50);
            sum += share;
        }
        assert_true(sum < 35 * POPULATION_HABITS);
    }
}

TEST(reading_beats_normal_and_earns_more_against_hard_than_mixing_blindly)
{
    struct habit blind = population_reader;
    blind.family = HABIT_WIDE;
    blind.numbers[HABIT_ODDS] = blind.numbers[HABIT_ODDS + 1] = 1;
    const int reading = points(against(tally_habit(&population_reader), SIM_HARD, 2 * FEW));
    assert_in_range(reading, 41, 52);
    assert_true(reading > 5 + points(against(tally_habit(&blind), SIM_HARD, 2 * FEW)));
    assert_true(wins(against(tally_habit(&population_reader), SIM_NORMAL, 2 * FEW)) >= 70);
}

TEST(it_is_the_learning_that_beats_a_habit)
{
    const struct habit spiker = population_pupil(ADVICE_SPIKE, 0);
    struct contender witless = tally_level(SIM_HARD);
    witless.style.wit = 0;
    assert_true(points(play(tally_habit(&spiker), witless, (struct tally_plan){.matches = FEW})) >
                10 + points(against(tally_habit(&spiker), SIM_HARD, FEW)));
}

TEST(each_level_beats_the_one_below)
{
    assert_true(wins(against(tally_level(SIM_NORMAL), SIM_EASY, FEW)) >= 80);
    assert_true(wins(against(tally_level(SIM_HARD), SIM_NORMAL, SOME)) >= 80);
}

TEST(equal_levels_are_even_in_real_rallies_that_no_shot_rules)
{
    play_evenly(tally_level(SIM_EASY), SOME, false);
    const struct tally normal = play_evenly(tally_level(SIM_NORMAL), SOME, false);
    assert_in_range(normal.crossings, 3 * normal.points, 8 * normal.points);
    assert_in_range(normal.ticks / normal.matches, 3 * MINUTE, 6 * MINUTE);
    const struct tally hard = play_evenly(tally_level(SIM_HARD), SOME, false);
    for (int shot = 0; shot < VOLLEY_SHOT_COUNT; shot++) {
        assert_true(2 * (hard.sides[0].winners[shot] + hard.sides[1].winners[shot]) <= hard.points);
    }
}

TEST(equal_people_are_even_and_finish)
{
    for (int i = 0; i < POPULATION_FOLLOWERS; i++) {
        play_evenly(tally_model(&population_followers[i].model), FEW, false);
    }
    play_evenly(tally_model(&model_newcomer), FEW, false);
    play_evenly(tally_model(&model_expert), FEW, false);
}

TEST(hard_held_to_one_shot_loses_to_hard)
{
    static const enum volley_shot shots[] = {VOLLEY_RETURN, VOLLEY_LOB, VOLLEY_SPIKE, VOLLEY_DROP};
    for (size_t i = 0; i < COUNT_OF(shots); i++) {
        assert_true(wins(against(population_one_shot(tally_level(SIM_HARD), shots[i]), SIM_HARD,
                                 FEW)) <= 30);
    }
}

TEST(equal_pairs_are_even_and_a_pair_that_passes_beats_one_that_does_not)
{
    const struct tally even = play_evenly(tally_level(SIM_NORMAL), FEW, true);
    assert_true(10 * even.sides[0].passes >= 8 * even.sides[0].shots[VOLLEY_SET]);
    struct contender selfish = tally_level(SIM_NORMAL);
    selfish.style.set_percent = 0;
    assert_true(wins(play(tally_level(SIM_NORMAL), selfish,
                          (struct tally_plan){.matches = FEW, .doubles = true})) >= 80);
}

static const struct tally_plan ladder = {.matches = 2 * FEW, .points = 7};

TEST(the_first_rival_falls_to_a_newcomer_and_each_beats_the_one_before)
{
    assert_true(wins(play(tally_model(&model_newcomer), tally_rival(VOLLEY_DABBLE), ladder)) >= 75);
    for (enum volley_rival rival = VOLLEY_TUFFET; rival < VOLLEY_RIVAL_END; rival++) {
        assert_true(wins(play(tally_rival(rival), tally_rival(rival - 1), ladder)) >= 75);
    }
}

TEST(each_hint_names_a_real_weakness_on_the_rival_s_own_court)
{
    for (enum volley_rival rival = VOLLEY_TUFFET; rival < VOLLEY_RIVAL_END; rival++) {
        const struct hint *hint = &population_hints[rival];
        const struct habit heeding = population_pupil(hint->heeding, hint->rust);
        const struct habit heedless = population_pupil(hint->heedless, hint->rust);
        const struct tally_plan plan = {
            .matches = 2 * SOME, .points = ladder.points, .variants = hint->variants};
        assert_true(points(play(tally_habit(&heeding), tally_rival(rival), plan)) >=
                    5 + points(play(tally_habit(&heedless), tally_rival(rival), plan)));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(not_looking_at_the_ring_loses_to_easy),
        cmocka_unit_test(a_newcomer_mostly_beats_easy),
        cmocka_unit_test(following_the_mark_is_not_enough_and_earns_less_at_each_level),
        cmocka_unit_test(hard_comes_forward_and_beats_one_who_only_drops),
        cmocka_unit_test(the_known_habits_lose_to_hard_and_to_the_admiral),
        cmocka_unit_test(reading_beats_normal_and_earns_more_against_hard_than_mixing_blindly),
        cmocka_unit_test(it_is_the_learning_that_beats_a_habit),
        cmocka_unit_test(each_level_beats_the_one_below),
        cmocka_unit_test(equal_levels_are_even_in_real_rallies_that_no_shot_rules),
        cmocka_unit_test(equal_people_are_even_and_finish),
        cmocka_unit_test(hard_held_to_one_shot_loses_to_hard),
        cmocka_unit_test(equal_pairs_are_even_and_a_pair_that_passes_beats_one_that_does_not),
        cmocka_unit_test(the_first_rival_falls_to_a_newcomer_and_each_beats_the_one_before),
        cmocka_unit_test(each_hint_names_a_real_weakness_on_the_rival_s_own_court),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
