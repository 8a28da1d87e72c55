/* The title's cards, tournaments and Options: by several people at once, by touch alone, and by pad
 * alone. */
#include "arcade/sofa.h"
#include "core/store/players.h"
#include "core/text/language.h"
#include "support/spell.h"

#include <stdio.h>

#define SHORT_MATCHES "[volleyring]\npoints = 3\n"

/* A board of keys has the letters of the first four. */
static const char *const names[] = {"Łukasz", "Şule", "Олена", "Νίκος", "山田", "민준"};
enum { SPELLABLE = 4 };

static struct store *store_of(const struct sofa *sofa)
{
    return driver_services(sofa->driver)->store;
}

static void assert_last_match_had(const struct sofa *sofa, int seats)
{
    struct playback *match = sofa_last_match(sofa);
    assert_int_equal(match->recording.setup.seat_count, seats);
    for (int seat = 0; seat < seats; seat++) {
        assert_int_equal(match->recording.players[seat], SIM_PERSON);
        assert_string_equal(match->recording.labels.names[seat], names[seat]);
    }
    playback_free(match);
}

static struct sofa seat_four(void)
{
    struct sofa sofa = sofa_start_with(4, SHORT_MATCHES);
    driver_resize(sofa.driver, 1920, 1080);
    driver_choose(sofa.driver, 0, "volleyring");
    for (int pad = 1; pad < SIM_MAX_SEATS; pad++) {
        driver_tap(sofa.driver, pad, "a");
    }
    return sofa;
}

TEST(four_spell_their_names_at_once_by_pad_alone_at_1920x1080)
{
    struct sofa sofa = seat_four();
    sofa_all_press(&sofa, SIM_MAX_SEATS, "y a");
    for (int pad = SIM_MAX_SEATS - 1; pad >= 0; pad--) {
        char prefix[16];
        snprintf(prefix, sizeof prefix, "seat%d-", pad + 1);
        spell_on(sofa.driver, pad, prefix, names[pad]);
        spell_on(sofa.driver, pad, prefix, "x");
    }
    sofa_all_press(&sofa, SIM_MAX_SEATS, "x");
    assert_scene(sofa.driver, "title");
    sofa_all_press(&sofa, SIM_MAX_SEATS, "start");
    assert_int_equal(players_list(store_of(&sofa)).count, SIM_MAX_SEATS);
    sofa_all_ready(&sofa, SIM_MAX_SEATS);
    sofa_await_results(&sofa);
    assert_last_match_had(&sofa, SIM_MAX_SEATS);
    sofa_end(&sofa);
}

TEST(a_card_that_waits_for_a_button_holds_nobody_else_up)
{
    struct sofa sofa = seat_four();
    sofa_all_press(&sofa, SIM_MAX_SEATS, "x");
    driver_choose(sofa.driver, 0, "seat1-controls");
    driver_choose(sofa.driver, 0, "seat1-jump");
    driver_step(sofa.driver, 1, "seat2-character", 1);
    driver_choose(sofa.driver, 2, "seat3-aid");
    driver_tap(sofa.driver, 3, "b b");
    assert_shows(sofa.driver, "seat1-jump", "Press a button");
    driver_tap(sofa.driver, 0, "x");
    assert_shows(sofa.driver, "seat1-jump", "Jump\nX\n");
    assert_shows(sofa.driver, "seat2-character", "Nipper");
    assert_shows(sofa.driver, "seat3-aid", "Off");
    assert_false(driver_has(sofa.driver, "seat4-done"));
    sofa_end(&sofa);
}

TEST(a_card_closes_when_its_pad_goes_and_a_pad_in_a_card_does_not_join_by_choosing)
{
    struct sofa sofa = sofa_start(2);
    driver_choose(sofa.driver, 0, "volleyring");
    driver_choose(sofa.driver, 1, "card");
    driver_choose(sofa.driver, 1, "seat2-holder");
    driver_choose(sofa.driver, 1, "seat2-holder");
    assert_shows(sofa.driver, "seat2-holder", "Normal computer");
    driver_unplug(sofa.driver, 1);
    assert_false(driver_has(sofa.driver, "seat2-holder"));
    sofa_end(&sofa);
}

TEST(the_keyboard_in_its_card_leaves_a_pad_the_first_seat)
{
    struct sofa sofa = sofa_start_with(1, "[volleyring]\nseat2 = cursor keys\n");
    driver_choose(sofa.driver, 0, "volleyring");
    driver_choose(sofa.driver, 0, "card");
    driver_choose(sofa.driver, DRIVER_KEYS, "card");
    driver_step(sofa.driver, DRIVER_KEYS, "seat2-character", 1);
    assert_shows(sofa.driver, "seat1-holder", "Pad 1");
    assert_shows(sofa.driver, "seat2-holder", "Cursor keys");
    assert_string_equal(driver_focused(sofa.driver, 0), "seat1-holder");
    sofa_end(&sofa);
}

TEST(left_and_right_reach_the_cards_and_back_returns_to_start)
{
    struct sofa sofa = sofa_start(0);
    driver_key(sofa.driver, "Return Left");
    assert_string_equal(driver_focused(sofa.driver, DRIVER_KEYS), "seat1");
    driver_key(sofa.driver, "Escape Right");
    assert_string_equal(driver_focused(sofa.driver, DRIVER_KEYS), "seat2");
    driver_key(sofa.driver, "Return Escape Return");
    assert_scene(sofa.driver, "play");
    sofa_end(&sofa);
}

TEST(a_profile_adds_up_the_results_and_lists_the_most_played_first)
{
    struct sofa sofa = sofa_start_with_players(
        1, "[pong]\nplayer1 = 1\n",
        "[player 1]\nname = Ann\n[player 2]\nname = Bo\n[player 3]\nname = Cy\n"
        "[player 4]\nname = Di\n");
    players_add_win(store_of(&sofa), "pong", 1, 2);
    players_add_win(store_of(&sofa), "pong", 1, 4);
    players_add_win(store_of(&sofa), "pong", 4, 1);
    players_add_win(store_of(&sofa), "volleyring", 1, 3);
    driver_choose(sofa.driver, 0, "pong");
    driver_choose(sofa.driver, 0, "card");
    sofa_open_name_picker(&sofa, 0);
    assert_string_equal(driver_text_of(sofa.driver, "results"),
                        "Ann\nPong: won 2, lost 1\nDi\n1 - 1\nBo\n1 - 0\n");
    sofa_end(&sofa);
}

static struct sofa start_phone(void)
{
    struct sofa sofa = sofa_start_with(0, SHORT_MATCHES);
    driver_use_touch(sofa.driver, 390, 844);
    return sofa;
}

static void tap(const struct sofa *sofa, const char *id)
{
    driver_choose(sofa->driver, DRIVER_FINGER, id);
}

/* What the board of keys lacks comes from the phone's own keyboard. */
static void enter_name(const struct sofa *sofa, int by, size_t index)
{
    if (index < SPELLABLE) {
        spell(sofa->driver, by, names[index]);
    } else {
        driver_type(sofa->driver, names[index]);
    }
    driver_choose(sofa->driver, by, "done");
}

TEST(two_take_seats_and_names_by_touch_alone_at_390x844)
{
    struct sofa sofa = start_phone();
    tap(&sofa, "volleyring");
    assert_shows(sofa.driver, "seat1", "Touch\n");
    tap(&sofa, "seat1");
    tap(&sofa, "seat1-name");
    tap(&sofa, "seat1-new");
    enter_name(&sofa, DRIVER_FINGER, 0);
    assert_false(driver_has(sofa.driver, "seat1-controls"));
    tap(&sofa, "seat1-done");
    tap(&sofa, "seat2");
    tap(&sofa, "seat2-join");
    tap(&sofa, "seat2-name");
    tap(&sofa, "seat2-new");
    enter_name(&sofa, DRIVER_FINGER, 1);
    tap(&sofa, "seat2-done");
    assert_shows(sofa.driver, "seat2", "Touch 2\n");
    assert_lacks(driver_text(sofa.driver), "keys");
    tap(&sofa, "start");
    tap(&sofa, "jump-2");
    sofa_await_results(&sofa);
    assert_last_match_had(&sofa, SIM_TEAMS);
    assert_int_equal(sofa_buttons_used(&sofa, 0), 0);
    assert_int_equal(sofa_buttons_used(&sofa, 1), SIM_JUMP);

    tap(&sofa, "quit");
    tap(&sofa, "doubles");
    tap(&sofa, "seat3");
    assert_sees(sofa.driver, "needs a pad");
    for (int step = 0; step < SEAT_COUNT; step++) {
        driver_step(sofa.driver, DRIVER_FINGER, "seat3-holder", 1);
        assert_shows(sofa.driver, "seat3-holder", "computer");
    }
    sofa_end(&sofa);
}

/* From a title screen, and back to it. */
static void run_knockout(const struct sofa *sofa, int by, size_t entrants)
{
    struct driver *driver = sofa->driver;
    driver_choose(driver, by, "begin");
    for (size_t match = 0; match < entrants; match++) {
        assert_scene(driver, "board");
        driver_choose(driver, by, "play");
        sofa_await_results(sofa);
        driver_choose(driver, by, "continue");
    }
    driver_run(driver, SCENE_TICK_RATE);
    for (size_t i = 0; i < entrants; i++) {
        assert_sees(driver, names[i]);
    }
    assert_sees(driver, " wins!");
    driver_choose(driver, by, "done");
    assert_scene(driver, "title");
    assert_int_equal(sofa_replay_count(sofa), entrants);
}

TEST(six_play_a_tournament_by_touch_alone_at_390x844)
{
    struct sofa sofa = start_phone();
    tap(&sofa, "volleyring");
    tap(&sofa, "tournament");
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        tap(&sofa, "new");
        enter_name(&sofa, DRIVER_FINGER, i);
    }
    run_knockout(&sofa, DRIVER_FINGER, COUNT_OF(names));
    sofa_end(&sofa);
}

TEST(six_play_a_tournament_by_pad_alone_at_1920x1080)
{
    struct sofa sofa = sofa_start_with_players(
        2, SHORT_MATCHES, "[player 1]\nname = 山田\n[player 2]\nname = 민준\n");
    driver_resize(sofa.driver, 1920, 1080);
    driver_choose(sofa.driver, 0, "volleyring");
    driver_choose(sofa.driver, 0, "tournament");
    for (size_t i = 0; i < SPELLABLE; i++) {
        driver_choose(sofa.driver, 0, "new");
        enter_name(&sofa, 0, i);
    }
    driver_choose(sofa.driver, 0, "player1");
    driver_choose(sofa.driver, 0, "player2");
    run_knockout(&sofa, 0, COUNT_OF(names));
    sofa_end(&sofa);
}

TEST(large_text_is_chosen_by_touch_or_by_pad_and_is_stored_by_its_id)
{
    for (int by_pad = 0; by_pad <= 1; by_pad++) {
        struct sofa sofa = by_pad ? sofa_start(1) : start_phone();
        const int by = by_pad ? 0 : DRIVER_FINGER;
        driver_choose(sofa.driver, by, "options");
        const int columns = ui_room(driver_ui(sofa.driver)).columns;
        driver_step(sofa.driver, by, "music", -1);
        driver_step(sofa.driver, by, "text", 1);
        assert_true(ui_room(driver_ui(sofa.driver)).columns < columns);
        assert_contains(scratch_read(sofa.scratch, "data/settings.ini"), "text = large\n");
        assert_int_equal(settings_get(store_of(&sofa), &settings_music), 50);
        sofa_end(&sofa);
    }
}

TEST(another_language_stores_what_english_does)
{
    assert_true(language_choose(LANGUAGE_PSEUDO));
    struct sofa sofa = sofa_start(1);
    driver_choose(sofa.driver, 0, "volleyring");
    driver_choose(sofa.driver, 0, "settings");
    driver_step(sofa.driver, 0, "speed", 1);
    driver_step(sofa.driver, 0, "rules", 1);
    driver_step(sofa.driver, 0, "win_by_two", 1);
    assert_lacks(driver_text(sofa.driver), "Relaxed");
    language_choose(LANGUAGE_ENGLISH);
    assert_contains(scratch_read(sofa.scratch, "data/settings.ini"),
                    "speed = turbo r\nrules = relaxed\nwin_by_two = on\n");
    sofa_end(&sofa);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_spell_their_names_at_once_by_pad_alone_at_1920x1080),
        cmocka_unit_test(a_card_that_waits_for_a_button_holds_nobody_else_up),
        cmocka_unit_test(
            a_card_closes_when_its_pad_goes_and_a_pad_in_a_card_does_not_join_by_choosing),
        cmocka_unit_test(the_keyboard_in_its_card_leaves_a_pad_the_first_seat),
        cmocka_unit_test(left_and_right_reach_the_cards_and_back_returns_to_start),
        cmocka_unit_test(a_profile_adds_up_the_results_and_lists_the_most_played_first),
        cmocka_unit_test(two_take_seats_and_names_by_touch_alone_at_390x844),
        cmocka_unit_test(six_play_a_tournament_by_touch_alone_at_390x844),
        cmocka_unit_test(six_play_a_tournament_by_pad_alone_at_1920x1080),
        cmocka_unit_test(large_text_is_chosen_by_touch_or_by_pad_and_is_stored_by_its_id),
        cmocka_unit_test(another_language_stores_what_english_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
