/* What is chosen at a title screen starts from what a second copy has saved, and undoes none of it.
 */
#include "arcade/sofa.h"
#include "core/base/memory.h"
#include "core/party/party.h"

#include <stdlib.h>

#define PLAYERS "[file]\nversion = 1\n[player 2]\nname = Bo\n[player 1]\nname = Ann\n"

static struct sofa at_the_title(const char *settings)
{
    struct sofa sofa = sofa_start_with_players(1, settings, PLAYERS);
    driver_choose(sofa.driver, 0, "volleyring");
    return sofa;
}

static const char *settings_of(const struct sofa *sofa)
{
    return scratch_read(sofa->scratch, "data/settings.ini");
}

TEST(a_rebinding_keeps_the_one_that_another_copy_made_for_that_name)
{
    struct sofa sofa = at_the_title("[volleyring]\nplayer1 = 1\n");
    driver_tap(sofa.driver, 0, "x");
    sofa_choose_in_card(&sofa, 0, "controls");
    sofa_choose_in_card(&sofa, 0, "jump");
    scratch_write(sofa.scratch, "data/players.ini", PLAYERS "controls_pad = \"dive: X\"\n");
    driver_tap(sofa.driver, 0, "y");
    assert_contains(scratch_read(sofa.scratch, "data/players.ini"), "jump: Y; dive: X");
    sofa_end(&sofa);
}

TEST(a_pad_leaves_the_name_that_another_copy_gave_it)
{
    struct sofa sofa = at_the_title("[volleyring]\nseat1 = easy\nseat2 = pad 1\n");
    driver_tap(sofa.driver, 0, "x");
    sofa_open_name_picker(&sofa, 0);
    char *players =
        memory_printf(PLAYERS "[player 3]\nname = Cy\nparty_device = %s\n",
                      driver_services(sofa.driver)->party->members[DEVICE_FIRST_PAD].tag);
    scratch_write(sofa.scratch, "data/players.ini", players);
    free(players);
    driver_choose(sofa.driver, 0, driver_row(sofa.driver, "names", "Ann"));
    assert_contains(scratch_read(sofa.scratch, "data/players.ini"), "Cy\nparty_device = none");
    assert_shows(sofa.driver, "seat2-name", "Ann");
    sofa_end(&sofa);
}

TEST(a_head_start_is_checked_against_the_points_as_they_are_now)
{
    struct sofa sofa = at_the_title("[volleyring]\nhead_start = 2\n");
    driver_choose(sofa.driver, 0, "settings");
    driver_select(sofa.driver, 0, "head_start");
    scratch_write(sofa.scratch, "data/settings.ini", "[volleyring]\nhead_start = 2\npoints = 3\n");
    driver_tap(sofa.driver, 0, "dpright");
    assert_contains(settings_of(&sofa), "head_start = 2");
    sofa_end(&sofa);
}

TEST(restoring_the_defaults_covers_what_another_copy_changed)
{
    struct sofa sofa = at_the_title("");
    driver_choose(sofa.driver, 0, "settings");
    scratch_write(sofa.scratch, "data/settings.ini", "[volleyring]\npoints = 3\n");
    driver_choose(sofa.driver, 0, "defaults");
    assert_contains(settings_of(&sofa), "points = 15");
    sofa_end(&sofa);
}

TEST(the_next_character_is_the_one_after_the_saved_one)
{
    struct sofa sofa = at_the_title("");
    scratch_write(sofa.scratch, "data/settings.ini", "[volleyring]\ncharacter1 = nipper\n");
    driver_tap(sofa.driver, 0, "rightshoulder");
    assert_contains(settings_of(&sofa), "character1 = dulse");
    sofa_end(&sofa);
}

TEST(leaving_practice_keeps_the_first_seat_that_another_copy_chose)
{
    struct sofa sofa = sofa_start_with(0, "[volleyring]\nseat2 = hard\n");
    driver_key(sofa.driver, "Return 2");
    assert_sees(sofa.driver, "Practice");
    scratch_write(sofa.scratch, "data/settings.ini", "[volleyring]\nseat1 = pad 2\n");
    driver_key(sofa.driver, "2");
    assert_contains(settings_of(&sofa), "seat1 = pad 2\nseat2 = second keys");
    sofa_end(&sofa);
}

TEST(a_name_that_is_left_as_it_was_does_not_undo_another_copys_rename)
{
    struct sofa sofa = at_the_title("[volleyring]\nplayer1 = 1\n");
    driver_tap(sofa.driver, 0, "x");
    sofa_open_name_picker(&sofa, 0);
    driver_tap(sofa.driver, 0, "y");
    scratch_write(sofa.scratch, "data/players.ini",
                  "[file]\nversion = 1\n[player 1]\nname = Eve\n");
    driver_tap(sofa.driver, 0, "start");
    assert_contains(scratch_read(sofa.scratch, "data/players.ini"), "name = Eve");
    sofa_end(&sofa);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rebinding_keeps_the_one_that_another_copy_made_for_that_name),
        cmocka_unit_test(a_pad_leaves_the_name_that_another_copy_gave_it),
        cmocka_unit_test(a_head_start_is_checked_against_the_points_as_they_are_now),
        cmocka_unit_test(restoring_the_defaults_covers_what_another_copy_changed),
        cmocka_unit_test(the_next_character_is_the_one_after_the_saved_one),
        cmocka_unit_test(leaving_practice_keeps_the_first_seat_that_another_copy_chose),
        cmocka_unit_test(a_name_that_is_left_as_it_was_does_not_undo_another_copys_rename),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
