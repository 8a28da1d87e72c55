#include "core/base/memory.h"
#include "core/job/job.h"
#include "core/os/clock.h"
#include "games/joust/hill/club/submission.h"
#include "games/joust/ui/arcade.h"

#include <stdlib.h>
#include <string.h>

enum { SECOND = SCENE_TICK_RATE, MINUTE = 60 * SECOND };

/* After its wait it takes the flag of the shortest tape, and on any other backs off its own end. So
 * the one that waits longer loses 2 charges, and wins 40. */
static struct buffer rider(int wait)
{
    struct buffer text = {0};
    buffer_printf(&text, "(.)*%d(>)*9(-)*128.(<)*10", wait);
    return text;
}

static void write_rider(struct scratch *scratch, const char *name, int wait)
{
    char *path = memory_printf("hill/%s.bf", name);
    struct buffer text = rider(wait);
    scratch_write(scratch, path, buffer_text(&text));
    free(path);
    buffer_free(&text);
}

static void write_riders(struct scratch *scratch, int riders)
{
    for (int i = 1; i <= riders; i++) {
        char *name = memory_printf("rider-%02d", i);
        write_rider(scratch, name, i);
        free(name);
    }
}

static void submit_rider(struct scratch *scratch, int wait)
{
    const struct charter terms = {40, joust_rules_get(JOUST_MODERN), RANKING_POINTS};
    char *name = memory_printf("rider-%02d", wait);
    struct buffer text = rider(wait);
    struct submission submission = {
        .request = {scratch_path(scratch, "hill"), name, ".bf", &text, terms, false}};
    job_run(submission_step, &submission, 1);
    assert_true(submission.ok);
    submission_free(&submission);
    buffer_free(&text);
    free(name);
}

static struct driver *visit(struct scratch *scratch)
{
    return arcade_evening(scratch, scratch_path(scratch, "hill"), "modern");
}

static struct driver *visit_riders(struct scratch *scratch, int riders)
{
    write_riders(scratch, riders);
    struct driver *driver = visit(scratch);
    driver_await_id(driver, "format");
    return driver;
}

/* It looks only now and then, since drawing is most of the cost. Returns the ticks that it took. */
static int run_to(struct driver *driver, const char *id, int limit)
{
    int ticks = 0;
    for (; !driver_has(driver, id); ticks += SECOND) {
        assert_true(ticks < limit);
        driver_run(driver, SECOND);
    }
    return ticks;
}

TEST(a_hill_of_40_that_took_30_submissions_is_played_to_a_winner_with_no_press)
{
    struct scratch *scratch = scratch_new();
    write_riders(scratch, 40);
    for (int wait = 41; wait <= 70; wait++) {
        submit_rider(scratch, wait);
    }
    /* The rules that the hill has recorded outweigh those of the settings. */
    struct driver *driver = arcade_evening(scratch, scratch_path(scratch, "hill"), "classic");
    driver_await(driver, "Starting in");
    assert_sees(driver, "modern rules");
    assert_sees(driver, "39 matches · about 31 minutes");
    run_to(driver, "table", 20 * SECOND);
    assert_sees(driver, "40 warriors are still in");
    int ticks = 0;
    for (int match = 0; match < 39; match++) {
        ticks += run_to(driver, "broadcast", 10 * SECOND);
        ticks += run_to(driver, "table", 2 * MINUTE);
    }
    assert_sees(driver, "How it went");
    run_to(driver, "finale", 10 * SECOND);
    assert_sees(driver, "rider-70\nChampion of the evening");
    assert_in_range(ticks, 20 * MINUTE, 35 * MINUTE);
    assert_int_equal(arcade_replay_count(driver), 0);
    driver_choose(driver, 0, "back");
    assert_scene(driver, "evening setup");
    arcade_finish(driver, scratch);
}

/* Sees the match that is about to begin through to the next table. */
static void see_match(struct driver *driver)
{
    run_to(driver, "broadcast", 10 * SECOND);
    run_to(driver, "table", 2 * MINUTE);
}

/* Of four riders, with that one as the challenger. */
static struct driver *visit_climb(struct scratch *scratch, int challenger)
{
    struct driver *driver = visit_riders(scratch, 4);
    char *name = memory_printf("rider-%02d", challenger);
    driver_step(driver, 0, "format", 1);
    for (int i = 0; i < 4 && strstr(driver_text(driver), name) == NULL; i++) {
        driver_step(driver, 0, "challenger", 1);
    }
    assert_sees(driver, name);
    free(name);
    return driver;
}

TEST(the_newest_warrior_is_offered_as_the_challenger)
{
    struct scratch *scratch = scratch_new();
    write_rider(scratch, "first", 1);
    write_rider(scratch, "third", 3);
    clock_sleep(50 * CLOCK_MILLISECOND);
    write_rider(scratch, "second", 2);
    struct driver *driver = visit(scratch);
    driver_await_id(driver, "format");
    driver_step(driver, 0, "format", 1);
    assert_shows(driver, "challenger", "second");
    arcade_finish(driver, scratch);
}

TEST(a_crowd_guesses_at_a_climb_and_sees_who_guessed_best)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = visit_climb(scratch, 3);
    driver_plug(driver, 1);
    driver_plug(driver, 2);
    arcade_name_pad(driver, 1, "Ada");
    driver_choose(driver, 0, "start");
    assert_sees(driver, "rider-03\nrider-01\n#3\nrider-02\n#2\nrider-04\n#1\n");
    assert_false(driver_has(driver, "backers"));

    /* The challenger, on the left, wins two and loses the last. */
    static const char *const picks[][3] = {{"dpright", "dpright dpleft", "dpleft"},
                                           {"dpright", "dpleft", "dpleft"},
                                           {"dpright", "dpright", "dpleft"}};
    for (size_t match = 0; match < COUNT_OF(picks); match++) {
        for (int pad = 0; pad < 3; pad++) {
            driver_tap(driver, pad, picks[match][pad]);
        }
        run_to(driver, "view", 15 * SECOND);
        driver_tap(driver, 2, "dpright b a");
        assert_false(driver_has(driver, "yes"));
        see_match(driver);
    }
    assert_sees(driver, "rider-03\n2\nrider-04\n40\n");
    run_to(driver, "finale", 10 * SECOND);
    assert_sees(driver,
                "rider-03\n2nd of 4, by all its matches\nAda guessed best: 3 right out of 3\n");
    assert_sees(driver, "Ada\n3\nPad 3\n2\nPad 1\n1\n");
    arcade_finish(driver, scratch);
}

TEST(keys_and_fingers_guess_too_and_the_match_waits_a_little_for_them)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = visit_climb(scratch, 1);
    driver_choose(driver, DRIVER_KEYS, "start");
    driver_step(driver, DRIVER_KEYS, "pick", 1);
    const int usual = run_to(driver, "view", 15 * SECOND);
    see_match(driver);
    assert_sees(driver, "Cursor keys\n1\n");
    assert_true(run_to(driver, "view", 25 * SECOND) >= usual + 5 * SECOND);
    see_match(driver);
    driver_use_touch(driver, 390, 844);
    driver_step(driver, DRIVER_FINGER, "pick", 1);
    see_match(driver);
    run_to(driver, "finale", 10 * SECOND);
    assert_sees(driver, "Touch\n2\n");
    arcade_finish(driver, scratch);
}

TEST(a_drawn_match_goes_to_the_higher_on_the_hill)
{
    struct scratch *scratch = scratch_new();
    write_rider(scratch, "first", 1);
    write_rider(scratch, "twin", 1);
    struct driver *driver = visit(scratch);
    driver_await_id(driver, "format");
    driver_choose(driver, 0, "start");
    driver_run_until(driver, "The match is drawn", MINUTE);
    run_to(driver, "table", 10 * SECOND);
    assert_sees(driver, "That draw goes to first, who is higher on the hill");
    run_to(driver, "finale", 10 * SECOND);
    assert_sees(driver, "first\nChampion of the evening");
    arcade_finish(driver, scratch);
}

TEST(the_theatre_is_one_press_away_and_leaving_is_asked_about)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = visit_riders(scratch, 5);
    driver_step(driver, 0, "field", 1);
    assert_sees(driver, "The best 4");
    driver_run(driver, 20 * SECOND);
    assert_scene(driver, "evening setup");
    driver_choose(driver, 0, "start");
    assert_lacks(driver_text(driver), "rider-01");
    run_to(driver, "view", 15 * SECOND);
    driver_run(driver, 2 * SECOND);
    driver_tap(driver, 0, "a y");
    const int cycle = arcade_cycle(driver);
    assert_true(cycle > 0);
    driver_tap(driver, 0, "dpright y");
    assert_scene(driver, "evening");
    driver_tap(driver, 0, "y");
    assert_int_equal(arcade_cycle(driver), cycle);
    driver_tap(driver, 0, "b b");
    driver_choose(driver, 0, "no");
    driver_tap(driver, 0, "b");
    driver_choose(driver, 0, "yes");
    assert_scene(driver, "evening setup");
    arcade_finish(driver, scratch);
}

TEST(the_rankings_lead_there_and_follow_a_change_of_hill)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = arcade_visit(scratch, "hill");
    driver_await(driver, "champion");
    arcade_command(driver, "evening");
    driver_await(driver, "All 15");
    assert_lacks(driver_text(driver), "champion");
    driver_step(driver, 0, "hill", 1);
    driver_choose(driver, 0, "back");
    assert_scene(driver, "hill");
    driver_await(driver, "A hill needs two warriors");
    arcade_finish(driver, scratch);
}

TEST(a_new_folder_of_65_is_watched_without_its_ranking_being_seen)
{
    struct scratch *scratch = scratch_new();
    write_riders(scratch, 65);
    scratch_write(scratch, "data/settings.ini", "[joust]\nrules = modern\n");
    struct driver *driver = arcade_visit(scratch, "evening");
    driver_choose(driver, 0, "add-folder");
    driver_choose(driver, 0, "back");
    driver_drop(driver, scratch_path(scratch, "hill"));
    driver_await(driver, "The best 64");
    assert_scene(driver, "evening setup");
    driver_choose(driver, 0, "start");
    assert_sees(driver, "64 warriors are still in");
    arcade_finish(driver, scratch);
}

TEST(a_hill_of_one_cannot_be_watched)
{
    struct scratch *scratch = scratch_new();
    write_rider(scratch, "alone", 1);
    struct driver *driver = visit(scratch);
    driver_await(driver, "A hill needs two warriors");
    driver_run(driver, 20 * SECOND);
    driver_tap(driver, 0, "a");
    assert_scene(driver, "evening setup");
    driver_step(driver, 0, "hill", 1);
    driver_await(driver, "All 18");
    arcade_finish(driver, scratch);
}

/* With no threads, jobs keep in step with the ticks, however fast those are run. */
int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hill_of_40_that_took_30_submissions_is_played_to_a_winner_with_no_press),
        cmocka_unit_test(the_newest_warrior_is_offered_as_the_challenger),
        cmocka_unit_test(a_crowd_guesses_at_a_climb_and_sees_who_guessed_best),
        cmocka_unit_test(keys_and_fingers_guess_too_and_the_match_waits_a_little_for_them),
        cmocka_unit_test(a_drawn_match_goes_to_the_higher_on_the_hill),
        cmocka_unit_test(the_theatre_is_one_press_away_and_leaving_is_asked_about),
        cmocka_unit_test(the_rankings_lead_there_and_follow_a_change_of_hill),
        cmocka_unit_test(a_new_folder_of_65_is_watched_without_its_ranking_being_seen),
        cmocka_unit_test(a_hill_of_one_cannot_be_watched),
    };
    job_use_threads(false);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
