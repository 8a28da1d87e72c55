/* A name keeps the character that it was seen as, wherever it goes. */
#include "arcade/sofa.h"
#include "core/store/players.h"

#define PLAYERS "[file]\nversion = 1\n[player 1]\nname = Ann\n[player 2]\nname = Bo\n"

static struct sofa at_the_title(const char *settings)
{
    struct sofa sofa = sofa_start_with_players(2, settings, PLAYERS);
    driver_choose(sofa.driver, 0, "volleyring");
    return sofa;
}

/* It leaves the pad's card open. */
static void pick_name(const struct sofa *sofa, int pad, const char *name)
{
    driver_tap(sofa->driver, pad, "x");
    sofa_pick_name(sofa, pad, name);
}

static void assert_last_played_as(const struct sofa *sofa, int seat, const char *character)
{
    struct playback *match = sofa_last_match(sofa);
    assert_string_equal(match->recording.labels.characters[seat], character);
    playback_free(match);
}

TEST(a_new_name_keeps_the_character_and_the_mark_that_its_seat_had)
{
    struct sofa sofa = at_the_title("[volleyring]\naid1 = off\n");
    driver_tap(sofa.driver, 0, "rightshoulder rightshoulder");
    sofa_name_player(&sofa, 0, "Cy");
    sofa_restart(&sofa, 2);
    driver_choose(sofa.driver, 0, "volleyring");
    pick_name(&sofa, 1, "Cy");
    assert_shows(sofa.driver, "seat2-character", "Nipper");
    assert_shows(sofa.driver, "seat2-aid", "Off");
    sofa_end(&sofa);
}

TEST(a_picked_name_keeps_its_character_through_a_rename_and_a_guests_change)
{
    struct sofa sofa = at_the_title("");
    pick_name(&sofa, 1, "Bo");
    sofa_open_name_picker(&sofa, 1);
    driver_tap(sofa.driver, 1, "y");
    driver_type(sofa.driver, "b\n");
    driver_choose(sofa.driver, 1, "names-0");
    sofa_choose_in_card(&sofa, 1, "character");
    sofa_pick_name(&sofa, 1, "Bob");
    assert_shows(sofa.driver, "seat2-character", "Skerry");
    sofa_end(&sofa);
}

TEST(only_the_name_that_the_arrows_stop_at_takes_the_seats_character)
{
    struct sofa sofa = at_the_title("[volleyring]\ncharacter1 = dulse\n");
    driver_tap(sofa.driver, 0, "x");
    driver_select(sofa.driver, 0, "seat1-name");
    driver_tap(sofa.driver, 0, "dpright dpright b");
    struct store *store = driver_services(sofa.driver)->store;
    assert_string_equal(players_text(store, 1, "volleyring", "character"), "");
    assert_string_equal(players_text(store, 2, "volleyring", "character"), "dulse");
    sofa_end(&sofa);
}

TEST(whoever_has_the_second_seats_character_by_default_takes_it_on_tour)
{
    static const char *const settings[] = {"", "[volleyring]\nplayer2 = 2\n"};
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        struct sofa sofa = at_the_title(settings[i]);
        sofa_choose_more(&sofa, 1, "tour");
        driver_tap(sofa.driver, 1, "a a");
        sofa_await_results(&sofa);
        assert_last_played_as(&sofa, 0, "skerry");
        sofa_end(&sofa);
    }
}

TEST(a_loser_trains_as_the_character_that_they_lost_as)
{
    struct sofa sofa = at_the_title("[volleyring]\npoints = 3\nseat1 = hard\nseat2 = pad 1\n");
    driver_choose(sofa.driver, 0, "start");
    sofa_await_results(&sofa);
    driver_choose(sofa.driver, 0, "training");
    assert_sees(sofa.driver, "Skerry\nPad 1");
    sofa_end(&sofa);
}

TEST(a_name_keeps_the_character_that_a_tournament_gave_it)
{
    struct sofa sofa = at_the_title("");
    sofa_restore(&sofa, "tournaments-1.ini", "data/tournaments.ini");
    sofa_restart(&sofa, 2);
    driver_choose(sofa.driver, 0, "volleyring");
    driver_choose(sofa.driver, 0, "tournament");
    driver_tap(sofa.driver, 0, "a");
    sofa_quit_match(&sofa, 0);
    assert_last_played_as(&sofa, 1, "nipper");
    driver_tap(sofa.driver, 0, "b");
    pick_name(&sofa, 0, "Bo");
    assert_shows(sofa.driver, "seat1-character", "Nipper");
    sofa_end(&sofa);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_name_keeps_the_character_and_the_mark_that_its_seat_had),
        cmocka_unit_test(a_picked_name_keeps_its_character_through_a_rename_and_a_guests_change),
        cmocka_unit_test(only_the_name_that_the_arrows_stop_at_takes_the_seats_character),
        cmocka_unit_test(whoever_has_the_second_seats_character_by_default_takes_it_on_tour),
        cmocka_unit_test(a_loser_trains_as_the_character_that_they_lost_as),
        cmocka_unit_test(a_name_keeps_the_character_that_a_tournament_gave_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
