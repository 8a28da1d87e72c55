/* Three to eight pads at a title screen and at the results: joining, being ready, taking turns. */
#include "arcade/sofa.h"
#include "core/base/rng.h"
#include "core/party/party.h"

#include <stdio.h>
#include <string.h>

#define SHORT_MATCHES "[volleyring]\npoints = 3\n[pong]\npoints = 3\n"

static const struct party *party_of(const struct sofa *sofa)
{
    return driver_services(sofa->driver)->party;
}

/* At Volleyring's title, where the first so many pads have pressed A in one tick. */
static struct sofa gather(int pads, int joining)
{
    struct sofa sofa = sofa_start_with(pads, SHORT_MATCHES);
    sofa_all_press(&sofa, joining, "a");
    assert_scene(sofa.driver, "title");
    assert_int_equal(party_present(party_of(&sofa)).count, joining);
    return sofa;
}

/* The number of the pad on each card in turn, or '-' for the computer. */
static const char *places(const struct sofa *sofa)
{
    static char text[PARTY_MAX + 1];
    memset(text, 0, sizeof text);
    for (int place = 0; place < PARTY_MAX; place++) {
        char id[16];
        snprintf(id, sizeof id, "seat%d", place + 1);
        if (driver_has(sofa->driver, id)) {
            const char *pad = strstr(driver_text_of(sofa->driver, id), "Pad ");
            text[place] = *(pad != NULL ? pad + strlen("Pad ") : "-");
        }
    }
    return text;
}

static int ticks_to_start(const struct sofa *sofa)
{
    const long before = driver_ticks(sofa->driver);
    sofa_await_scene(sofa, "play");
    return (int)(driver_ticks(sofa->driver) - before);
}

static void assert_does_not_start(const struct sofa *sofa)
{
    driver_run(sofa->driver, 6 * SCENE_TICK_RATE);
    assert_scene(sofa->driver, "title");
}

TEST(the_match_starts_a_moment_after_the_last_is_ready_and_each_pad_has_its_seat)
{
    static const char *const buttons[] = {"dpleft", "dpright", "a", "b"};
    static const uint8_t used[] = {SIM_LEFT, SIM_RIGHT, SIM_JUMP, SIM_DIVE};
    struct sofa sofa = gather(4, 4);
    sofa_all_press(&sofa, 3, "a a a");
    assert_does_not_start(&sofa);
    assert_sees(sofa.driver, "Ready: 3 of 4");
    driver_tap(sofa.driver, 3, "a");
    assert_in_range(ticks_to_start(&sofa), SCENE_TICK_RATE, 2 * SCENE_TICK_RATE);
    for (int pad = 0; pad < SIM_MAX_SEATS; pad++) {
        driver_tap(sofa.driver, pad, buttons[pad]);
    }
    sofa_quit_match(&sofa, 0);
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        assert_int_equal(sofa_buttons_used(&sofa, seat), used[seat]);
    }
    assert_sees(sofa.driver, "Ready: 0 of 4");
    sofa_end(&sofa);
}

TEST(a_hasty_first_player_cannot_skip_the_count_and_a_joiner_stops_it)
{
    struct sofa sofa = gather(4, 1);
    driver_tap(sofa.driver, 0, "a a a a start");
    driver_run(sofa.driver, SCENE_TICK_RATE);
    assert_sees(sofa.driver, "Starting in 1");
    driver_tap(sofa.driver, 2, "a");
    assert_does_not_start(&sofa);
    driver_tap(sofa.driver, 2, "a");
    assert_sees(sofa.driver, "Starting in 3");
    driver_tap(sofa.driver, 0, "b");
    assert_does_not_start(&sofa);
    assert_string_equal(places(&sofa), "13");
    sofa_end(&sofa);
}

TEST(someone_alone_with_four_pads_starts_as_soon_and_no_thumb_or_idle_pad_stops_that)
{
    struct sofa sofa = gather(4, 1);
    assert_string_equal(places(&sofa), "1-");
    driver_tap(sofa.driver, 0, "a dpright dpdown a");
    driver_tap(sofa.driver, 3, "b");
    assert_in_range(ticks_to_start(&sofa), SCENE_TICK_RATE, 3 * SCENE_TICK_RATE / 2);
    assert_int_equal(party_of(&sofa)->members[DEVICE_FIRST_PAD].person.colour, COLOUR_NONE);
    assert_sees(sofa.driver, "Easy computer");
    sofa_quit_match(&sofa, 0);
    driver_tap(sofa.driver, 0, "b");
    assert_scene(sofa.driver, "launcher");
    sofa_end(&sofa);
}

TEST(a_pad_in_a_crowd_steps_through_the_computers_levels_and_practice_and_seats_nobody_else)
{
    struct sofa sofa = gather(4, 1);
    driver_choose(sofa.driver, 0, "seat2");
    driver_step(sofa.driver, 0, "seat2-holder", 3);
    assert_sees(sofa.driver, "Practice");
    driver_step(sofa.driver, 0, "seat2-holder", -1);
    assert_shows(sofa.driver, "seat2-holder", "Hard computer");
    assert_int_equal(party_present(party_of(&sofa)).count, 1);
    sofa_end(&sofa);
}

TEST(b_takes_back_one_step_of_one_player)
{
    for (int pad = 0; pad < SIM_MAX_SEATS; pad++) {
        struct sofa sofa = gather(4, 4);
        char left[] = "1234";
        left[pad] = '-';
        sofa_all_press(&sofa, 4, "a");
        driver_tap(sofa.driver, pad, "b");
        assert_sees(sofa.driver, "Ready: 3 of 4");
        driver_tap(sofa.driver, pad, "y b");
        assert_string_equal(places(&sofa), "1234");
        driver_tap(sofa.driver, pad, "b b b b");
        assert_string_equal(places(&sofa), left);
        driver_tap(sofa.driver, pad, "a");
        assert_string_equal(places(&sofa), "1234");
        assert_sees(sofa.driver, "Ready: 3 of 4");
        sofa_end(&sofa);
    }
}

TEST(no_pad_changes_anothers_card_whatever_it_presses)
{
    static const char *const buttons[] = {
        "a", "a", "x", "y", "dpup", "dpdown", "dpleft", "dpright", "leftshoulder", "righttrigger"};
    for (int pad = 0; pad < SIM_MAX_SEATS; pad += 2) {
        struct sofa sofa = gather(4, 4);
        driver_tap(sofa.driver, 1, "x");
        const struct person before = party_of(&sofa)->members[DEVICE_FIRST_PAD + 1].person;
        struct rng rng = rng_make(7, (uint32_t)pad);
        for (int press = 0; press < 150; press++) {
            if (strcmp(driver_focused(sofa.driver, pad), "leave") == 0 && pad == 0) {
                driver_select(sofa.driver, pad, "start");
            }
            driver_tap(sofa.driver, pad, buttons[rng_range(&rng, 0, (int)COUNT_OF(buttons) - 1)]);
            if (!driver_in(sofa.driver, "title")) {
                driver_choose(sofa.driver, DRIVER_KEYS, "back");
            }
            assert_scene(sofa.driver, "title");
            assert_string_equal(driver_focused(sofa.driver, 1) + strlen("seat2"), "-name");
            assert_true(party_has(party_of(&sofa), DEVICE_FIRST_PAD + 3));
        }
        assert_memory_equal(&party_of(&sofa)->members[DEVICE_FIRST_PAD + 1].person, &before,
                            sizeof before);
        sofa_end(&sofa);
    }
}

TEST(one_works_the_menu_while_the_others_say_ready_in_the_same_tick)
{
    struct sofa sofa = gather(4, 4);
    driver_select(sofa.driver, 0, "doubles");
    sofa_all_press(&sofa, 4, "a");
    assert_string_equal(places(&sofa), "1234");
    assert_shows(sofa.driver, "seat3", "Next");
    assert_sees(sofa.driver, "Ready: 3 of 4");
    sofa_end(&sofa);
}

TEST(a_pad_that_is_pulled_out_stops_the_count_and_has_its_seat_back)
{
    struct sofa sofa = gather(4, 4);
    sofa_all_press(&sofa, 4, "a");
    driver_unplug(sofa.driver, 1);
    assert_does_not_start(&sofa);
    assert_string_equal(places(&sofa), "1-34");
    driver_plug(sofa.driver, 1);
    assert_string_equal(places(&sofa), "1234");
    sofa_end(&sofa);
}

TEST(those_who_have_waited_longest_are_next_at_the_results_and_at_the_title)
{
    struct sofa sofa = gather(7, 6);
    assert_string_equal(places(&sofa), "123456");
    assert_shows(sofa.driver, "seat5", "Next");
    sofa_all_ready(&sofa, 6);
    sofa_await_results(&sofa);
    assert_shows(sofa.driver, "next-up", "Pad 1\nPad 5\nPad 2\nPad 6\n");
    driver_tap(sofa.driver, 6, "a");
    driver_tap(sofa.driver, 1, "b b b");
    assert_shows(sofa.driver, "next-up", "Pad 1\nPad 6\nPad 5\nPad 7\n");
    driver_choose(sofa.driver, 4, "rematch");
    driver_tap(sofa.driver, 6, "dpleft");
    sofa_await_results(&sofa);
    assert_int_equal(sofa_buttons_used(&sofa, 3), SIM_LEFT);
    driver_choose(sofa.driver, 4, "quit");
    assert_string_equal(places(&sofa), "563471");
    sofa_end(&sofa);
}

TEST(someone_sits_a_match_out_and_a_newcomer_does_not_cost_a_speller_their_letters)
{
    struct sofa sofa = gather(6, 5);
    driver_tap(sofa.driver, 4, "y a a");
    driver_tap(sofa.driver, 1, "x");
    driver_choose(sofa.driver, 1, "seat2-holder");
    driver_tap(sofa.driver, 5, "a");
    assert_shows(sofa.driver, "seat2-card", "A_");
    driver_tap(sofa.driver, 4, "start");
    assert_string_equal(places(&sofa), "153462");
    sofa_end(&sofa);
}

TEST(the_party_has_room_for_eight_and_the_keyboard_can_be_one)
{
    struct sofa sofa = gather(PARTY_MAX, PARTY_MAX - 1);
    driver_key(sofa.driver, "Return");
    driver_tap(sofa.driver, PARTY_MAX - 1, "a");
    assert_sees(sofa.driver, "The party is full");
    assert_shows(sofa.driver, "seat8", "Cursor keys");
    sofa_all_press(&sofa, PARTY_MAX - 1, "a");
    assert_does_not_start(&sofa);
    driver_key(sofa.driver, "Escape");
    sofa_await_scene(&sofa, "play");
    sofa_end(&sofa);
}

TEST(the_keyboard_or_the_mouse_alone_starts_a_match_beside_idle_pads)
{
    for (int by = DRIVER_MOUSE; by <= DRIVER_KEYS; by++) {
        struct sofa sofa = sofa_start_with(3, "[volleyring]\nseat2 = second keys\n");
        driver_choose(sofa.driver, by, "volleyring");
        driver_choose(sofa.driver, by, "start");
        sofa_await_scene(&sofa, "play");
        driver_key(sofa.driver, "Left D");
        sofa_quit_match(&sofa, DRIVER_KEYS);
        assert_int_equal(sofa_buttons_used(&sofa, 0), SIM_LEFT);
        assert_int_equal(sofa_buttons_used(&sofa, 1), SIM_RIGHT);
        sofa_end(&sofa);
    }
}

TEST(rules_that_have_no_doubles_make_a_queue_for_singles)
{
    struct sofa sofa = sofa_start_with(3, "[volleyring]\nrules = relaxed\n");
    sofa_all_press(&sofa, 3, "a");
    assert_shows(sofa.driver, "seat3", "Next");
    sofa_all_ready(&sofa, 3);
    sofa_end(&sofa);
}

TEST(with_two_pads_the_second_ones_b_gives_up_only_its_seat_and_its_card_is_its_own)
{
    struct sofa sofa = sofa_start(2);
    driver_tap(sofa.driver, 0, "a");
    driver_tap(sofa.driver, 1, "rightshoulder");
    driver_choose(sofa.driver, 0, "seat2");
    assert_false(driver_has(sofa.driver, "seat2-card"));
    driver_select(sofa.driver, 0, "start");
    driver_tap(sofa.driver, 1, "b b b");
    assert_string_equal(places(&sofa), "1-");
    driver_tap(sofa.driver, 1, "a");
    driver_tap(sofa.driver, 0, "b");
    driver_choose(sofa.driver, 0, "pong");
    assert_string_equal(places(&sofa), "12");
    sofa_end(&sofa);
}

TEST(the_page_of_variants_has_pongs_four_walls)
{
    struct sofa sofa = sofa_start(1);
    driver_choose(sofa.driver, 0, "pong");
    driver_choose(sofa.driver, 0, "variants");
    driver_tap(sofa.driver, 0, "b");
    assert_string_equal(places(&sofa), "1-");
    driver_choose(sofa.driver, 0, "variants");
    driver_choose(sofa.driver, 0, "four");
    driver_tap(sofa.driver, 0, "b");
    assert_string_equal(places(&sofa), "1---");
    sofa_end(&sofa);
}

TEST(one_b_each_at_the_results_costs_nobody_their_place)
{
    struct sofa sofa = gather(4, 4);
    for (int match = 0; match < 2; match++) {
        sofa_all_ready(&sofa, 4);
        sofa_await_results(&sofa);
        for (int pad = SIM_MAX_SEATS - 1; pad > 0; pad--) {
            driver_tap(sofa.driver, pad, "b");
        }
        assert_sees(sofa.driver, "Pad 2: press B again to leave the party.");
        assert_shows(sofa.driver, "rematch", "Rematch");
        driver_tap(sofa.driver, 0, "b");
        assert_string_equal(places(&sofa), "1234");
    }
    sofa_end(&sofa);
}

TEST(a_pad_that_is_unplugged_at_the_results_does_not_hold_up_the_next_match)
{
    struct sofa sofa = gather(3, 3);
    sofa_all_ready(&sofa, 3);
    sofa_await_results(&sofa);
    driver_unplug(sofa.driver, 1);
    assert_lacks(driver_text_of(sofa.driver, "next-up"), "Pad 2");
    driver_choose(sofa.driver, 0, "rematch");
    driver_run(sofa.driver, SCENE_TICK_RATE);
    assert_scene(sofa.driver, "play");
    sofa_end(&sofa);
}

TEST(the_leaders_b_leaves_the_menu_first_and_its_heir_does_not_choose_the_row_that_it_left)
{
    struct sofa sofa = gather(5, 5);
    driver_select(sofa.driver, 0, "doubles");
    assert_shows(sofa.driver, "seat1", "Start when ready");
    driver_tap(sofa.driver, 0, "b");
    assert_string_equal(places(&sofa), "12345");
    assert_shows(sofa.driver, "seat1", "A when ready");
    driver_select(sofa.driver, 0, "doubles");
    driver_unplug(sofa.driver, 0);
    driver_tap(sofa.driver, 1, "a");
    assert_sees(sofa.driver, "Ready: 1 of 4. Pad 2 has the menu.");
    assert_sees(sofa.driver, "One against one");
    sofa_end(&sofa);
}

TEST(two_pads_that_open_a_game_together_both_play_in_order)
{
    struct sofa sofa = sofa_start(2);
    driver_select(sofa.driver, 0, "pong");
    sofa_all_press(&sofa, 2, "a");
    assert_string_equal(places(&sofa), "12");
    driver_tap(sofa.driver, 0, "a");
    assert_scene(sofa.driver, "play");
    sofa_end(&sofa);
}

TEST(with_two_pads_the_openers_stray_b_does_not_dissolve_doubles)
{
    struct sofa sofa = sofa_start(2);
    driver_tap(sofa.driver, 0, "a");
    driver_choose(sofa.driver, 0, "doubles");
    driver_choose(sofa.driver, 0, "seat3");
    driver_step(sofa.driver, 0, "seat3-holder", 2);
    assert_shows(sofa.driver, "seat3-holder", "Cursor keys");
    driver_tap(sofa.driver, 0, "b b");
    assert_scene(sofa.driver, "launcher");
    driver_tap(sofa.driver, 0, "a");
    assert_string_equal(places(&sofa), "12--");
    assert_shows(sofa.driver, "seat3", "Cursor keys");
    sofa_end(&sofa);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_match_starts_a_moment_after_the_last_is_ready_and_each_pad_has_its_seat),
        cmocka_unit_test(a_hasty_first_player_cannot_skip_the_count_and_a_joiner_stops_it),
        cmocka_unit_test(
            someone_alone_with_four_pads_starts_as_soon_and_no_thumb_or_idle_pad_stops_that),
        cmocka_unit_test(
            a_pad_in_a_crowd_steps_through_the_computers_levels_and_practice_and_seats_nobody_else),
        cmocka_unit_test(b_takes_back_one_step_of_one_player),
        cmocka_unit_test(no_pad_changes_anothers_card_whatever_it_presses),
        cmocka_unit_test(one_works_the_menu_while_the_others_say_ready_in_the_same_tick),
        cmocka_unit_test(a_pad_that_is_pulled_out_stops_the_count_and_has_its_seat_back),
        cmocka_unit_test(those_who_have_waited_longest_are_next_at_the_results_and_at_the_title),
        cmocka_unit_test(
            someone_sits_a_match_out_and_a_newcomer_does_not_cost_a_speller_their_letters),
        cmocka_unit_test(the_party_has_room_for_eight_and_the_keyboard_can_be_one),
        cmocka_unit_test(the_keyboard_or_the_mouse_alone_starts_a_match_beside_idle_pads),
        cmocka_unit_test(rules_that_have_no_doubles_make_a_queue_for_singles),
        cmocka_unit_test(
            with_two_pads_the_second_ones_b_gives_up_only_its_seat_and_its_card_is_its_own),
        cmocka_unit_test(the_page_of_variants_has_pongs_four_walls),
        cmocka_unit_test(one_b_each_at_the_results_costs_nobody_their_place),
        cmocka_unit_test(a_pad_that_is_unplugged_at_the_results_does_not_hold_up_the_next_match),
        cmocka_unit_test(
            the_leaders_b_leaves_the_menu_first_and_its_heir_does_not_choose_the_row_that_it_left),
        cmocka_unit_test(two_pads_that_open_a_game_together_both_play_in_order),
        cmocka_unit_test(with_two_pads_the_openers_stray_b_does_not_dissolve_doubles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
