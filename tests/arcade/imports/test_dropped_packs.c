/* Adding a pack by dropping its folder on the window. */
#include "arcade/imports/drops.h"
#include "core/game/lineup.h"
#include "games/volleyring/game.h"
#include "games/volleyring/packs/catalogue.h"

#include <stdio.h>

#define SHEET "volleyring/packs/samples/toadstool/player.png"
#define COURT "volleyring/packs/samples/toadstool/court.png"
#define RING "volleyring/packs/samples/toadstool/ring.png"

/* What the running arcade calls the character of that pack, or "". */
static const char *character_name(const struct sofa *sofa, const char *id)
{
    const struct view_art *art = game_art(driver_services(sofa->driver), &volleyring_game);
    const int place = lineup_find(art->characters, art->character_count, id, -1);
    return place >= 0 ? art->characters[place].name : "";
}

static void add_robin(const struct sofa *sofa)
{
    drops_copy(sofa, SHEET, "1/robin/Player.png");
    drops_copy(sofa, RING, "1/robin/ring.png");
    scratch_write(sofa->scratch, "1/robin/pack.ini", "name = Robin\nauthor = A friend\n");
    scratch_write(sofa->scratch, "1/robin/notes.txt", "");
    drops_drop(sofa, "1/robin");
}

TEST(a_good_pack_is_installed_and_can_be_chosen_at_once)
{
    for (int browser = 0; browser <= 1; browser++) {
        struct sofa sofa = browser ? drops_start_in_browser() : sofa_start(1);
        driver_tap(sofa.driver, 0, "a");
        add_robin(&sofa);
        assert_sees(sofa.driver, "Robin joins Volleyring's characters.");
        assert_sees(sofa.driver, "\nrobin/notes.txt: is passed over");
        assert_sees(sofa.driver, "'author' is not format");
        driver_shot(sofa.driver, "pack-added");
        assert_holds(&sofa, "data/packs/robin", "pack.ini player.png ring.png ");
        driver_tap(sofa.driver, 0, "a");
        assert_lacks(driver_text(sofa.driver), "Robin");
        driver_tap(sofa.driver, 0, "leftshoulder");
        assert_sees(sofa.driver, "Robin");
        sofa_restart(&sofa, 1);
        assert_string_equal(character_name(&sofa, "robin"), "Robin");
        sofa_end(&sofa);
    }
}

TEST(a_bad_pack_is_refused_and_leaves_the_installed_one_alone)
{
    struct sofa sofa = drops_start_in_browser();
    add_robin(&sofa);
    scratch_write(sofa.scratch, "2/robin/pack.ini", "name = Broken\n");
    scratch_write(sofa.scratch, "2/robin/player.png", "GIF89a");
    scratch_write(sofa.scratch, "2/robin/court.png.png", "");
    drops_drop(&sofa, "2/robin");
    assert_sees(sofa.driver, "\nrobin/player.png: is not a PNG file");
    assert_sees(sofa.driver, "Was it meant to be court.png?");
    driver_shot(sofa.driver, "pack-refused");
    assert_contains(scratch_read(sofa.scratch, "data/packs/robin/pack.ini"), "Robin");
    assert_holds(&sofa, "data/replaced", "");
    sofa_restart(&sofa, 1);
    assert_string_equal(character_name(&sofa, "robin"), "Robin");
    sofa_end(&sofa);
}

TEST(what_is_nearly_a_pack_is_told_what_it_lacks)
{
    struct sofa sofa = sofa_start(1);
    driver_drop(sofa.driver, drops_copy(&sofa, SHEET, "unzipped/robin/player.png"));
    assert_sees(sofa.driver, "player.png: is only part of a pack");
    drops_drop(&sofa, "unzipped");
    assert_sees(sofa.driver, "robin: is passed over, but looks like a pack itself");
    drops_copy(&sofa, SHEET, "wren/wren.png");
    drops_drop(&sofa, "wren");
    assert_sees(sofa.driver, "wren: has neither player.png nor court.png");
    assert_holds(&sofa, "data/packs", "");

    scratch_write(sofa.scratch, "hill/player.bf", "(>)*133(>[-])*-1");
    scratch_write(sofa.scratch, "hill/pack.bf", "(>)*133(>[+])*-1");
    drops_drop(&sofa, "hill");
    driver_await(sofa.driver, "2 warriors");
    sofa_end(&sofa);
}

TEST(a_new_version_leaves_no_stale_file_and_the_old_one_can_be_brought_back)
{
    struct sofa sofa = sofa_start(1);
    add_robin(&sofa);
    drops_drop(&sofa, "1/robin");
    assert_holds(&sofa, "data/replaced", "");
    drops_copy(&sofa, SHEET, "2/Robin/player.png");
    drops_copy(&sofa, COURT, "2/Robin/court.png");
    scratch_write(sofa.scratch, "2/Robin/pack.ini", "name = Redbreast\ncourt = The Hedge\n");
    drops_drop(&sofa, "2/Robin");
    assert_sees(sofa.driver, "The old version is in replaced/packs/robin.");
    driver_shot(sofa.driver, "pack-replaced");
    assert_holds(&sofa, "data/packs", "robin ");
    assert_holds(&sofa, "data/packs/robin", "court.png pack.ini player.png ");
    assert_string_equal(character_name(&sofa, "robin"), "Redbreast");

    drops_drop(&sofa, "data/replaced/packs/robin");
    assert_holds(&sofa, "data/packs/robin", "pack.ini player.png ring.png ");
    assert_holds(&sofa, "data/replaced/packs/robin-2", "court.png pack.ini player.png ");
    assert_string_equal(character_name(&sofa, "robin"), "Robin");
    sofa_end(&sofa);
}

TEST(a_pack_that_is_redrawn_in_place_is_read_again_and_its_files_stay)
{
    struct sofa sofa = sofa_start(1);
    drops_copy(&sofa, SHEET, "data/packs/wren/Player.png");
    scratch_write(sofa.scratch, "data/packs/wren/sketch.ase", "");
    drops_drop(&sofa, "data/packs/wren");
    assert_string_equal(character_name(&sofa, "wren"), "wren");
    assert_holds(&sofa, "data/packs/wren", "Player.png sketch.ase ");
    sofa_end(&sofa);
}

TEST(a_match_plays_on_while_its_pack_is_replaced_by_one_with_no_character)
{
    struct sofa sofa = sofa_start_with(1, "[volleyring]\npoints = 3\n");
    add_robin(&sofa);
    driver_tap(sofa.driver, 0, "a a leftshoulder a");
    driver_run_until(sofa.driver, "Robin", 60);
    drops_copy(&sofa, COURT, "2/robin/court.png");
    drops_drop(&sofa, "2/robin");
    driver_tap(sofa.driver, 0, "a");
    driver_choose(sofa.driver, 0, "resume");
    sofa_await_results(&sofa);
    assert_sees(sofa.driver, "Robin");
    sofa_end(&sofa);
}

TEST(a_pack_past_the_limit_is_refused_but_one_within_it_can_be_replaced)
{
    struct sofa sofa = sofa_start(1);
    for (int i = 0; i < VOLLEY_MAX_USER_PACKS; i++) {
        char name[64];
        snprintf(name, sizeof name, "data/packs/p%d/player.png", i);
        drops_copy(&sofa, SHEET, name);
    }
    sofa_restart(&sofa, 1);
    add_robin(&sofa);
    assert_sees(sofa.driver, "there are 64 packs already");
    assert_string_equal(character_name(&sofa, "robin"), "");
    assert_holds(&sofa, "data/packs/robin", "");
    drops_copy(&sofa, COURT, "p9/court.png");
    drops_drop(&sofa, "p9");
    assert_holds(&sofa, "data/packs/p9", "court.png ");
    sofa_end(&sofa);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_good_pack_is_installed_and_can_be_chosen_at_once),
        cmocka_unit_test(a_bad_pack_is_refused_and_leaves_the_installed_one_alone),
        cmocka_unit_test(what_is_nearly_a_pack_is_told_what_it_lacks),
        cmocka_unit_test(a_new_version_leaves_no_stale_file_and_the_old_one_can_be_brought_back),
        cmocka_unit_test(a_pack_that_is_redrawn_in_place_is_read_again_and_its_files_stay),
        cmocka_unit_test(a_match_plays_on_while_its_pack_is_replaced_by_one_with_no_character),
        cmocka_unit_test(a_pack_past_the_limit_is_refused_but_one_within_it_can_be_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
