/* The list of replays as people work it, and naming a replay from its results. */
#include "arcade/replays/sample.h"
#include "arcade/sofa.h"
#include "core/os/file.h"
#include "core/text/text.h"
#include "support/spell.h"

#include <stdio.h>

enum { FINISHED = 12, LEFT_EARLY = 3 };

static void see(const struct sofa *sofa, const char *text)
{
    driver_run(sofa->driver, SCENE_TICK_RATE);
    assert_sees(sofa->driver, text);
}

static struct sofa at_a_full_list(void)
{
    static const char *const names[] = {"Ann", "Bo", "Cy", NULL, "Bartholomew III", "Zoë"};
    static const char *const titles[FINISHED] = {[10] = "The comeback, 15:14!", [7] = "kept"};
    struct sofa sofa = sofa_start(1);
    for (int i = 0; i < FINISHED + LEFT_EARLY; i++) {
        const bool finished = i < FINISHED;
        const struct sample_match match = {i % 3 == 0 ? "pong" : "volleyring",
                                           {names[i % 3], names[3 + i / 2 % 3]},
                                           finished ? SAMPLE_TO_THE_END : 70,
                                           .seed = (uint64_t)i};
        sample_add(sofa.scratch, match, 9 * i, finished && titles[i] != NULL ? titles[i] : "");
    }
    driver_choose(sofa.driver, 0, "replays");
    return sofa;
}

static void command(const struct sofa *sofa, const char *id)
{
    driver_tap(sofa->driver, 0, "start");
    driver_choose(sofa->driver, 0, id);
}

TEST(fifty_five_restarts_push_out_nothing_and_are_listed_on_request)
{
    struct sofa sofa = sofa_start(1);
    driver_choose(sofa.driver, 0, "replays");
    see(&sofa, "No replays yet");
    driver_tap(sofa.driver, 0, "b");
    const char *path = sample_add(sofa.scratch, (struct sample_match){.game = "pong"}, 0, "");
    driver_choose(sofa.driver, DRIVER_KEYS, "pong");
    driver_key(sofa.driver, "S");
    for (int press = 0; press < 55; press++) {
        driver_key(sofa.driver, "R");
    }
    sofa_restart(&sofa, 1);
    assert_int_equal(file_inspect(path).kind, FILE_REGULAR);
    driver_choose(sofa.driver, 0, "replays");
    assert_sees(sofa.driver, "\n1 replay\n");
    assert_sees(sofa.driver, "Hiding 56 matches that were quit before a point");
    command(&sofa, "scoreless");
    assert_sees(sofa.driver, "\n57 replays\n");
    command(&sofa, "select-scoreless");
    driver_tap(sofa.driver, 0, "x");
    assert_sees(sofa.driver, "Delete 56 replays");
    driver_choose(sofa.driver, 0, "yes");
    driver_await_scene(sofa.driver, "replays");
    assert_int_equal(sofa_replay_count(&sofa), 1);
    assert_sees(sofa.driver, "\n1 replay\n");
    sofa_end(&sofa);
}

TEST(many_are_deleted_after_a_question_that_counts_them_and_keeps_them_by_default)
{
    struct sofa sofa = at_a_full_list();
    see(&sofa, TEXT_STAR "\nkept");
    driver_tap(sofa.driver, 0, "start");
    see(&sofa, "Select several");
    static const char *const steps[] = {"select",    "replays-0", "replays-1",
                                        "replays-3", "replays-3", "replays-5"};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        driver_choose(sofa.driver, 0, steps[i]);
    }
    see(&sofa, "3 of 12 selected");
    driver_tap(sofa.driver, 0, "x");
    see(&sofa, "Delete 3 replays?\n1 of them has a name");
    driver_tap(sofa.driver, 0, "a x b");
    assert_int_equal(sofa_replay_count(&sofa), FINISHED + LEFT_EARLY);
    assert_sees(sofa.driver, "3 of 12 selected");

    driver_tap(sofa.driver, 0, "dpright back");
    driver_choose(sofa.driver, 0, driver_row(sofa.driver, "players", "Bo"));
    driver_tap(sofa.driver, 0, "b");
    see(&sofa, "\n4 replays\n");
    command(&sofa, "select");
    driver_tap(sofa.driver, 0, "y x");
    assert_sees(sofa.driver, "Delete 4 replays");
    driver_choose(sofa.driver, 0, "yes");
    driver_await_scene(sofa.driver, "replays");
    assert_int_equal(sofa_replay_count(&sofa), FINISHED + LEFT_EARLY - 4);
    assert_sees(sofa.driver, "No replays to show here");
    sofa_end(&sofa);
}

TEST(keeping_one_leaves_it_unselected_for_the_next_question)
{
    struct sofa sofa = at_a_full_list();
    driver_tap(sofa.driver, 0, "x a dpdown x");
    see(&sofa, "Delete this replay?\n" TEXT_STAR "\nThe comeback");
    driver_choose(sofa.driver, 0, "yes");
    driver_await_scene(sofa.driver, "replays");
    assert_int_equal(sofa_replay_count(&sofa), FINISHED + LEFT_EARLY - 1);
    sofa_end(&sofa);
}

TEST(a_replay_that_another_copy_names_meanwhile_still_plays_and_is_not_deleted)
{
    struct sofa sofa = sofa_start(1);
    struct replay replay = sample_play((struct sample_match){.game = "pong"});
    struct error error;
    const char *path = sample_put(sofa.scratch, &replay, 0, "");
    driver_choose(sofa.driver, 0, "replays");
    driver_tap(sofa.driver, 0, "x");
    assert_true(file_remove(path, &error));
    path = sample_put(sofa.scratch, &replay, 0, "Theirs");
    driver_choose(sofa.driver, 0, "yes");
    assert_sees(sofa.driver, "Deleted 0 of 1");
    assert_sees(sofa.driver, TEXT_STAR "\nTheirs");

    assert_true(file_remove(path, &error));
    path = sample_put(sofa.scratch, &replay, 0, "Again");
    driver_tap(sofa.driver, 0, "a");
    assert_scene(sofa.driver, "viewer");
    driver_tap(sofa.driver, 0, "b y");
    assert_true(file_remove(path, &error));
    driver_type(sofa.driver, "!\n");
    assert_sees(sofa.driver, "The replay was deleted");
    driver_tap(sofa.driver, 0, "b");
    assert_sees(sofa.driver, "No replays yet");
    replay_free(&replay);
    sofa_end(&sofa);
}

TEST(a_name_given_at_the_results_is_in_the_list_and_can_be_changed_there)
{
    struct sofa sofa = sofa_start_with(1, "[volleyring]\npoints = 3\nseat2 = hard\n");
    driver_tap(sofa.driver, 0, "a a");
    sofa_await_results(&sofa);
    driver_choose(sofa.driver, 0, "name");
    driver_type(sofa.driver, "0:3? a/b");
    see(&sofa, "Name this replay");
    driver_key(sofa.driver, "Return");
    see(&sofa, "Rename the replay");
    sofa_restart(&sofa, 1);
    driver_choose(sofa.driver, 0, "replays");
    driver_tap(sofa.driver, 0, "y x x x x x start");
    assert_sees(sofa.driver, TEXT_STAR "\n0:3\n");
    assert_int_equal(sofa_replay_count(&sofa), 1);
    sofa_end(&sofa);
}

static int downloads;

static bool download(const char *path)
{
    downloads += file_inspect(path).kind == FILE_REGULAR;
    return true;
}

TEST(a_browser_downloads_a_replay_from_the_results_and_from_the_list)
{
    static const struct desktop_sharing sharing = {.download = download};
    struct sofa sofa = sofa_start_with(1, "[volleyring]\npoints = 3\nseat2 = hard\n");
    struct desktop browser = *driver_services(sofa.driver)->desktop;
    browser.sharing = &sharing;
    driver_services(sofa.driver)->desktop = &browser;
    driver_tap(sofa.driver, 0, "a a");
    sofa_await_results(&sofa);
    driver_choose(sofa.driver, 0, "download");
    see(&sofa, "in your downloads");
    driver_tap(sofa.driver, 0, "b b");
    driver_choose(sofa.driver, 0, "replays");
    command(&sofa, "download");
    assert_int_equal(downloads, 2);
    sofa_end(&sofa);
}

TEST(any_of_many_players_can_be_chosen)
{
    struct sofa sofa = sofa_start(1);
    struct replay replay = sample_play((struct sample_match){.game = "pong"});
    for (int i = 0; i < 40; i++) {
        snprintf(replay.summary.players[0], sizeof replay.summary.players[0], "P%d", i);
        sample_put(sofa.scratch, &replay, i, "");
    }
    replay_free(&replay);
    driver_choose(sofa.driver, 0, "replays");
    driver_tap(sofa.driver, 0, "rightshoulder");
    assert_lacks(driver_focused_text(sofa.driver), "P39");
    driver_tap(sofa.driver, 0, "leftshoulder");
    assert_contains(driver_focused_text(sofa.driver), "P39");
    driver_tap(sofa.driver, 0, "back");
    driver_choose(sofa.driver, 0, driver_row(sofa.driver, "players", "P0"));
    assert_sees(sofa.driver, "\n1 replay\n");
    assert_sees(sofa.driver, "Played by P0");
    sofa_end(&sofa);
}

/* Finds a player's replay of one game, names it, watches it, and deletes the others. */
static void keep_only_one(const struct sofa *sofa, int pad)
{
    static const char *const names[] = {"Łukasz", "山田", "Νίκος", "山田"};
    struct driver *driver = sofa->driver;
    for (int i = 0; i < (int)COUNT_OF(names); i++) {
        sample_add(sofa->scratch,
                   (struct sample_match){
                       i < 2 ? "pong" : "volleyring", {names[i], "민준"}, .seed = (uint64_t)i},
                   i, "");
    }
    driver_choose(driver, pad, "replays");
    driver_choose(driver, pad, "player");
    driver_choose(driver, pad, driver_row(driver, "players", "山田"));
    assert_sees(driver, "\n2 replays\n");
    driver_step(driver, pad, "game", 2);
    assert_sees(driver, "\n1 replay\n");
    driver_choose(driver, pad, "name");
    spell(driver, pad, "Олена");
    driver_choose(driver, pad, "done");
    driver_choose(driver, pad, "replays-0");
    assert_scene(driver, "viewer");
    driver_choose(driver, pad, "back");

    driver_step(driver, pad, "game", -2);
    driver_choose(driver, pad, "player");
    driver_choose(driver, pad, "players-0");
    if (pad != DRIVER_FINGER) {
        driver_choose(driver, pad, "more");
    }
    driver_choose(driver, pad, "select");
    driver_choose(driver, pad, "all");
    driver_choose(driver, pad, driver_row(driver, "replays", "Олена"));
    driver_choose(driver, pad, "delete");
    driver_choose(driver, pad, "yes");
    driver_await_scene(driver, "replays");
    assert_int_equal(sofa_replay_count(sofa), 1);
    assert_contains(driver_text_of(driver, "replays-0"), "Олена");
}

TEST(replays_are_found_named_watched_and_deleted_by_touch_alone_at_390x844)
{
    struct sofa sofa = sofa_start(0);
    driver_use_touch(sofa.driver, 390, 844);
    keep_only_one(&sofa, DRIVER_FINGER);
    sofa_end(&sofa);
}

TEST(replays_are_found_named_watched_and_deleted_by_pad_alone_at_1920x1080)
{
    struct sofa sofa = sofa_start(1);
    driver_resize(sofa.driver, 1920, 1080);
    keep_only_one(&sofa, 0);
    sofa_end(&sofa);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fifty_five_restarts_push_out_nothing_and_are_listed_on_request),
        cmocka_unit_test(
            many_are_deleted_after_a_question_that_counts_them_and_keeps_them_by_default),
        cmocka_unit_test(keeping_one_leaves_it_unselected_for_the_next_question),
        cmocka_unit_test(a_replay_that_another_copy_names_meanwhile_still_plays_and_is_not_deleted),
        cmocka_unit_test(a_name_given_at_the_results_is_in_the_list_and_can_be_changed_there),
        cmocka_unit_test(a_browser_downloads_a_replay_from_the_results_and_from_the_list),
        cmocka_unit_test(any_of_many_players_can_be_chosen),
        cmocka_unit_test(replays_are_found_named_watched_and_deleted_by_touch_alone_at_390x844),
        cmocka_unit_test(replays_are_found_named_watched_and_deleted_by_pad_alone_at_1920x1080),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
