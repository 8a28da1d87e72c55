/* The tour: its stops, what is open to whom, and the way through one. */
#include "arcade/alone/walk.h"
#include "core/shell/tour/route.h"
#include "core/sim/variants.h"
#include "games/volleyring/rules/state.h"

#include <string.h>

static const char *const ladder[] = {"dabble", "lofty", "limpet", "breaker", "squall", "admiral"};

static struct route route_of(const struct sofa *sofa, int player)
{
    const struct services *services = driver_services(sofa->driver);
    return route_make(services->games, services->store, player);
}

static int index_of(const struct route *route, const char *id)
{
    int index = 0;
    while (strcmp(route->stops[index].stop->id, id) != 0) {
        assert_true(++index < route->count);
    }
    return index;
}

static struct sofa on_the_map(int pads, const char *players)
{
    struct sofa sofa = sofa_start_with_players(pads, "", players);
    driver_choose(sofa.driver, 0, "tour");
    return sofa;
}

static bool offers(const struct sofa *sofa, const char *rival)
{
    const struct route route = route_of(sofa, PLAYERS_GUEST);
    return tour_offers(driver_services(sofa->driver)->store,
                       route.stops[index_of(&route, rival)].game,
                       &(struct view_choice){.rival = rival});
}

TEST(every_berth_has_a_stop_that_can_be_played_and_every_rival_is_met_alone)
{
    struct sofa sofa = sofa_start(0);
    struct services *services = driver_services(sofa.driver);
    const struct route route = route_of(&sofa, PLAYERS_GUEST);
    int alone = 0;
    assert_int_equal(route.count, COAST_BERTHS);
    for (int i = 0; i < route.count; i++) {
        const struct route_stop *at = &route.stops[i];
        const struct sim *sim = at->game->action->sim;
        struct match_plan plan =
            match_plan_make(services->store, at->game, (struct seats){.count = SIM_TEAMS});
        struct error error;
        route_set_match(at, &plan);
        assert_true(sim_check_setup(sim, &plan.setup, &error));
        const char *variants =
            route_is_doubles(at) ? at->stop->variants : route_rival(at, 1)->variants;
        assert_string_equal(variants_write(sim, &plan.setup).text,
                            variants != NULL ? variants : "");
        assert_in_range(route_landmark(at).height, 8, VIEW_CHARACTER_SIZE);
        assert_in_range(strlen(at->stop->place), 1, 16);
        assert_in_range(strlen(route_hint_text(at)), 1, 120);
        assert_int_equal(index_of(&route, at->stop->id), i);
        alone += !route_is_doubles(at);
    }
    assert_int_equal(alone, game_find(services->games, "volleyring")->action->rival_count +
                                game_find(services->games, "pong")->action->rival_count);
    sofa_end(&sofa);
}

TEST(every_rung_of_the_ladder_carries_over_and_the_next_rival_stays_open)
{
    struct sofa sofa = sofa_start(0);
    for (int rungs = 0; rungs <= (int)COUNT_OF(ladder) + 1; rungs++) {
        players_raise_number(driver_services(sofa.driver)->store, PLAYERS_GUEST, "volleyring",
                             "ladder", rungs);
        const struct route route = route_of(&sofa, PLAYERS_GUEST);
        assert_int_equal(route.won, int_min(rungs, COUNT_OF(ladder)));
        assert_int_equal(route.reach,
                         index_of(&route, ladder[int_min(rungs, COUNT_OF(ladder) - 1)]));
        for (int rung = 0; rung < (int)COUNT_OF(ladder); rung++) {
            assert_int_equal(route.stops[index_of(&route, ladder[rung])].won, rung < rungs);
            assert_int_equal(offers(&sofa, ladder[rung]), rung < rungs);
        }
        assert_false(offers(&sofa, "tuffet"));
    }
    sofa_end(&sofa);
}

TEST(the_released_samples_player_goes_on_at_her_third_rival)
{
    struct sofa sofa = sofa_start(1);
    sofa_restore(&sofa, "players-1.ini", "data/players.ini");
    scratch_write(sofa.scratch, "data/settings.ini", "[volleyring]\nplayer1 = 1\n");
    sofa_restart(&sofa, 1);
    driver_choose(sofa.driver, 0, "tour");
    assert_shows(sofa.driver, "player", "Ann");
    assert_sees(sofa.driver, "2 of 19 won");
    assert_shows(sofa.driver, "place", "Limpet");
    assert_int_equal(route_of(&sofa, 2).reach, 0);
    walk_to(&sofa, "tuffet");
    driver_tap(sofa.driver, 0, "a");
    assert_scene(sofa.driver, "meeting");
    sofa_end(&sofa);
}

TEST(the_tours_own_sample_opens_with_a_stop_that_this_release_lacks)
{
    struct sofa sofa = sofa_start(1);
    sofa_restore(&sofa, "players-tour.ini", "data/players.ini");
    sofa_restart(&sofa, 1);
    party_set_name(driver_services(sofa.driver)->party, DEVICE_FIRST_PAD, 1);
    driver_choose(sofa.driver, 0, "tour");
    assert_sees(sofa.driver, "3 of 19 won");
    assert_shows(sofa.driver, "trials", "5 of 63");
    assert_true(offers(&sofa, "blip"));
    assert_false(offers(&sofa, "lofty"));
    sofa_end(&sofa);
}

TEST(a_loss_offers_a_rematch_and_a_win_opens_the_next_stop_and_the_rival)
{
    struct sofa sofa = on_the_map(1, "");
    const struct route route = route_of(&sofa, PLAYERS_GUEST);
    const struct game_rival *rival = route_rival(&route.stops[0], 1);
    driver_tap(sofa.driver, 0, "dpright a");
    assert_shows(sofa.driver, "place", "Beat Dabble first.");
    driver_tap(sofa.driver, 0, "dpleft a");
    assert_shows(sofa.driver, "words", "I brought my own ring!");
    driver_tap(sofa.driver, 0, "a");
    sofa_await_results(&sofa);
    assert_sees(sofa.driver, "I won?");
    assert_false(offers(&sofa, rival->id));
    driver_tap(sofa.driver, 0, "a");
    walk_win(&sofa);
    assert_shows(sofa.driver, "words", "It kept coming back.");
    assert_shows(sofa.driver, "words", "You can now play as Dabble");
    assert_true(offers(&sofa, rival->id));

    struct playback *match = sofa_last_match(&sofa);
    assert_string_equal(match->recording.labels.court, rival->court);
    assert_string_equal(
        variants_write(route.stops[0].game->action->sim, &match->recording.setup).text,
        rival->variants);
    playback_free(match);

    driver_choose(sofa.driver, 0, "become");
    assert_shows(sofa.driver, "place", "Blip");
    driver_tap(sofa.driver, 0, "a a");
    walk_win(&sofa);
    sofa_restart(&sofa, 1);
    driver_choose(sofa.driver, 0, "tour");
    assert_sees(sofa.driver, "2 of 19 won");
    driver_tap(sofa.driver, 0, "a a");
    sofa_await_results(&sofa);
    match = sofa_last_match(&sofa);
    assert_string_equal(match->recording.labels.characters[0], rival->character);
    playback_free(match);
    sofa_end(&sofa);
}

static int32_t last_head_start(void)
{
    return ((const struct volley_state *)walk_match()->state)->scoring.head_start[0];
}

TEST(from_the_second_loss_each_gives_a_point_until_two_are_left_to_win)
{
    static const int starts[] = {0, 0, 1, 2, 3, 3, 0};
    struct sofa sofa = on_the_map(1, "");
    driver_tap(sofa.driver, 0, "a a");
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        assert_false(walk_play(&sofa, starts[i] + 1));
        assert_int_equal(last_head_start(), starts[i]);
        if (i == 1) {
            assert_sees(sofa.driver, "In a rematch, you start on 1.");
        }
        /* Coming to the stop afresh forgets them. */
        driver_tap(sofa.driver, 0, i + 2 == COUNT_OF(starts) ? "b a a" : "a");
    }
    sofa_end(&sofa);
}

TEST(losses_without_a_point_won_add_nothing_to_a_head_start)
{
    struct sofa sofa = on_the_map(1, "[file]\nversion = 1\n[guest]\nvolleyring_ladder = 5\n");
    const struct route route = route_of(&sofa, PLAYERS_GUEST);
    driver_tap(sofa.driver, 0, "a");
    for (int loss = 0; loss < 3; loss++) {
        driver_tap(sofa.driver, 0, "a");
        assert_false(walk_play(&sofa, 0));
        assert_int_equal(last_head_start(), route.stops[route.next].stop->head_start);
    }
    sofa_end(&sofa);
}

TEST(a_win_that_was_taken_over_counts_for_nothing_and_its_rematch_is_the_stop_again)
{
    struct sofa sofa = on_the_map(1, "");
    driver_tap(sofa.driver, 0, "a a");
    sofa_await_results(&sofa);
    driver_choose(sofa.driver, 0, "watch");
    driver_tap(sofa.driver, 0, "a y a");
    assert_true(walk_play(&sofa, INT32_MAX));
    assert_int_equal(route_of(&sofa, PLAYERS_GUEST).won, 0);
    driver_choose(sofa.driver, 0, "rematch");
    assert_true(walk_play(&sofa, INT32_MAX));
    assert_int_equal(route_of(&sofa, PLAYERS_GUEST).won, 1);
    driver_choose(sofa.driver, 0, "continue");
    assert_scene(sofa.driver, "meeting");
    sofa_end(&sofa);
}

TEST(a_name_goes_on_with_the_pad_that_replaces_a_lost_one)
{
    struct sofa sofa =
        sofa_start_with_players(2, "", "[file]\nversion = 1\n[player 1]\nname = Bo\n");
    party_set_name(driver_services(sofa.driver)->party, DEVICE_FIRST_PAD + 1, 1);
    driver_choose(sofa.driver, 1, "tour");
    driver_tap(sofa.driver, 1, "a a");
    driver_unplug(sofa.driver, 1);
    driver_run(sofa.driver, 1);
    driver_tap(sofa.driver, 0, "a a");
    walk_win(&sofa);
    driver_choose(sofa.driver, DRIVER_MOUSE, "become");
    assert_shows(sofa.driver, "player", "Bo");
    assert_sees(sofa.driver, "1 of 19 won");
    assert_string_equal(
        players_text(driver_services(sofa.driver)->store, 1, "volleyring", "character"),
        "tour/dabble");
    sofa_end(&sofa);
}

TEST(match_settings_change_nothing_at_a_stop)
{
    static const char *const settings[] = {
        "", "[volleyring]\nrules = relaxed\npoints = 3\nwin_by_two = on\nhead_start = 2\n"
            "surprise = on\n"};
    struct sim_setup setups[COUNT_OF(settings)];
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        struct sofa sofa = sofa_start_with(1, settings[i]);
        driver_choose(sofa.driver, 0, "tour");
        driver_tap(sofa.driver, 0, "a a");
        walk_play(&sofa, 0);
        setups[i] = walk_match()->recording.setup;
        sofa_end(&sofa);
    }
    assert_memory_equal(setups[0].options, setups[1].options, sizeof setups[0].options);
    assert_int_equal(setups[0].rules_version, setups[1].rules_version);
}

TEST(a_win_never_takes_back_what_another_copy_saved)
{
    struct sofa sofa = on_the_map(1, "");
    scratch_write(sofa.scratch, "data/players.ini",
                  "[file]\nversion = 1\n[guest]\npong_tour_blip = 1\nvolleyring_tour_tuffet = 1\n");
    driver_tap(sofa.driver, 0, "a a");
    walk_win(&sofa);
    driver_choose(sofa.driver, 0, "continue");
    assert_sees(sofa.driver, "3 of 19 won");
    assert_shows(sofa.driver, "place", "Lofty");
    sofa_end(&sofa);
}

static void assert_last_partner(const struct sofa *sofa, enum sim_player player, const char *name)
{
    sofa_await_results(sofa);
    struct playback *match = sofa_last_match(sofa);
    assert_int_equal(match->recording.setup.seat_count, SIM_MAX_SEATS);
    assert_int_equal(match->recording.players[2] == SIM_PERSON, player == SIM_PERSON);
    assert_string_equal(match->recording.labels.names[2], name);
    playback_free(match);
    driver_choose(sofa->driver, 0, "quit");
}

TEST(a_friend_joins_doubles_by_a_and_leaves_by_b_or_by_unplugging)
{
    struct sofa sofa = on_the_map(
        3, "[file]\nversion = 1\n[player 1]\nname = Bo\n[guest]\nvolleyring_ladder = 6\n");
    party_set_name(driver_services(sofa.driver)->party, DEVICE_FIRST_PAD + 1, 1);
    walk_to(&sofa, "breaker");
    driver_tap(sofa.driver, 1, "a dpright b");
    assert_shows(sofa.driver, "place", "The Sea Wall");

    walk_to(&sofa, "gale");
    driver_tap(sofa.driver, 1, "a a");
    driver_tap(sofa.driver, 2, "a b");
    assert_shows(sofa.driver, "place", "Your partner: Bo");
    driver_tap(sofa.driver, 0, "a a");
    assert_last_partner(&sofa, SIM_PERSON, "Bo");

    driver_tap(sofa.driver, 1, "b");
    assert_shows(sofa.driver, "place", "a friend who presses A");
    driver_tap(sofa.driver, 0, "a");
    driver_tap(sofa.driver, 2, "a");
    assert_sees(sofa.driver, "Your partner: Pad 3");
    driver_unplug(sofa.driver, 2);
    driver_tap(sofa.driver, 0, "a");
    assert_last_partner(&sofa, SIM_HARD, "The Admiral");
    sofa_end(&sofa);
}

TEST(a_named_friend_wins_the_stop_too_if_their_own_tour_has_come_as_far)
{
    struct sofa sofa = on_the_map(2, "[file]\nversion = 1\n[guest]\nvolleyring_ladder = 2\n"
                                     "[player 1]\nname = Bo\n");
    const struct services *services = driver_services(sofa.driver);
    party_set_name(services->party, DEVICE_FIRST_PAD + 1, 1);
    for (int32_t rungs = 0; rungs <= 2; rungs += 2) {
        players_raise_number(services->store, 1, "volleyring", "ladder", rungs);
        walk_to(&sofa, "picnic");
        driver_tap(sofa.driver, 1, "a");
        driver_tap(sofa.driver, 0, "a a");
        walk_win(&sofa);
        driver_choose(sofa.driver, 0, "continue");
        const struct route route = route_of(&sofa, 1);
        assert_int_equal(route.stops[index_of(&route, "picnic")].won, rungs > 0);
    }
    sofa_end(&sofa);
}

TEST(the_last_stop_leads_to_the_ending)
{
    struct sofa sofa = on_the_map(1, "[file]\nversion = 1\n[guest]\nvolleyring_ladder = 5\n");
    assert_shows(sofa.driver, "place", "The Admiral");
    assert_false(driver_has(sofa.driver, "ending"));
    driver_tap(sofa.driver, 0, "a a");
    walk_win(&sofa);
    driver_tap(sofa.driver, 0, "a a a");
    assert_scene(sofa.driver, "ending");
    assert_sees(sofa.driver, "13 stops are still to be won.");
    driver_run(sofa.driver, SCENE_TICK_RATE);
    driver_tap(sofa.driver, 0, "a");
    assert_shows(sofa.driver, "place", "Blip");
    assert_true(driver_has(sofa.driver, "ending"));
    sofa_end(&sofa);
}

TEST(a_finger_finds_the_landmarks_and_plays_upright_and_on_its_side)
{
    enum { PITCH = 20 };
    for (int upright = 0; upright <= 1; upright++) {
        struct sofa sofa = sofa_start(0);
        driver_use_touch(sofa.driver, upright ? 390 : 844, upright ? 844 : 390);
        driver_choose(sofa.driver, DRIVER_FINGER, "tour");
        driver_step(sofa.driver, DRIVER_FINGER, "stop", 1);
        driver_choose(sofa.driver, DRIVER_FINGER, "play");
        assert_shows(sofa.driver, "place", "Beat Dabble first.");
        const struct rect map = driver_rect(sofa.driver, "map");
        for (int i = 0; driver_in(sofa.driver, "tour"); i++) {
            const int x = i % (map.w / PITCH) * PITCH;
            const int y = map.h - 1 - i / (map.w / PITCH) * PITCH;
            assert_true(y >= 0);
            driver_touch(sofa.driver, map.x + x, map.y + y);
        }
        assert_sees(sofa.driver, "Duck Meadow");
        driver_choose(sofa.driver, DRIVER_FINGER, "play");
        assert_scene(sofa.driver, "play");
        sofa_end(&sofa);
    }
}

TEST(a_pad_and_the_keyboard_take_over_from_each_other_and_training_is_at_hand)
{
    struct sofa sofa = sofa_start(1);
    driver_choose(sofa.driver, DRIVER_KEYS, "tour");
    driver_choose(sofa.driver, 0, "training");
    assert_sees(sofa.driver, "Lesson 1");
    assert_sees(sofa.driver, "Pad 1");
    sofa_quit_match(&sofa, 0);
    driver_choose(sofa.driver, DRIVER_KEYS, "training");
    assert_sees(sofa.driver, "↑\nJump");
    sofa_end(&sofa);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_berth_has_a_stop_that_can_be_played_and_every_rival_is_met_alone),
        cmocka_unit_test(every_rung_of_the_ladder_carries_over_and_the_next_rival_stays_open),
        cmocka_unit_test(the_released_samples_player_goes_on_at_her_third_rival),
        cmocka_unit_test(the_tours_own_sample_opens_with_a_stop_that_this_release_lacks),
        cmocka_unit_test(a_loss_offers_a_rematch_and_a_win_opens_the_next_stop_and_the_rival),
        cmocka_unit_test(from_the_second_loss_each_gives_a_point_until_two_are_left_to_win),
        cmocka_unit_test(losses_without_a_point_won_add_nothing_to_a_head_start),
        cmocka_unit_test(
            a_win_that_was_taken_over_counts_for_nothing_and_its_rematch_is_the_stop_again),
        cmocka_unit_test(a_name_goes_on_with_the_pad_that_replaces_a_lost_one),
        cmocka_unit_test(match_settings_change_nothing_at_a_stop),
        cmocka_unit_test(a_win_never_takes_back_what_another_copy_saved),
        cmocka_unit_test(a_friend_joins_doubles_by_a_and_leaves_by_b_or_by_unplugging),
        cmocka_unit_test(a_named_friend_wins_the_stop_too_if_their_own_tour_has_come_as_far),
        cmocka_unit_test(the_last_stop_leads_to_the_ending),
        cmocka_unit_test(a_finger_finds_the_landmarks_and_plays_upright_and_on_its_side),
        cmocka_unit_test(a_pad_and_the_keyboard_take_over_from_each_other_and_training_is_at_hand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
