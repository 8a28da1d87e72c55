/* The join screen: names, characters, aids, controls and match settings. */
#include "arcade/sofa.h"
#include "core/os/file.h"
#include "core/store/players.h"
#include "support/spell.h"

#include <string.h>

static struct store *store_of(const struct sofa *sofa)
{
    return driver_services(sofa->driver)->store;
}

TEST(two_presses_start_a_singles_match_by_the_usual_rules)
{
    struct sofa sofa = sofa_start(2);
    driver_tap(sofa.driver, 0, "a");
    driver_run(sofa.driver, 60);
    driver_shot(sofa.driver, "join");
    driver_tap(sofa.driver, 0, "a");
    sofa_await_results(&sofa);
    struct playback *match = sofa_last_match(&sofa);
    assert_int_equal(match->recording.setup.seat_count, 2);
    assert_true(sim_has_default_rules(match->sim, &match->recording.setup));
    playback_seek(match, match->recording.ticks);
    const struct sim_outcome outcome = match->sim->outcome(match->state);
    assert_int_equal(outcome.score[outcome.winner - 1], 15);
    playback_free(match);
    sofa_end(&sofa);
}

TEST(a_name_is_entered_by_pad_alone_and_is_remembered)
{
    struct sofa sofa = sofa_start(1);
    driver_tap(sofa.driver, 0, "a x");
    driver_choose(sofa.driver, 0, "seat1-name");
    driver_choose(sofa.driver, 0, "seat1-new");
    driver_tap(sofa.driver, 0, "start");
    assert_sees(sofa.driver, "at least one letter");
    spell_on(sofa.driver, 0, "seat1-", "Annn");
    driver_tap(sofa.driver, 0, "x");
    driver_choose(sofa.driver, 0, "seat1-done");
    assert_shows(sofa.driver, "seat1-name", "Ann");
    driver_shot(sofa.driver, "seat-editor");
    sofa_restart(&sofa, 1);
    driver_tap(sofa.driver, 0, "a");
    assert_sees(sofa.driver, "Ann\nPad 1");
    sofa_end(&sofa);
}

TEST(names_in_any_script_survive_in_the_file_and_in_a_replay)
{
    static const char *const names[] = {"Мария", "山田 太郎", "\"; #[a]=\\", "😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀"};
    struct sofa sofa = sofa_start(1);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        driver_tap(sofa.driver, 0, "a");
        sofa_name_player(&sofa, 0, names[i]);
        driver_choose(sofa.driver, 0, "start");
        sofa_restart(&sofa, 1);
        const struct player_list list = players_list(store_of(&sofa));
        assert_int_equal(list.count, i + 1);
        assert_string_equal(players_name(store_of(&sofa), list.ids[i]).text, names[i]);
        struct playback *match = sofa_last_match(&sofa);
        assert_string_equal(match->recording.labels.names[0], names[i]);
        playback_free(match);
    }
    assert_int_equal(driver_services(sofa.driver)->notice_ticks, 0);
    sofa_end(&sofa);
}

TEST(a_name_that_is_taken_is_refused_and_one_can_be_renamed_and_forgotten)
{
    struct sofa sofa = sofa_start(1);
    driver_tap(sofa.driver, 0, "a");
    sofa_name_player(&sofa, 0, "Ann");
    driver_tap(sofa.driver, 0, "x");
    sofa_open_name_picker(&sofa, 0);
    driver_choose(sofa.driver, 0, "new");
    driver_type(sofa.driver, " ANN \n");
    assert_sees(sofa.driver, "Someone has that name already");
    driver_key(sofa.driver, "Escape");
    driver_select(sofa.driver, 0, driver_row(sofa.driver, "names", "Ann"));
    driver_tap(sofa.driver, 0, "y");
    driver_type(sofa.driver, "ika Longername\n");
    assert_sees(sofa.driver, "Annika Longerna\n");
    driver_tap(sofa.driver, 0, "x");
    driver_choose(sofa.driver, 0, "yes");
    driver_tap(sofa.driver, 0, "b");
    assert_shows(sofa.driver, "seat1-name", "No name");
    assert_int_equal(players_list(store_of(&sofa)).count, 0);
    sofa_end(&sofa);
}

TEST(a_players_character_aid_and_controls_follow_them_to_another_pad)
{
    struct sofa sofa = sofa_start(2);
    driver_tap(sofa.driver, 0, "a");
    sofa_name_player(&sofa, 0, "Ann");
    driver_tap(sofa.driver, 0, "rightshoulder rightshoulder x");
    sofa_choose_in_card(&sofa, 0, "aid");
    sofa_choose_in_card(&sofa, 0, "controls");
    sofa_choose_in_card(&sofa, 0, "jump");
    driver_tap(sofa.driver, 0, "y");

    sofa_restart(&sofa, 2);
    driver_tap(sofa.driver, 0, "a");
    driver_tap(sofa.driver, 1, "x");
    sofa_pick_name(&sofa, 1, "Ann");
    assert_shows(sofa.driver, "seat2-name", "Ann");
    assert_shows(sofa.driver, "seat2-character", "Nipper");
    assert_shows(sofa.driver, "seat2-aid", "Off");
    sofa_choose_in_card(&sofa, 1, "done");
    assert_sees(sofa.driver, "Pip\nPad 1");
    driver_tap(sofa.driver, 0, "a y");
    driver_tap(sofa.driver, 1, "y");
    sofa_quit_match(&sofa, 0);
    assert_int_equal(sofa_buttons_used(&sofa, 0), 0);
    assert_int_equal(sofa_buttons_used(&sofa, 1), SIM_JUMP);
    sofa_end(&sofa);
}

TEST(named_players_keep_their_results_against_each_other)
{
    struct sofa sofa = sofa_start_with(2, "[volleyring]\npoints = 3\nhead_start = 2\n");
    driver_tap(sofa.driver, 0, "a");
    sofa_name_player(&sofa, 0, "Ann");
    sofa_name_player(&sofa, 1, "Bartholomew III");
    driver_choose(sofa.driver, 0, "start");
    sofa_await_results(&sofa);
    assert_sees(sofa.driver, "Ann wins");
    sofa_restart(&sofa, 2);
    driver_tap(sofa.driver, 0, "a");
    assert_sees(sofa.driver, "1 - 0 against Bartholomew III");
    assert_sees(sofa.driver, "0 - 1 against Ann");
    driver_shot(sofa.driver, "join-named");
    driver_tap(sofa.driver, 0, "x");
    sofa_open_name_picker(&sofa, 0);
    assert_sees(sofa.driver, "Bartholomew III\n1 - 0");
    driver_shot(sofa.driver, "name-picker");
    sofa_end(&sofa);
}

static void change(const struct sofa *sofa, const char *id, const char *buttons)
{
    driver_select(sofa->driver, 0, id);
    driver_tap(sofa->driver, 0, buttons);
}

TEST(match_settings_are_remembered_played_stored_and_set_no_record)
{
    struct sofa sofa = sofa_start_with(1, "[pong]\nseat2 = hard\n");
    driver_choose(sofa.driver, 0, "pong");
    driver_shot(sofa.driver, "join-pong");
    driver_choose(sofa.driver, 0, "settings");
    change(&sofa, "points", "dpleft dpleft dpleft dpleft");
    change(&sofa, "sets", "dpright");
    change(&sofa, "head_start", "dpright dpright dpright");
    assert_sees(sofa.driver, "A head start of 3 is too much");
    driver_shot(sofa.driver, "match-settings");

    sofa_restart(&sofa, 1);
    driver_choose(sofa.driver, 0, "pong");
    assert_sees(sofa.driver, "Points: 3, Sets: 3, Head start: 2");
    driver_choose(sofa.driver, 0, "shortcut");
    assert_sees(sofa.driver, "score: 2 - 0");
    sofa_await_results(&sofa);
    assert_sees(sofa.driver, "You lose\nsets: 0 - 2");
    struct playback *match = sofa_last_match(&sofa);
    assert_int_equal(match->point_count, 6);
    playback_free(match);
    assert_null(strstr(scratch_read(sofa.scratch, "data/settings.ini"), "against_computer"));
    assert_int_equal(file_inspect(scratch_path(sofa.scratch, "data/records.ini")).kind,
                     FILE_MISSING);
    sofa_end(&sofa);
}

TEST(pong_offers_a_match_to_seven_against_the_computer)
{
    struct sofa sofa = sofa_start(1);
    driver_choose(sofa.driver, 0, "pong");
    driver_choose(sofa.driver, 0, "shortcut");
    sofa_await_results(&sofa);
    assert_sees(sofa.driver, "You lose\nscore: 0 - 7");
    sofa_end(&sofa);
}

TEST(a_damaged_or_newer_file_of_players_is_never_overwritten)
{
    static const struct {
        const char *text;
        const char *message;
        const char *kept_as;
    } cases[] = {
        {"Ann, Bo and Cy\n", "set aside as players.ini.bad", "data/players.ini.bad"},
        {"[file]\nversion = 2\n", "players.ini is from a newer Ringside", "data/players.ini"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct sofa sofa = sofa_start(0);
        scratch_write(sofa.scratch, "data/players.ini", cases[i].text);
        sofa_restart(&sofa, 1);
        assert_sees(sofa.driver, cases[i].message);
        driver_tap(sofa.driver, 0, "a");
        sofa_name_player(&sofa, 0, "Bo");
        assert_sees(sofa.driver, "Bo\nPad 1");
        assert_string_equal(scratch_read(sofa.scratch, cases[i].kept_as), cases[i].text);
        sofa_end(&sofa);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_presses_start_a_singles_match_by_the_usual_rules),
        cmocka_unit_test(a_name_is_entered_by_pad_alone_and_is_remembered),
        cmocka_unit_test(names_in_any_script_survive_in_the_file_and_in_a_replay),
        cmocka_unit_test(a_name_that_is_taken_is_refused_and_one_can_be_renamed_and_forgotten),
        cmocka_unit_test(a_players_character_aid_and_controls_follow_them_to_another_pad),
        cmocka_unit_test(named_players_keep_their_results_against_each_other),
        cmocka_unit_test(match_settings_are_remembered_played_stored_and_set_no_record),
        cmocka_unit_test(pong_offers_a_match_to_seven_against_the_computer),
        cmocka_unit_test(a_damaged_or_newer_file_of_players_is_never_overwritten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
