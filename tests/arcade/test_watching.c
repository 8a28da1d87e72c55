/* Replays: the list, the viewer, taking over, and files from outside. */
#include "arcade/sofa.h"
#include "core/os/file.h"
#include "core/text/text.h"

#include <stdio.h>

/* A whole match under the rules that never change, in which only Pip ever jumps. */
static struct sofa after_a_match(void)
{
    struct sofa sofa = sofa_start_with(2, "[volleyring]\nrules = relaxed\n");
    driver_tap(sofa.driver, 0, "a a");
    driver_hold(sofa.driver, 0, "a", true);
    sofa_await_scene(&sofa, "results");
    driver_hold(sofa.driver, 0, "a", false);
    return sofa;
}

static struct sofa in_the_viewer(void)
{
    struct sofa sofa = after_a_match();
    sofa_await_results(&sofa);
    driver_choose(sofa.driver, 0, "watch");
    assert_scene(sofa.driver, "viewer");
    return sofa;
}

static void list_every_replay(const struct sofa *sofa)
{
    driver_choose(sofa->driver, 0, "replays");
    driver_tap(sofa->driver, 0, "start");
    driver_choose(sofa->driver, 0, "scoreless");
}

static void assert_tick(struct driver *driver, uint32_t tick)
{
    char line[32];
    snprintf(line, sizeof line, "\ntick %u of ", (unsigned)tick);
    assert_sees(driver, line);
}

/* On a seat's card. */
static int lit_inputs(struct driver *driver, const char *id)
{
    const struct rect rect = driver_rect(driver, id);
    const uint32_t *row = canvas_row(&driver_screen(driver)->canvas, rect.y + 1);
    int count = 0;
    for (int x = rect.x; x < rect.x + rect.w; x++) {
        count += row[x] == THEME_GOLD && row[x - 1] != THEME_GOLD;
    }
    return count;
}

TEST(the_winning_rally_is_shown_again_and_can_be_skipped)
{
    struct sofa sofa = after_a_match();
    assert_int_equal(sofa_replay_count(&sofa), 1);
    driver_run_until(sofa.driver, "Winning rally", 100);
    driver_run(sofa.driver, 100);
    assert_sees(sofa.driver, "Winning rally");
    driver_shot(sofa.driver, "winning-rally");
    driver_tap(sofa.driver, 1, "a a");
    assert_sees(sofa.driver, "Pip wins\n15 - 0");
    sofa_end(&sofa);
}

TEST(the_viewer_plays_at_once_steps_both_ways_and_changes_speed)
{
    struct sofa sofa = in_the_viewer();
    driver_run(sofa.driver, 9);
    assert_tick(sofa.driver, 10);
    assert_int_equal(lit_inputs(sofa.driver, "inputs-1"), 1);
    assert_int_equal(lit_inputs(sofa.driver, "inputs-2"), 0);
    driver_tap(sofa.driver, 0, "a dpright dpright dpleft");
    driver_run(sofa.driver, 9);
    assert_tick(sofa.driver, 11);

    driver_tap(sofa.driver, 0, "dpup dpup dpup dpup a");
    driver_run(sofa.driver, 9);
    assert_sees(sofa.driver, " 8x");
    assert_tick(sofa.driver, 91);
    driver_shot(sofa.driver, "viewer");
    driver_tap(sofa.driver, 0, "a dpdown dpdown dpdown dpdown dpdown dpdown dpdown a");
    driver_run(sofa.driver, 79);
    assert_sees(sofa.driver, " 1/8x");
    assert_tick(sofa.driver, 101);
    sofa_end(&sofa);
}

TEST(jumping_and_scrubbing_are_silent_and_record_nothing)
{
    struct sofa sofa = in_the_viewer();
    struct playback *match = sofa_last_match(&sofa);
    driver_tap(sofa.driver, 0, "a");
    const int sounds = driver_sounds(sofa.driver);
    driver_tap(sofa.driver, 0, "rightshoulder rightshoulder rightshoulder leftshoulder");
    assert_tick(sofa.driver, match->points[1].end);

    driver_hold(sofa.driver, 0, "righttrigger", true);
    driver_run(sofa.driver, 300);
    driver_hold(sofa.driver, 0, "righttrigger", false);
    assert_tick(sofa.driver, match->recording.ticks);
    const struct rect bar = rect_centred(driver_rect(sofa.driver, "time"), 0, 0);
    driver_mouse(sofa.driver, bar.x, bar.y, true);
    driver_mouse(sofa.driver, 0, 100, true);
    assert_tick(sofa.driver, 0);
    assert_int_equal(driver_sounds(sofa.driver), sounds);
    assert_int_equal(sofa_replay_count(&sofa), 1);
    playback_free(match);
    sofa_end(&sofa);
}

TEST(taking_over_goes_on_from_the_tick_shown_as_a_new_replay)
{
    struct sofa sofa = in_the_viewer();
    struct playback *old = sofa_last_match(&sofa);
    driver_tap(sofa.driver, 0, "a rightshoulder rightshoulder y");
    driver_select(sofa.driver, 0, "seat-2");
    driver_shot(sofa.driver, "take-over");
    driver_tap(sofa.driver, 0, "a");
    assert_sees(sofa.driver, "Play in 3");
    assert_sees(sofa.driver, "Skerry\nPad 1");
    driver_hold(sofa.driver, 0, "dpright", true);
    driver_run(sofa.driver, 900);
    sofa_quit_match(&sofa, 0);

    assert_int_equal(sofa_replay_count(&sofa), 2);
    struct playback *fresh = sofa_last_match(&sofa);
    const uint32_t tick = old->points[1].end;
    assert_memory_equal(fresh->recording.inputs, old->recording.inputs,
                        (size_t)tick * SIM_MAX_SEATS);
    assert_int_equal(fresh->recording.inputs[tick][1], SIM_RIGHT);
    const struct record rally = {"volleyring", SIM_NORMAL, RECORDS_LONGEST_RALLY, 1};
    assert_int_equal(records_get(driver_services(sofa.driver)->store, rally), 0);
    playback_free(old);
    playback_free(fresh);
    sofa_end(&sofa);
}

TEST(one_list_has_all_three_games_and_names_and_deletes)
{
    struct sofa sofa = sofa_start(1);
    for (int game = 0; game < 2; game++) {
        driver_choose(sofa.driver, 0, game == 0 ? "volleyring" : "pong");
        driver_choose(sofa.driver, 0, "start");
        sofa_quit_match(&sofa, 0);
        driver_choose(sofa.driver, 0, "back");
    }
    driver_choose(sofa.driver, 0, "joust");
    driver_choose(sofa.driver, 0, "start");
    driver_run(sofa.driver, 30);
    scratch_write(sofa.scratch, "data/replays/old.replay", "RINGSIDE");
    sofa_restart(&sofa, 1);
    list_every_replay(&sofa);
    assert_contains(driver_text_of(sofa.driver, driver_row(sofa.driver, "replays", "Volleyring")),
                    "Guest\nv\nEasy computer\n0-0\n");
    driver_select(sofa.driver, 0, driver_row(sofa.driver, "replays", "old.replay"));
    assert_sees(sofa.driver, "the replay is cut short");
    assert_int_equal(sofa_replay_count(&sofa), 4);

    driver_tap(sofa.driver, 0, "dpright dpright y");
    driver_type(sofa.driver, "Short\n");
    assert_sees(sofa.driver, TEXT_STAR "\nShort\n0-0\n");
    assert_sees(sofa.driver, "Guest\n0\nEasy computer\n0\n");
    assert_lacks(driver_text_of(sofa.driver, "replays"), "Volleyring");
    driver_tap(sofa.driver, 0, "dpright a");
    assert_scene(sofa.driver, "theatre");
    driver_tap(sofa.driver, 0, "b dpright");
    driver_shot(sofa.driver, "replays");
    driver_tap(sofa.driver, 0, "dpright x a");
    assert_int_equal(sofa_replay_count(&sofa), 4);
    driver_tap(sofa.driver, 0, "x");
    driver_choose(sofa.driver, 0, "yes");
    assert_int_equal(sofa_replay_count(&sofa), 3);
    assert_sees(sofa.driver, "No replays");
    sofa_end(&sofa);
}

TEST(a_dropped_replay_opens_and_a_bad_one_says_why_and_the_match_below_waits)
{
    struct sofa sofa = sofa_start(1);
    driver_tap(sofa.driver, 0, "a a");
    driver_drop(sofa.driver, TEST_SOURCE_DIR "/../games/volleyring/samples/rules-1.replay");
    assert_scene(sofa.driver, "viewer");
    driver_drop(sofa.driver, scratch_write(sofa.scratch, "empty.replay", ""));
    assert_sees(sofa.driver, "empty.replay: the file is empty");
    driver_shot(sofa.driver, "bad-replay");
    driver_tap(sofa.driver, 0, "a");
    assert_scene(sofa.driver, "pause");
    sofa_end(&sofa);
}

TEST(the_viewer_exports_the_point_on_screen_and_says_where)
{
    struct sofa sofa = in_the_viewer();
    driver_tap(sofa.driver, 0, "a rightshoulder rightshoulder x");
    driver_await(sofa.driver, "exports");
    assert_sees(sofa.driver, "point");
    struct file_list files;
    struct error error;
    assert_true(file_list(scratch_path(sofa.scratch, "data/exports"), &files, &error));
    assert_int_equal(files.count, 2);
    assert_contains(files.names[0], "2.gif");
    file_list_free(&files);
    sofa_end(&sofa);
}

TEST(highlights_are_the_three_longest_rallies_with_the_best_last)
{
    struct sofa sofa =
        sofa_start_with(1, "[volleyring]\nseat1 = normal\nseat2 = normal\npoints = 5\n");
    driver_key(sofa.driver, "Return S");
    sofa_await_results(&sofa);
    driver_shot(sofa.driver, "results");
    driver_choose(sofa.driver, 0, "highlights");
    driver_run(sofa.driver, 100);
    assert_sees(sofa.driver, "Third best rally");
    driver_shot(sofa.driver, "highlights");
    driver_tap(sofa.driver, 0, "a a");
    struct playback *match = sofa_last_match(&sofa);
    char strikes[32];
    snprintf(strikes, sizeof strikes, ", %d strikes", (int)match->longest_rally);
    assert_sees(sofa.driver, TEXT_STAR " Best rally");
    assert_sees(sofa.driver, strikes);
    sofa_await_scene(&sofa, "results");
    playback_free(match);
    sofa_end(&sofa);
}

TEST(the_list_gives_lengths_plays_a_preview_and_filters_by_player)
{
    struct sofa sofa = sofa_start_with(1, "[volleyring]\nspeed = msx1\n");
    driver_choose(sofa.driver, 0, "volleyring");
    for (int match = 0; match < 2; match++) {
        driver_choose(sofa.driver, 0, "start");
        driver_run(sofa.driver, (4 + match) * SCENE_TICK_RATE + 10);
        sofa_quit_match(&sofa, 0);
        sofa_name_player(&sofa, 0, match == 0 ? "Ann" : "Bo");
    }
    driver_choose(sofa.driver, 0, "back");
    list_every_replay(&sofa);
    assert_sees(sofa.driver, "\n0:04\n");
    assert_sees(sofa.driver, "\n0:05\n");
    driver_run(sofa.driver, 30);
    const uint32_t first = driver_window_hash(sofa.driver, true);
    driver_run(sofa.driver, 60);
    assert_int_not_equal(driver_window_hash(sofa.driver, true), first);
    driver_shot(sofa.driver, "replays-preview");

    driver_tap(sofa.driver, 0, "back");
    assert_lacks(driver_text(sofa.driver), "Bo\n");
    driver_choose(sofa.driver, 0, driver_row(sofa.driver, "players", "Ann"));
    assert_sees(sofa.driver, "Ann\nv\nEasy computer");
    assert_lacks(driver_text(sofa.driver), "Guest");
    driver_tap(sofa.driver, 0, "back");
    driver_choose(sofa.driver, 0, driver_row(sofa.driver, "players", "Everyone"));
    assert_sees(sofa.driver, "Guest");
    sofa_end(&sofa);
}

TEST(a_replay_plays_without_its_pack_and_names_it)
{
    struct sofa sofa = sofa_start_with(1, "[volleyring]\ncharacter2 = lost-pack\n");
    driver_tap(sofa.driver, 0, "a a");
    sofa_quit_match(&sofa, 0);
    driver_choose(sofa.driver, 0, "back");
    list_every_replay(&sofa);
    driver_tap(sofa.driver, 0, "a");
    assert_scene(sofa.driver, "viewer");
    assert_sees(sofa.driver, "The pack 'lost-pack' is not installed");
    sofa_end(&sofa);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_winning_rally_is_shown_again_and_can_be_skipped),
        cmocka_unit_test(the_viewer_plays_at_once_steps_both_ways_and_changes_speed),
        cmocka_unit_test(jumping_and_scrubbing_are_silent_and_record_nothing),
        cmocka_unit_test(taking_over_goes_on_from_the_tick_shown_as_a_new_replay),
        cmocka_unit_test(one_list_has_all_three_games_and_names_and_deletes),
        cmocka_unit_test(a_dropped_replay_opens_and_a_bad_one_says_why_and_the_match_below_waits),
        cmocka_unit_test(the_viewer_exports_the_point_on_screen_and_says_where),
        cmocka_unit_test(highlights_are_the_three_longest_rallies_with_the_best_last),
        cmocka_unit_test(the_list_gives_lengths_plays_a_preview_and_filters_by_player),
        cmocka_unit_test(a_replay_plays_without_its_pack_and_names_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
