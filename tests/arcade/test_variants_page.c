/* Choosing variants, and being told of them. */
#include "arcade/kickoff.h"
#include "core/os/file.h"
#include "core/shell/variants/page.h"
#include "core/sim/variants.h"
#include "games/registry.h"

static const struct seats alone = {{KICKOFF_PAD(0), SEAT_HARD}, 2};

static void open_page(const struct sofa *sofa, const char *game)
{
    kickoff_open(sofa, variants_page_new(driver_services(sofa->driver),
                                         game_find(&registry_games, game), NULL));
}

static struct variants_text chosen(const struct sofa *sofa)
{
    const struct match_plan plan = kickoff_plan(sofa, "volleyring", alone, NULL);
    return variants_write(plan.game->action->sim, &plan.setup);
}

static struct variants_text last_played(const struct sofa *sofa)
{
    struct playback *playback = sofa_last_match(sofa);
    const struct variants_text played = variants_write(playback->sim, &playback->recording.setup);
    playback_free(playback);
    return played;
}

TEST(switches_presets_and_the_court_s_suggestion_are_saved)
{
    struct sofa sofa = sofa_start(1);
    open_page(&sofa, "volleyring");
    driver_choose(sofa.driver, 0, "net=low");
    driver_choose(sofa.driver, 0, "rings=2");
    driver_choose(sofa.driver, 0, "net=high");
    sofa_restart(&sofa, 1);
    assert_string_equal(chosen(&sofa).text, "rings=2 net=high");
    open_page(&sofa, "volleyring");
    driver_choose(sofa.driver, 0, "rings=2");
    assert_string_equal(chosen(&sofa).text, "net=high");
    driver_choose(sofa.driver, 0, "suggested");
    assert_string_equal(chosen(&sofa).text, "wind=on");
    driver_step(sofa.driver, 0, "court", 2);
    driver_choose(sofa.driver, 0, "suggested");
    assert_string_equal(chosen(&sofa).text, "floor=ice");
    driver_choose(sofa.driver, 0, "moon");
    assert_string_equal(chosen(&sofa).text, "gravity=low net=high");
    driver_choose(sofa.driver, 0, "none");
    assert_string_equal(chosen(&sofa).text, "");
    sofa_end(&sofa);
}

TEST(a_preset_of_one_s_own_outlasts_a_restart_until_it_is_deleted)
{
    struct sofa sofa = sofa_start_with(1, "[volleyring]\npreset1_name = Old\npreset1 = fog=on\n");
    driver_use_touch(sofa.driver, 390, 844);
    open_page(&sofa, "volleyring");
    driver_choose(sofa.driver, DRIVER_FINGER, "touches=1");
    driver_choose(sofa.driver, DRIVER_FINGER, "wind=on");
    driver_choose(sofa.driver, DRIVER_FINGER, "save");
    driver_type(sofa.driver, "Ours; #1\n");
    driver_choose(sofa.driver, DRIVER_FINGER, "none");
    sofa_restart(&sofa, 1);
    open_page(&sofa, "volleyring");
    assert_shows(sofa.driver, "own2", "Ours; #1");
    driver_choose(sofa.driver, 0, "own2");
    assert_string_equal(chosen(&sofa).text, "wind=on touches=1");
    driver_choose(sofa.driver, 0, "delete");
    driver_choose(sofa.driver, 0, "yes");
    assert_false(driver_has(sofa.driver, "own2"));
    assert_contains(scratch_read(sofa.scratch, "data/settings.ini"), "preset1 = fog=on");
    sofa_end(&sofa);
}

TEST(the_relaxed_rules_refuse_variants_and_say_so)
{
    struct sofa sofa = sofa_start_with(1, "[volleyring]\nrules = relaxed\nsurprise = on\n");
    open_page(&sofa, "volleyring");
    driver_choose(sofa.driver, 0, "wind=on");
    assert_contains(driver_services(sofa.driver)->notice, "tandard");
    driver_choose(sofa.driver, 0, "surprise");
    assert_string_equal(chosen(&sofa).text, "");
    assert_false(kickoff_plan(&sofa, "volleyring", alone, NULL).surprise);
    sofa_end(&sofa);
}

TEST(a_match_waits_while_its_variants_are_announced_and_sets_no_record)
{
    struct sofa sofa = sofa_start_with(1, "[pong]\nbricks = on\n");
    kickoff(&sofa, "pong", alone, NULL);
    driver_tap(sofa.driver, 0, "a");
    driver_run(sofa.driver, SCENE_TICK_RATE);
    assert_sees(sofa.driver, "Bricks");
    sofa_quit_match(&sofa, 0);
    assert_int_equal(sofa_replay_count(&sofa), 0);

    kickoff(&sofa, "pong", alone, NULL);
    driver_run(sofa.driver, SCENE_TICK_RATE);
    driver_tap(sofa.driver, 0, "a dpleft");
    assert_false(driver_has(sofa.driver, "go"));
    sofa_await_results(&sofa);
    assert_string_equal(last_played(&sofa).text, "bricks=on");
    assert_int_equal(file_inspect(scratch_path(sofa.scratch, "data/records.ini")).kind,
                     FILE_MISSING);
    driver_choose(sofa.driver, 0, "watch");
    assert_sees(sofa.driver, "Bricks");
    sofa_end(&sofa);
}

TEST(surprise_me_draws_new_ones_for_every_match)
{
    struct sofa sofa = sofa_start(1);
    struct variants_text before = {""};
    open_page(&sofa, "pong");
    driver_choose(sofa.driver, 0, "surprise");
    kickoff(&sofa, "pong", alone, NULL);
    for (int match = 0; match < 8; match++) {
        sofa_await_results(&sofa);
        const struct variants_text played = last_played(&sofa);
        assert_string_not_equal(played.text, "");
        assert_string_not_equal(played.text, before.text);
        before = played;
        driver_choose(sofa.driver, 0, "rematch");
    }
    sofa_end(&sofa);
}

TEST(the_announcement_waits_for_each_seat_and_nobody_jumps_by_it)
{
    struct sofa sofa = sofa_start_with(3, "[volleyring]\nwind = on\nfloor = ice\n");
    const struct seats seats = {{KICKOFF_PAD(0), KICKOFF_PAD(1), KICKOFF_KEYS, SEAT_EASY}, 4};
    kickoff(&sofa, "volleyring", seats, NULL);
    driver_run(sofa.driver, SCENE_TICK_RATE);
    driver_tap(sofa.driver, 2, "a");
    driver_tap(sofa.driver, 0, "a a");
    assert_shows(sofa.driver, "go", "1 of 3");
    driver_key(sofa.driver, "Return");
    assert_shows(sofa.driver, "go", "2 of 3");
    driver_hold(sofa.driver, 1, "a", true);
    driver_run(sofa.driver, 10);
    assert_false(driver_has(sofa.driver, "go"));
    driver_hold(sofa.driver, 1, "a", false);
    sofa_quit_match(&sofa, 0);
    assert_int_equal(sofa_buttons_used(&sofa, 1), 0);

    kickoff(&sofa, "volleyring", seats, NULL);
    driver_hold(sofa.driver, 1, "a", true);
    driver_run(sofa.driver, 6 * SCENE_TICK_RATE);
    assert_false(driver_has(sofa.driver, "go"));
    driver_hold(sofa.driver, 1, "a", false);
    sofa_quit_match(&sofa, 0);
    assert_int_equal(sofa_buttons_used(&sofa, 1), 0);
    sofa_end(&sofa);
}

TEST(a_take_over_keeps_its_replay_s_variants_whatever_is_chosen_now)
{
    struct sofa sofa = sofa_start_with(1, "[volleyring]\npoints = 3\nrings = 2\n");
    kickoff(&sofa, "volleyring", alone, NULL);
    sofa_await_results(&sofa);
    open_page(&sofa, "volleyring");
    driver_choose(sofa.driver, 0, "surprise");
    driver_tap(sofa.driver, 0, "b");
    driver_run(sofa.driver, SCENE_TICK_RATE);
    driver_choose(sofa.driver, 0, "watch");
    driver_tap(sofa.driver, 0, "a rightshoulder y a");
    assert_scene(sofa.driver, "play");
    assert_sees(sofa.driver, "Two rings");
    sofa_await_results(&sofa);
    assert_int_equal(sofa_replay_count(&sofa), 2);
    assert_string_equal(last_played(&sofa).text, "rings=2");
    sofa_end(&sofa);
}

TEST(the_usual_game_has_no_four_walls)
{
    struct sofa sofa = sofa_start(1);
    bool four_seats = true;
    kickoff_open(&sofa, variants_page_new(driver_services(sofa.driver),
                                          game_find(&registry_games, "pong"), &four_seats));
    assert_lacks(driver_text_of(sofa.driver, "none"), TEXT_STAR);
    driver_choose(sofa.driver, 0, "none");
    assert_false(four_seats);
    assert_shows(sofa.driver, "none", TEXT_STAR);
    sofa_end(&sofa);
}

TEST(the_mouse_or_a_finger_alone_answers_the_announcement)
{
    struct sofa sofa = sofa_start_with(1, "[pong]\nbricks = on\nballs = 2\n");
    for (int by = DRIVER_MOUSE; by >= DRIVER_FINGER; by--) {
        const enum seat seat = by == DRIVER_MOUSE ? KICKOFF_PAD(0) : KICKOFF_KEYS;
        kickoff(&sofa, "pong", (struct seats){{seat, SEAT_HARD}, 2}, NULL);
        driver_run(sofa.driver, SCENE_TICK_RATE);
        driver_choose(sofa.driver, by, "go");
        assert_false(driver_has(sofa.driver, "go"));
        driver_use_touch(sofa.driver, 390, 844);
    }
    sofa_end(&sofa);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(switches_presets_and_the_court_s_suggestion_are_saved),
        cmocka_unit_test(a_preset_of_one_s_own_outlasts_a_restart_until_it_is_deleted),
        cmocka_unit_test(the_relaxed_rules_refuse_variants_and_say_so),
        cmocka_unit_test(a_match_waits_while_its_variants_are_announced_and_sets_no_record),
        cmocka_unit_test(surprise_me_draws_new_ones_for_every_match),
        cmocka_unit_test(the_announcement_waits_for_each_seat_and_nobody_jumps_by_it),
        cmocka_unit_test(a_take_over_keeps_its_replay_s_variants_whatever_is_chosen_now),
        cmocka_unit_test(the_usual_game_has_no_four_walls),
        cmocka_unit_test(the_mouse_or_a_finger_alone_answers_the_announcement),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
