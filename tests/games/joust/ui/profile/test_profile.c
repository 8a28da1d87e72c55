#include "games/joust/engine/fixture.h"
#include "games/joust/hill/profiler.h"
#include "games/joust/hill/tournament.h"
#include "games/joust/ui/arcade.h"

#include <string.h>

/* The first plays the second. */
static struct hill *pair_hill(const char *first, const char *second)
{
    struct warrior *warriors[] = {fixture_warrior(JOUST_MODERN, first),
                                  fixture_warrior(JOUST_MODERN, second)};
    const struct joust_plan plan = joust_plan_make(joust_rules_get(JOUST_MODERN), 0);
    struct hill *hill = tournament_play(tournament_new(warriors, 2, &plan, RANKING_WINS), 1);
    warrior_release(warriors[0]);
    warrior_release(warriors[1]);
    return hill;
}

TEST(the_counts_are_those_worked_out_by_hand_on_any_number_of_threads)
{
    /* Ten cycles: three on its flag, six on the next cell, and one more on the flag. */
    struct hill *hill = pair_hill("(.)*99", "+.>--++[.]<< dead >>");
    for (int workers = 1; workers <= 3; workers += 2) {
        struct profiler *profiler = profiler_new(hill, 1);
        job_run(profiler_step, profiler, workers);
        const struct profile *profile = profiler_result(profiler);
        const struct profile_cell *cells = profile->counts.cells[20];
        assert_int_equal(profile->counts.charges[20], 2);
        assert_int_equal(cells[0].time, 2 * PROFILE_TIME_UNIT * 4 / 10);
        assert_int_equal(cells[1].time, 2 * PROFILE_TIME_UNIT * 6 / 10);
        assert_int_equal(cells[0].pluses, 2);
        assert_int_equal(cells[0].minuses, 0);
        assert_int_equal(cells[1].minuses, 4);
        assert_int_equal(profile->counts.durations[0][JOUST_RIGHT], 42);
        assert_int_equal(profile->counts.losses[STEPPER_OFF_OWN_END], 42);

        assert_int_equal(profile->instructions, 14);
        assert_int_equal(profile->dead_instructions, 4);
        assert_int_equal(profile->dead_count, 2);
        assert_int_equal(profile->dead[0].start, strlen("+.>--++["));
        assert_int_equal(profile->dead[0].end, strlen("+.>--++[.]"));
        profiler_free(profiler);
    }
    hill_free(hill);
}

TEST(code_that_runs_in_a_single_charge_is_not_dead)
{
    struct hill *hill = pair_hill("(>)*9[(-)*128.]([{<}])%2", "(.)*300<");
    struct profiler *profiler = profiler_new(hill, 0);
    job_run(profiler_step, profiler, 2);
    assert_int_equal(profiler_result(profiler)->dead[0].start, strlen("(>)*9[(-)*128."));
    assert_int_equal(profiler_result(profiler)->dead_instructions, 3);
    profiler_free(profiler);
    hill_free(hill);
}

TEST(a_pad_reads_every_page_and_watches_a_charge)
{
    struct scratch *scratch = arcade_scratch();
    scratch_write(scratch, "data/warriors/mine.bf", "(>+>-)*4\n(>)*124\n(>[-])*-1\n+++");
    scratch_write(scratch, "data/warriors/quick.bf", "(>)*133(>[-])*-1");
    scratch_write(scratch, "data/warriors/worst.bf", "<");
    struct driver *driver = arcade_visit(scratch, "workshop");
    driver_drop(driver, scratch_path(scratch, "data/warriors/mine.bf"));
    driver_key(driver, "Ctrl+H");
    driver_choose(driver, 0, "hill-2");
    arcade_command(driver, "profile");
    driver_await(driver, "Lost when its flag fell");
    assert_sees(driver, " of 18");
    assert_contains(driver_focused_text(driver), "-20");
    driver_shot(driver, "profile-results");
    driver_select(driver, 0, driver_row(driver, "matches", "worst"));
    driver_tap(driver, 0, "dpright dpright a");
    assert_sees(driver, "charge 3 of 20");

    driver_tap(driver, 0, "b rightshoulder dpright");
    assert_sees(driver, "cell 1:");
    assert_sees(driver, "adds 0.9 and subtracts 0.0");
    driver_shot(driver, "profile-tape");
    driver_tap(driver, 0, "rightshoulder");
    assert_sees(driver, "3 of its 12 instructions never ran");
    assert_sees(driver, "starts at 4:1");
    driver_shot(driver, "profile-code");
    driver_tap(driver, 0, "b");
    assert_scene(driver, "workshop");
    arcade_finish(driver, scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_counts_are_those_worked_out_by_hand_on_any_number_of_threads),
        cmocka_unit_test(code_that_runs_in_a_single_charge_is_not_dead),
        cmocka_unit_test(a_pad_reads_every_page_and_watches_a_charge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
