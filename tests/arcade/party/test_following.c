/* A person's name, colour, character and controls follow them: between games, pads and runs. */
#include "arcade/sofa.h"
#include "core/game/lineup.h"
#include "core/game/tour.h"
#include "core/party/party.h"
#include "games/registry.h"
#include "support/spell.h"

#include <stdio.h>
#include <string.h>

static const char *const names[PARTY_MAX] = {"Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"};

static const char *id_of(int place, const char *part)
{
    static char id[32];
    snprintf(id, sizeof id, "seat%d%s", place + 1, part);
    return id;
}

/* At the party's screen, where all have joined and spelled their names at once. */
static struct sofa name_everyone(int pads)
{
    struct sofa sofa = sofa_start(pads);
    driver_select(sofa.driver, 0, "party");
    sofa_all_press(&sofa, pads, "a y a");
    for (int pad = 0; pad < pads; pad++) {
        spell_on(sofa.driver, pad, id_of(pad, "-"), names[pad]);
    }
    sofa_all_press(&sofa, pads, "start");
    return sofa;
}

static struct recording_labels play_and_quit(const struct sofa *sofa, int pads)
{
    sofa_all_ready(sofa, pads);
    driver_run(sofa->driver, 5 * SCENE_TICK_RATE);
    sofa_quit_match(sofa, DRIVER_KEYS);
    struct playback *match = sofa_last_match(sofa);
    const struct recording_labels labels = match->recording.labels;
    playback_free(match);
    return labels;
}

static struct view_seat seat_shown(const struct sofa *sofa, const char *game,
                                   const struct recording_labels *labels, int seat)
{
    const enum sim_player people[SIM_MAX_SEATS] = {SIM_PERSON};
    const struct view_art *art =
        game_art(driver_services(sofa->driver), game_find(&registry_games, game));
    return lineup_context(art, people, SIM_MAX_SEATS, labels).seats[seat];
}

TEST(eight_dress_at_once_and_keep_it_in_both_games_and_after_a_restart)
{
    struct sofa sofa = name_everyone(PARTY_MAX);
    for (int pad = 0; pad < PARTY_MAX; pad++) {
        driver_tap(sofa.driver, pad, "righttrigger");
    }
    sofa_all_press(&sofa, PARTY_MAX, "rightshoulder a");
    sofa_await_scene(&sofa, "launcher");
    assert_shows(sofa.driver, "party-strip", "Ann\nBo\nCy\nDi\nEd\nFlo\nGus\nHal\n");
    driver_choose(sofa.driver, 5, "pong");
    struct recording_labels labels = play_and_quit(&sofa, PARTY_MAX);
    assert_string_equal(labels.names[3], "Di");
    assert_string_equal(labels.characters[3], "/green");

    sofa_restart(&sofa, PARTY_MAX);
    for (int pad = PARTY_MAX - 1; pad >= 0; pad--) {
        driver_tap(sofa.driver, pad, "a");
        assert_shows(sofa.driver, id_of(PARTY_MAX - 1 - pad, ""), names[pad]);
    }
    labels = play_and_quit(&sofa, PARTY_MAX);
    assert_string_equal(labels.names[2], "Flo");
    assert_string_equal(labels.characters[2], "nipper/blue");
    const struct view_art *art =
        game_art(driver_services(sofa.driver), game_find(&registry_games, "volleyring"));
    const struct view_seat flo = seat_shown(&sofa, "volleyring", &labels, 2);
    assert_int_equal(flo.colour, colour_rgb(COLOUR_BLUE));
    assert_string_equal(art->characters[flo.character].id, "nipper");
    assert_int_equal(players_list(driver_services(sofa.driver)->store).count, PARTY_MAX);
    sofa_end(&sofa);
}

TEST(with_no_colour_chosen_a_replay_has_the_labels_that_it_always_had)
{
    static const char *const cases[][3] = {{"volleyring", "pip", "skerry"}, {"pong", "", ""}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct sofa sofa = sofa_start(3);
        driver_select(sofa.driver, 0, cases[i][0]);
        sofa_all_press(&sofa, 2, "a");
        const struct recording_labels labels = play_and_quit(&sofa, 2);
        assert_string_equal(labels.characters[0], cases[i][1]);
        assert_string_equal(labels.characters[1], cases[i][2]);
        sofa_end(&sofa);
    }
}

TEST(two_presses_take_a_name_from_a_dead_pad_with_its_place_and_its_controls)
{
    struct sofa sofa = name_everyone(3);
    driver_tap(sofa.driver, 1, "x");
    driver_choose(sofa.driver, 1, "seat2-controls");
    driver_choose(sofa.driver, 1, "seat2-jump");
    driver_tap(sofa.driver, 1, "y b b");
    driver_plug(sofa.driver, 3);
    driver_unplug(sofa.driver, 1);
    assert_shows(sofa.driver, "seat2", "Bo\nUnplugged");
    driver_tap(sofa.driver, 3, "a y a");
    assert_lacks(driver_text(sofa.driver), "Unplugged");
    driver_choose(sofa.driver, DRIVER_MOUSE, "back");
    driver_choose(sofa.driver, 0, "volleyring");
    assert_shows(sofa.driver, "seat2", "Bo\nPad 4");
    driver_choose(sofa.driver, DRIVER_MOUSE, "start");
    sofa_await_scene(&sofa, "play");
    driver_tap(sofa.driver, 3, "y");
    sofa_quit_match(&sofa, 0);
    assert_int_equal(sofa_buttons_used(&sofa, 1), SIM_JUMP);
    sofa_end(&sofa);
}

TEST(one_choice_sorts_out_swapped_pads_but_a_name_in_use_cannot_be_taken)
{
    struct sofa sofa = name_everyone(3);
    sofa_restart(&sofa, 3);
    sofa_all_press(&sofa, 3, "a");
    driver_tap(sofa.driver, 0, "y dpdown a");
    assert_shows(sofa.driver, "seat1", "Bo");
    assert_shows(sofa.driver, "seat2", "Ann");
    driver_tap(sofa.driver, 2, "y dpup a");
    assert_sees(sofa.driver, "Someone here is playing under that name.");
    assert_shows(sofa.driver, "seat1", "Bo");
    assert_shows(sofa.driver, "seat3", "Cy");
    sofa_end(&sofa);
}

TEST(names_that_the_arrows_pass_keep_their_pads_and_a_name_spelled_again_is_the_same_player)
{
    struct sofa sofa = name_everyone(4);
    sofa_restart(&sofa, 5);
    driver_tap(sofa.driver, 4, "a x");
    driver_step(sofa.driver, 4, "seat1-name", 5);
    driver_tap(sofa.driver, 4, "b y");
    driver_choose(sofa.driver, 4, "seat1-new");
    spell_on(sofa.driver, 4, "seat1-", "Di");
    driver_tap(sofa.driver, 4, "start");
    sofa_all_press(&sofa, 3, "a");
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        assert_shows(sofa.driver, id_of(seat, ""), names[(seat + 3) % 4]);
    }
    assert_int_equal(players_list(driver_services(sofa.driver)->store).count, 4);
    sofa_end(&sofa);
}

TEST(a_name_that_settings_give_a_seat_goes_on_to_the_other_game_until_it_is_put_down)
{
    struct sofa sofa =
        sofa_start_with_players(1, "[volleyring]\nplayer1 = 1\n", "[player 1]\nname = Ann\n");
    driver_tap(sofa.driver, 0, "a b");
    driver_choose(sofa.driver, 0, "pong");
    assert_shows(sofa.driver, "seat1", "Ann");
    driver_tap(sofa.driver, 0, "b");
    driver_choose(sofa.driver, 0, "volleyring");
    driver_tap(sofa.driver, 0, "y dpup a");
    sofa_restart(&sofa, 1);
    driver_tap(sofa.driver, 0, "a");
    assert_lacks(driver_text(sofa.driver), "Ann");
    sofa_end(&sofa);
}

TEST(the_keyboard_the_mouse_and_a_finger_each_add_a_player_and_send_one_home)
{
    for (int by = DRIVER_FINGER; by <= DRIVER_KEYS; by++) {
        struct sofa sofa = sofa_start(0);
        if (by == DRIVER_FINGER) {
            driver_use_touch(sofa.driver, 390, 844);
        }
        const struct party *party = driver_services(sofa.driver)->party;
        driver_choose(sofa.driver, by, "party");
        driver_choose(sofa.driver, by, "join");
        driver_choose(sofa.driver, by, "seat2");
        driver_step(sofa.driver, by, "seat2-colour", -1);
        driver_choose(sofa.driver, by, "seat2-done");
        driver_choose(sofa.driver, by, "seat1");
        driver_choose(sofa.driver, by, "seat1-leave");
        driver_choose(sofa.driver, by, "done");
        assert_scene(sofa.driver, "launcher");
        assert_int_equal(party_present(party).count, 1);
        assert_true(party_has(party, DEVICE_SECOND_KEYS));
        assert_int_equal(party->members[DEVICE_SECOND_KEYS].person.colour, COLOUR_WHITE);
        sofa_end(&sofa);
    }
}

TEST(a_rival_is_offered_as_a_character_only_once_it_is_beaten)
{
    struct sofa sofa = sofa_start(1);
    struct services *services = driver_services(sofa.driver);
    const struct game *game = game_find(&registry_games, "volleyring");
    const int count = game_art(services, game)->character_count;
    driver_tap(sofa.driver, 0, "a");
    for (int beaten = 0; beaten <= 1; beaten++) {
        int seen = 0;
        for (int i = 0; i < count; i++) {
            driver_tap(sofa.driver, 0, "rightshoulder");
            seen += strstr(driver_text_of(sofa.driver, "seat1"), "Dabble") != NULL;
        }
        assert_int_equal(seen > 0, beaten);
        tour_save_win(services->store, PLAYERS_GUEST, game, &(struct game_stop){.id = "dabble"});
    }
    sofa_end(&sofa);
}

TEST(a_guest_keeps_a_character_in_each_game_whatever_their_seat)
{
    struct sofa sofa = sofa_start(3);
    sofa_all_press(&sofa, 3, "a");
    driver_tap(sofa.driver, 2, "rightshoulder");
    driver_choose(sofa.driver, 0, "leave");
    driver_choose(sofa.driver, 0, "pong");
    driver_tap(sofa.driver, 2, "rightshoulder");
    driver_tap(sofa.driver, 1, "b");
    driver_choose(sofa.driver, 0, "leave");
    driver_choose(sofa.driver, 0, "volleyring");
    assert_shows(sofa.driver, "seat2", "Dulse\nPad 3");
    driver_choose(sofa.driver, 0, "leave");
    driver_choose(sofa.driver, 0, "pong");
    driver_tap(sofa.driver, 2, "a");
    assert_string_equal(play_and_quit(&sofa, 1).characters[1], "bang");
    sofa_end(&sofa);
}

TEST(cards_and_both_games_tell_apart_those_of_one_colour_and_a_chosen_one_stands)
{
    struct sofa sofa = sofa_start(0);
    const struct recording_labels twins = {.characters = {"dot", "dot", "", "dot/white"}};
    const uint32_t white = colour_rgb(COLOUR_WHITE);
    const uint32_t first = seat_shown(&sofa, "pong", &twins, 0).colour;
    assert_int_not_equal(first, seat_shown(&sofa, "pong", &twins, 1).colour);
    assert_int_not_equal(first, white);
    assert_int_equal(seat_shown(&sofa, "pong", &twins, 3).colour, white);
    for (size_t i = 0; i < 2; i++) {
        const struct game *game = registry_games.items[i];
        const struct view_art *art = game_art(driver_services(sofa.driver), game);
        for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
            const struct recording_labels usual = {0};
            assert_int_equal(seat_shown(&sofa, game->id, &usual, seat).colour,
                             art->characters[seat].colour);
        }
    }
    sofa_end(&sofa);
}

TEST(what_the_release_stored_for_a_seat_is_there_on_any_of_four_pads)
{
    struct sofa sofa = sofa_start_with_players(
        4, "[volleyring]\nseat2 = hard\nplayer1 = 1\ncharacter1 = dulse\naid1 = off\n",
        "[player 1]\nname = Ann\n");
    for (int pad = 0; pad < 2; pad++) {
        driver_tap(sofa.driver, pad, "a x");
        assert_shows(sofa.driver, "seat1-name", "Ann");
        assert_shows(sofa.driver, "seat1-character", "Dulse");
        assert_shows(sofa.driver, "seat1-aid", "Off");
        assert_shows(sofa.driver, "seat2", "Hard computer");
        sofa_restart(&sofa, 4);
    }
    sofa_end(&sofa);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(eight_dress_at_once_and_keep_it_in_both_games_and_after_a_restart),
        cmocka_unit_test(with_no_colour_chosen_a_replay_has_the_labels_that_it_always_had),
        cmocka_unit_test(two_presses_take_a_name_from_a_dead_pad_with_its_place_and_its_controls),
        cmocka_unit_test(one_choice_sorts_out_swapped_pads_but_a_name_in_use_cannot_be_taken),
        cmocka_unit_test(
            names_that_the_arrows_pass_keep_their_pads_and_a_name_spelled_again_is_the_same_player),
        cmocka_unit_test(
            a_name_that_settings_give_a_seat_goes_on_to_the_other_game_until_it_is_put_down),
        cmocka_unit_test(the_keyboard_the_mouse_and_a_finger_each_add_a_player_and_send_one_home),
        cmocka_unit_test(a_rival_is_offered_as_a_character_only_once_it_is_beaten),
        cmocka_unit_test(a_guest_keeps_a_character_in_each_game_whatever_their_seat),
        cmocka_unit_test(
            cards_and_both_games_tell_apart_those_of_one_colour_and_a_chosen_one_stands),
        cmocka_unit_test(what_the_release_stored_for_a_seat_is_there_on_any_of_four_pads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
