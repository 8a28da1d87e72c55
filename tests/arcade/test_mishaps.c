/* What goes wrong in an evening: a battery dies, a name changes, a second copy is running. */
#include "arcade/sofa.h"
#include "core/store/players.h"

static struct store *store_of(const struct sofa *sofa)
{
    return driver_services(sofa->driver)->store;
}

/* Ann, Zoë and Bo, with only the final of Ann against Bo to play. */
static struct sofa start_with_a_tournament(void)
{
    struct sofa sofa = sofa_start(0);
    sofa_restore(&sofa, "players-1.ini", "data/players.ini");
    sofa_restore(&sofa, "tournaments-1.ini", "data/tournaments.ini");
    sofa_restart(&sofa, 2);
    driver_choose(sofa.driver, 0, "volleyring");
    return sofa;
}

TEST(any_pad_works_the_results_once_the_players_pads_are_gone)
{
    struct sofa sofa = sofa_start_with(2, "[volleyring]\npoints = 3\nseat2 = hard\n");
    driver_tap(sofa.driver, 0, "a a");
    sofa_await_results(&sofa);
    driver_tap(sofa.driver, 1, "b");
    assert_scene(sofa.driver, "results");
    driver_unplug(sofa.driver, 0);
    driver_tap(sofa.driver, 1, "b");
    assert_scene(sofa.driver, "title");
    sofa_end(&sofa);
}

TEST(the_first_pad_has_its_card_again_when_it_comes_back)
{
    struct sofa sofa = sofa_start(4);
    driver_choose(sofa.driver, 0, "volleyring");
    sofa_name_player(&sofa, 0, "Ann");
    driver_tap(sofa.driver, 2, "a");
    driver_tap(sofa.driver, 3, "a");
    sofa_name_player(&sofa, 3, "Dee");
    driver_unplug(sofa.driver, 0);
    driver_tap(sofa.driver, 3, "dpdown");
    driver_plug(sofa.driver, 0);
    assert_sees(sofa.driver, "Ann\nPad 1");
    assert_sees(sofa.driver, "Dee\nPad 4");
    sofa_end(&sofa);
}

TEST(a_players_new_controls_are_saved_at_once_and_outlast_their_pad)
{
    struct sofa sofa = sofa_start(1);
    driver_choose(sofa.driver, 0, "volleyring");
    sofa_name_player(&sofa, 0, "Ann");
    driver_tap(sofa.driver, 0, "x");
    sofa_choose_in_card(&sofa, 0, "controls");
    sofa_choose_in_card(&sofa, 0, "jump");
    driver_tap(sofa.driver, 0, "y");
    assert_contains(scratch_read(sofa.scratch, "data/players.ini"), "jump: Y");
    driver_unplug(sofa.driver, 0);
    sofa_restart(&sofa, 1);
    driver_choose(sofa.driver, 0, "volleyring");
    assert_sees(sofa.driver, "Y\nJump");
    sofa_end(&sofa);
}

TEST(practice_that_turns_into_doubles_gives_up_its_second_seat)
{
    struct sofa sofa = sofa_start_with(1, "[volleyring]\nseat1 = pad 1\nseat2 = pad 1\n");
    driver_choose(sofa.driver, 0, "volleyring");
    assert_sees(sofa.driver, "Practice");
    driver_choose(sofa.driver, 0, "doubles");
    assert_lacks(driver_text(sofa.driver), "Practice");
    driver_choose(sofa.driver, 0, "doubles");
    assert_sees(sofa.driver, "Practice");
    sofa_end(&sofa);
}

TEST(a_guest_from_the_second_seat_goes_on_tour_as_their_own_character)
{
    struct sofa sofa = sofa_start_with(2, "[volleyring]\ncharacter2 = dulse\n");
    driver_choose(sofa.driver, 0, "volleyring");
    sofa_choose_more(&sofa, 1, "tour");
    driver_tap(sofa.driver, 1, "a a");
    assert_sees(sofa.driver, "Dulse\nPad 2");
    sofa_end(&sofa);
}

TEST(a_tournament_follows_a_new_name_and_keeps_a_forgotten_one)
{
    struct sofa sofa = start_with_a_tournament();
    struct error error;
    int ann = 1;
    assert_true(players_set_name(store_of(&sofa), &ann, "Hannah", &error));
    players_forget(store_of(&sofa), 2);
    driver_choose(sofa.driver, 0, "tournament");
    assert_lacks(driver_text(sofa.driver), "Ann\n");
    driver_tap(sofa.driver, 0, "a");
    sofa_await_results(&sofa);
    struct playback *final = sofa_last_match(&sofa);
    assert_string_equal(final->recording.labels.names[0], "Hannah");
    assert_string_equal(final->recording.labels.names[1], "Bo");
    playback_free(final);
    sofa_end(&sofa);
}

TEST(a_pad_that_comes_back_to_the_tournament_board_has_its_seat_again)
{
    struct sofa sofa = start_with_a_tournament();
    driver_plug(sofa.driver, 2);
    driver_choose(sofa.driver, 0, "tournament");
    driver_unplug(sofa.driver, 1);
    assert_sees(sofa.driver, "Right, Pad 3");
    driver_tap(sofa.driver, 0, "x");
    driver_plug(sofa.driver, 1);
    assert_sees(sofa.driver, "Left, Pad 2");
    assert_sees(sofa.driver, "Right, Pad 1");
    sofa_end(&sofa);
}

TEST(a_tournament_that_another_copy_began_is_gone_on_with)
{
    struct sofa sofa = sofa_start(2);
    driver_choose(sofa.driver, 0, "volleyring");
    sofa_restore(&sofa, "tournaments-1.ini", "data/tournaments.ini");
    driver_choose(sofa.driver, 0, "tournament");
    assert_sees(sofa.driver, "match 2 of 2");
    sofa_end(&sofa);
}

TEST(a_damaged_file_that_is_put_back_is_set_aside_again)
{
    static const char damaged[] = "Ann, Bo and Cy\n";
    struct sofa sofa = sofa_start(0);
    struct error error;
    int id = PLAYERS_GUEST;
    scratch_write(sofa.scratch, "data/players.ini", damaged);
    sofa_restart(&sofa, 0);
    scratch_write(sofa.scratch, "data/players.ini", damaged);
    assert_true(players_set_name(store_of(&sofa), &id, "Bo", &error));
    assert_string_equal(scratch_read(sofa.scratch, "data/players.ini.bad2"), damaged);
    sofa_end(&sofa);
}

TEST(a_name_that_cannot_be_seen_or_that_a_replay_would_mistake_is_refused)
{
    static const char *const refused[] = {"\u3000", "\u00A0\u200B", "hard", "person"};
    struct sofa sofa = sofa_start(0);
    struct error error;
    int id = PLAYERS_GUEST;
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        assert_false(players_set_name(store_of(&sofa), &id, refused[i], &error));
    }
    assert_true(players_set_name(store_of(&sofa), &id, "Hard", &error));
    sofa_end(&sofa);
}

TEST(a_players_bad_value_is_named_with_its_line)
{
    static const char *const lines[] = {"volleyring_aid = maybe", "controls_pad = leap: Y"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        struct sofa sofa = sofa_start_with(0, "[volleyring]\nplayer1 = 1\n");
        struct buffer text = {0};
        buffer_printf(&text, "[file]\nversion = 1\n[player 1]\nname = Ann\n%s\n", lines[i]);
        scratch_write(sofa.scratch, "data/players.ini", text.data);
        buffer_free(&text);
        sofa_restart(&sofa, 1);
        driver_choose(sofa.driver, 0, "volleyring");
        assert_contains(driver_services(sofa.driver)->notice, "players.ini:5: ");
        assert_contains(driver_services(sofa.driver)->notice, lines[i]);
        sofa_end(&sofa);
    }
}

TEST(a_character_may_be_typed_in_any_letter_case)
{
    struct sofa sofa = sofa_start_with(1, "[volleyring]\ncharacter1 = NIPPER\n");
    driver_choose(sofa.driver, 0, "volleyring");
    assert_sees(sofa.driver, "Nipper\nPad 1");
    sofa_end(&sofa);
}

TEST(a_tournament_goes_on_when_it_cannot_be_saved)
{
    static const char newer[] = "[file]\nversion = 3\n";
    struct sofa sofa = sofa_start_with(0, "[pong]\npoints = 3\n");
    sofa_restore(&sofa, "players-1.ini", "data/players.ini");
    scratch_write(sofa.scratch, "data/tournaments.ini", newer);
    sofa_restart(&sofa, 0);
    static const char *const rows[] = {"pong",    "tournament", "player1",
                                       "player2", "player3",    "begin"};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        driver_choose(sofa.driver, DRIVER_KEYS, rows[i]);
    }
    driver_key(sofa.driver, "Return");
    sofa_await_results(&sofa);
    driver_choose(sofa.driver, DRIVER_KEYS, "continue");
    assert_sees(sofa.driver, "match 2 of 2");
    assert_string_equal(scratch_read(sofa.scratch, "data/tournaments.ini"), newer);
    sofa_end(&sofa);
}

TEST(doubles_under_the_relaxed_rules_is_refused_and_training_can_be_quit)
{
    struct sofa sofa = sofa_start_with(2, "[volleyring]\nrules = relaxed\n");
    driver_choose(sofa.driver, 0, "volleyring");
    driver_choose(sofa.driver, 0, "doubles");
    driver_choose(sofa.driver, 0, "start");
    assert_sees(sofa.driver, "doubles needs the Standard rules");
    sofa_choose_more(&sofa, 1, "training");
    driver_run(sofa.driver, 5 * SCENE_TICK_RATE);
    sofa_quit_match(&sofa, 1);
    assert_scene(sofa.driver, "more");
    assert_int_equal(sofa_replay_count(&sofa), 0);
    sofa_end(&sofa);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_pad_works_the_results_once_the_players_pads_are_gone),
        cmocka_unit_test(the_first_pad_has_its_card_again_when_it_comes_back),
        cmocka_unit_test(a_players_new_controls_are_saved_at_once_and_outlast_their_pad),
        cmocka_unit_test(practice_that_turns_into_doubles_gives_up_its_second_seat),
        cmocka_unit_test(a_guest_from_the_second_seat_goes_on_tour_as_their_own_character),
        cmocka_unit_test(a_tournament_follows_a_new_name_and_keeps_a_forgotten_one),
        cmocka_unit_test(a_pad_that_comes_back_to_the_tournament_board_has_its_seat_again),
        cmocka_unit_test(a_tournament_that_another_copy_began_is_gone_on_with),
        cmocka_unit_test(a_damaged_file_that_is_put_back_is_set_aside_again),
        cmocka_unit_test(a_name_that_cannot_be_seen_or_that_a_replay_would_mistake_is_refused),
        cmocka_unit_test(a_players_bad_value_is_named_with_its_line),
        cmocka_unit_test(a_character_may_be_typed_in_any_letter_case),
        cmocka_unit_test(a_tournament_goes_on_when_it_cannot_be_saved),
        cmocka_unit_test(doubles_under_the_relaxed_rules_is_refused_and_training_can_be_quit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
