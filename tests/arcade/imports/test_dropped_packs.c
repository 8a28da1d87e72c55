/* Adding a pack by dropping a picture, a folder or a zip on the window. */
#include "arcade/imports/drops.h"
#include "core/base/memory.h"
#include "core/game/lineup.h"
#include "core/store/backup/archive.h"
#include "games/volleyring/game.h"
#include "games/volleyring/packs/catalogue.h"
#include "games/volleyring/packs/drawing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

static const struct volley_sheet *sheet_of(const struct sofa *sofa, const char *id)
{
    const struct view_art *art = game_art(driver_services(sofa->driver), &volleyring_game);
    const int place = lineup_find(art->characters, art->character_count, id, -1);
    assert_true(place >= 0);
    return volley_pack_sheet(volley_catalogue_of(art)->character_packs[place]);
}

static void preview(const struct sofa *sofa, const char *name)
{
    drops_drop(sofa, name);
    driver_await_id(sofa->driver, "name");
}

static void save(const struct sofa *sofa, int pad)
{
    driver_choose(sofa->driver, pad, "save");
    driver_await_scene(sofa->driver, "dialog");
}

/* With one press. */
static void add(const struct sofa *sofa, const char *name)
{
    preview(sofa, name);
    driver_tap(sofa->driver, 0, "a");
    driver_await_scene(sofa->driver, "dialog");
}

static void refuse(const struct sofa *sofa, const char *name, const char *cause)
{
    drops_drop(sofa, name);
    driver_await_scene(sofa->driver, "dialog");
    assert_sees(sofa->driver, cause);
}

static void add_robin(const struct sofa *sofa)
{
    drops_copy(sofa, SHEET, "1/robin/Player.png");
    drops_copy(sofa, RING, "1/robin/ring.png");
    scratch_write(sofa->scratch, "1/robin/pack.ini", "name = Robin\nauthor = A friend\n");
    scratch_write(sofa->scratch, "1/robin/notes.txt", "");
    add(sofa, "1/robin");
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
    refuse(&sofa, "2/robin", "\nrobin/player.png: is not a PNG file");
    assert_sees(sofa.driver, "Was it meant to be court.png?");
    driver_shot(sofa.driver, "pack-refused");
    assert_contains(scratch_read(sofa.scratch, "data/packs/robin/pack.ini"), "Robin");
    assert_holds(&sofa, "data/replaced", "");
    sofa_restart(&sofa, 1);
    assert_string_equal(character_name(&sofa, "robin"), "Robin");
    sofa_end(&sofa);
}

TEST(what_is_nearly_a_pack_becomes_one_or_is_told_what_it_lacks)
{
    struct sofa sofa = sofa_start(1);
    drops_copy(&sofa, SHEET, "unzipped/robin/player.png");
    add(&sofa, "unzipped");
    drops_copy(&sofa, SHEET, "wren/wren.png");
    scratch_write(sofa.scratch, "wren/About.txt", "Drawn in 2020 -> free to use.");
    add(&sofa, "wren");
    scratch_write(sofa.scratch, "lark/pack.ini", "");
    scratch_write(sofa.scratch, "lark/player.jpg", "");
    refuse(&sofa, "lark", "lark: has neither player.png nor court.png");
    assert_sees(sofa.driver, "Was it meant to be player.png?");
    refuse(&sofa, "lark/pack.ini", "pack.ini: is only part of a pack");
    assert_holds(&sofa, "data/packs", "robin wren ");
    sofa_end(&sofa);
}

TEST(a_hill_with_a_picture_in_it_is_still_a_hill)
{
    struct sofa sofa = sofa_start(1);
    drops_copy(&sofa, SHEET, "hill/logo.png");
    scratch_write(sofa.scratch, "hill/player.txt", "(>)*133(>[-])*-1");
    scratch_write(sofa.scratch, "hill/pack", "(>)*133(>[+])*-1");
    drops_drop(&sofa, "hill");
    driver_await(sofa.driver, "2 warriors");
    sofa_end(&sofa);
}

TEST(a_sheet_of_any_name_can_be_described_by_pad_keys_mouse_or_finger)
{
    for (int by = 0; by >= DRIVER_FINGER; by--) {
        struct sofa sofa = sofa_start(1);
        struct driver *driver = sofa.driver;
        if (by == DRIVER_FINGER) {
            driver_use_touch(driver, 844, 390);
        }
        drawing_save(sofa.scratch, "myBird_sheet",
                     drawing_sheet((struct drawing){{16, 16}, 3, 3, .faces_left = true}));
        preview(&sofa, "myBird_sheet");
        assert_sees(driver, "Cells and poses are a guess.");
        assert_shows(driver, "width", "16");
        driver_step(driver, by, "facing", 1);
        driver_choose(driver, by, "pose-run");
        assert_shows(driver, "cells", "Run: cells 4-6");
        driver_step(driver, by, "pose", -3);
        assert_shows(driver, "cells", "Skid: not shown");
        driver_step(driver, by, "pose", 3);
        driver_step(driver, by, "pose", 1);
        assert_shows(driver, "cells", "Jump: borrowed from Run");
        const struct rect sheet = driver_rect(driver, "sheet");
        if (by == 0) {
            driver_tap(driver, 0, "dpright a");
        } else if (by == DRIVER_KEYS) {
            driver_key(driver, "Right Return");
        } else {
            (by == DRIVER_MOUSE ? driver_click : driver_touch)(driver, sheet.x + sheet.w / 2,
                                                               sheet.y + sheet.h / 2);
        }
        assert_shows(driver, "cells", "Jump: cell 5");
        driver_step(driver, by, "pose", 1);
        driver_choose(driver, by, "row");
        driver_step(driver, by, "pose", -2);
        driver_choose(driver, by, "clear");
        driver_choose(driver, by, "back");
        driver_step(driver, by, "width", 1);
        assert_shows(driver, "width", "24");
        driver_step(driver, by, "width", -1);
        save(&sofa, by);
        assert_string_equal(scratch_read(sofa.scratch, "data/packs/my_bird/pack.ini"),
                            "format = 1\nname = My Bird\ncell = 16x16\nfacing = left\n"
                            "stand = 1-3\njump = 5\nstrike = 4-6\n");
        assert_int_equal(sheet_of(&sofa, "my_bird")->poses[VOLLEY_POSE_STRIKE].count, 3);
        sofa_end(&sofa);
    }
}

TEST(a_character_that_walks_four_ways_is_guessed_to_be_the_one_that_faces_right)
{
    struct sofa sofa = sofa_start(1);
    struct canvas sheet = drawing_sheet((struct drawing){{16, 16}, 3, 4, .faces_left = true});
    struct canvas rightward = drawing_sheet((struct drawing){{16, 16}, .columns = 3});
    canvas_paste(&sheet, 0, 2 * 16, &rightward);
    canvas_free(&rightward);
    canvas_tint(&sheet, (struct rect){2, 3 * 16 + 7, 10, 4}, 0, 50); /* Seen from behind. */
    drawing_save(sofa.scratch, "hero.png", sheet);
    add(&sofa, "hero.png");
    assert_contains(scratch_read(sofa.scratch, "data/packs/hero/pack.ini"),
                    "stand = 7\nrun = 7-9\n");
    sofa_end(&sofa);
}

TEST(a_picture_never_takes_the_place_of_a_pack_and_can_be_renamed_or_left)
{
    struct sofa sofa = sofa_start(1);
    add_robin(&sofa);
    drawing_save(sofa.scratch, "Robin.png",
                 drawing_sheet((struct drawing){{24, 24}, .columns = 4}));
    add(&sofa, "Robin.png");
    preview(&sofa, "Robin.png");
    driver_choose(sofa.driver, 0, "name");
    driver_type(sofa.driver, "Pip\n");
    save(&sofa, 0);
    preview(&sofa, "Robin.png");
    driver_choose(sofa.driver, 0, "name");
    driver_type(sofa.driver, "../a; #b\n");
    save(&sofa, 0);
    preview(&sofa, "Robin.png");
    driver_tap(sofa.driver, 0, "b");
    assert_scene(sofa.driver, "launcher");
    assert_holds(&sofa, "data/packs", "___a___b pip-2 robin robin-2 ");
    assert_holds(&sofa, "data/replaced", "");
    sofa_restart(&sofa, 1);
    assert_string_equal(character_name(&sofa, "___a___b"), "../a; #b");
    sofa_end(&sofa);
}

TEST(a_pack_that_needs_a_cell_gets_the_line_and_keeps_the_rest_of_its_text)
{
    struct sofa sofa = sofa_start(1);
    drawing_save(sofa.scratch, "grid/player.png",
                 drawing_sheet((struct drawing){{16, 16}, .columns = 4, .rows = 3}));
    scratch_write(sofa.scratch, "grid/pack.ini", "; Mine\n[pack]\nauthor = Me\n");
    add(&sofa, "grid");
    assert_string_equal(scratch_read(sofa.scratch, "data/packs/grid/pack.ini"),
                        "; Mine\n[pack]\nauthor = Me\ncell = 16x16\n");
    preview(&sofa, "data/packs/grid");
    driver_step(sofa.driver, 0, "facing", 1);
    save(&sofa, 0);
    assert_contains(scratch_read(sofa.scratch, "data/packs/grid/pack.ini"),
                    "16x16\nfacing = left\n");
    sofa_end(&sofa);
}

TEST(what_a_pack_says_of_its_poses_is_not_written_over_by_a_guess)
{
    struct sofa sofa = sofa_start(1);
    drawing_save(sofa.scratch, "data/packs/grid/player.png",
                 drawing_sheet((struct drawing){{16, 16}, .columns = 4, .rows = 3}));
    scratch_write(sofa.scratch, "data/packs/grid/pack.ini", "stand = 2\nrun = 9-12\n");
    add(&sofa, "data/packs/grid");
    assert_string_equal(scratch_read(sofa.scratch, "data/packs/grid/pack.ini"),
                        "stand = 2\nrun = 9-12\ncell = 16x16\n");
    drops_copy(&sofa, SHEET, "data/packs/old/player.png");
    scratch_write(sofa.scratch, "data/packs/old/pack.ini", "jump = 95\n");
    add(&sofa, "data/packs/old");
    assert_string_equal(scratch_read(sofa.scratch, "data/packs/old/pack.ini"), "jump = 95\n");
    sofa_end(&sofa);
}

TEST(two_downloads_with_a_player_among_their_sprites_both_stay_and_have_their_poses_guessed)
{
    struct sofa sofa = sofa_start(1);
    drawing_save(sofa.scratch, "woods/Assets/sprites/player.png",
                 drawing_sheet((struct drawing){{16, 16}, .columns = 5, .rows = 3}));
    drawing_save(sofa.scratch, "caves/sprites/player.png",
                 drawing_sheet((struct drawing){{16, 16}, .rows = 14}));
    add(&sofa, "woods");
    add(&sofa, "caves");
    assert_holds(&sofa, "data/packs", "caves woods ");
    assert_contains(scratch_read(sofa.scratch, "data/packs/woods/pack.ini"), "run = 6-10\n");
    assert_contains(scratch_read(sofa.scratch, "data/packs/caves/pack.ini"), "run = 1-14\n");
    sofa_end(&sofa);
}

TEST(a_zip_may_list_its_own_top_and_a_character_can_do_without_a_damaged_animation)
{
    struct sofa sofa = sofa_start(1);
    struct canvas sheet = drawing_sheet((struct drawing){{16, 16}, .columns = 3});
    struct archive archive = {0};
    struct buffer zip = {0};
    struct error error;
    archive_add(&archive, "/", 0);
    volley_picture_write(&sheet, &archive_add(&archive, "idle.png", 0)->bytes);
    buffer_printf(&archive_add(&archive, "run.png", 0)->bytes, "torn");
    volley_picture_write(&sheet, &archive_add(&archive, "jump.png", 0)->bytes);
    assert_true(archive_encode(&archive, &zip, &error));
    scratch_write_bytes(sofa.scratch, "wren.zip", zip.data, zip.size);
    add(&sofa, "wren.zip");
    assert_sees(sofa.driver, "wren/run.png: is not a PNG file");
    assert_contains(scratch_read(sofa.scratch, "data/packs/wren/pack.ini"), "1-3\njump = 4-6\n");
    buffer_free(&zip);
    archive_free(&archive);
    canvas_free(&sheet);
    sofa_end(&sofa);
}

TEST(a_download_gives_its_characters_and_its_court_whether_it_is_zipped_or_not)
{
    for (int browser = 0; browser <= 1; browser++) {
        struct sofa sofa = browser ? drops_start_in_browser() : sofa_start(1);
        drawing_download(sofa.scratch);
        add(&sofa, browser ? "download.zip" : "download");
        assert_sees(sofa.driver, "Red Robin joins Volleyring's characters.");
        driver_tap(sofa.driver, 0, "a");
        assert_shows(sofa.driver, "picture", "1 of 10");
        driver_step(sofa.driver, 0, "picture", 1);
        driver_await(sofa.driver, "Wren");
        save(&sofa, 0);
        driver_tap(sofa.driver, 0, "a");
        driver_choose(sofa.driver, 0, "picture");
        driver_choose(sofa.driver, 0, driver_row(sofa.driver, "finds", "beach.png"));
        driver_await(sofa.driver, "A court");
        driver_step(sofa.driver, 0, "kind", 1);
        driver_await_id(sofa.driver, "pose-stand");
        driver_step(sofa.driver, 0, "kind", 1);
        driver_await(sofa.driver, "A court");
        save(&sofa, 0);
        assert_sees(sofa.driver, "Beach joins Volleyring's courts.");
        assert_holds(&sofa, "data/packs/beach", "court.png pack.ini ");
        assert_string_equal(scratch_read(sofa.scratch, "data/packs/beach/pack.ini"),
                            "format = 1\ncourt = Beach\nfit = yes\n");

        sofa_restart(&sofa, 1);
        const struct volley_frames *poses = sheet_of(&sofa, "red_robin")->poses;
        assert_int_equal(poses[VOLLEY_POSE_STAND].count, 3);
        assert_int_equal(poses[VOLLEY_POSE_RUN].count, 6);
        assert_int_equal(poses[VOLLEY_POSE_JUMP].count, 1);
        const struct volley_planes *first =
            volley_sheet_frame(sheet_of(&sofa, "wren"), VOLLEY_POSE_RUN, 0);
        assert_int_equal(first->colours[first->count - 1], drawing_badge(16)); /* 2 before 10. */
        sofa_end(&sofa);
    }
}

/* Each of its files claims to be of that size. */
static void write_zip(const struct sofa *sofa, const char *name, int count, size_t claimed)
{
    struct archive archive = {0};
    struct buffer zip = {0};
    struct error error;
    for (int i = 0; i < count; i++) {
        char *numbered = memory_printf("%s%d.png", name, i);
        struct archive_file *file = archive_add(&archive, numbered, 0);
        buffer_printf(&file->bytes, "%1000s", "");
        archive_deflate(file);
        file->plain_size = claimed;
        free(numbered);
    }
    assert_true(archive_encode(&archive, &zip, &error));
    scratch_write_bytes(sofa->scratch, "in/bad.zip", zip.data, zip.size);
    buffer_free(&zip);
    archive_free(&archive);
}

TEST(a_zip_that_climbs_out_lies_or_is_too_much_is_refused_and_nothing_is_written)
{
    struct sofa sofa = sofa_start(1);
    write_zip(&sofa, "../out", 1, 1000);
    refuse(&sofa, "in/bad.zip", "\nbad.zip: ../out0.png: the name leads out of the folder");
    write_zip(&sofa, "small", 1, 10);
    refuse(&sofa, "in/bad.zip", "small0.png: it is damaged");
    write_zip(&sofa, "large", 1, (size_t)VOLLEY_PICTURE_LIMIT + 1);
    refuse(&sofa, "in/bad.zip", "large0.png: larger than the limit of 40 MiB");
    write_zip(&sofa, "many", 4, VOLLEY_PICTURE_LIMIT);
    refuse(&sofa, "in/bad.zip", "more than the limit of 128 MiB");
    scratch_write(sofa.scratch, "in/bad.zip", "PK\3\4 and no more");
    refuse(&sofa, "in/bad.zip", "the zip is damaged or cut short");
    assert_holds(&sofa, "data/packs", "");
    assert_holds(&sofa, "in", "bad.zip ");
    sofa_end(&sofa);
}

TEST(a_new_version_leaves_no_stale_file_and_the_old_one_can_be_brought_back)
{
    struct sofa sofa = sofa_start(1);
    add_robin(&sofa);
    add(&sofa, "1/robin");
    assert_holds(&sofa, "data/replaced", "");
    drops_copy(&sofa, SHEET, "2/Robin/player.png");
    drops_copy(&sofa, COURT, "2/Robin/court.png");
    scratch_write(sofa.scratch, "2/Robin/pack.ini", "name = Redbreast\ncourt = The Hedge\n");
    add(&sofa, "2/Robin");
    assert_sees(sofa.driver, "The old version is in replaced/packs/robin.");
    driver_shot(sofa.driver, "pack-replaced");
    assert_holds(&sofa, "data/packs", "robin ");
    assert_holds(&sofa, "data/packs/robin", "court.png pack.ini player.png ");
    assert_string_equal(character_name(&sofa, "robin"), "Redbreast");

    add(&sofa, "data/replaced/packs/robin");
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
    add(&sofa, "data/packs/wren");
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
    add(&sofa, "2/robin");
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
    assert_sees(sofa.driver, "There are 64 packs already");
    assert_string_equal(character_name(&sofa, "robin"), "");
    assert_holds(&sofa, "data/packs/robin", "");
    drops_copy(&sofa, COURT, "p9/court.png");
    add(&sofa, "p9");
    assert_holds(&sofa, "data/packs/p9", "court.png ");
    sofa_end(&sofa);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_good_pack_is_installed_and_can_be_chosen_at_once),
        cmocka_unit_test(a_bad_pack_is_refused_and_leaves_the_installed_one_alone),
        cmocka_unit_test(what_is_nearly_a_pack_becomes_one_or_is_told_what_it_lacks),
        cmocka_unit_test(a_hill_with_a_picture_in_it_is_still_a_hill),
        cmocka_unit_test(a_sheet_of_any_name_can_be_described_by_pad_keys_mouse_or_finger),
        cmocka_unit_test(
            a_character_that_walks_four_ways_is_guessed_to_be_the_one_that_faces_right),
        cmocka_unit_test(a_picture_never_takes_the_place_of_a_pack_and_can_be_renamed_or_left),
        cmocka_unit_test(a_pack_that_needs_a_cell_gets_the_line_and_keeps_the_rest_of_its_text),
        cmocka_unit_test(what_a_pack_says_of_its_poses_is_not_written_over_by_a_guess),
        cmocka_unit_test(
            two_downloads_with_a_player_among_their_sprites_both_stay_and_have_their_poses_guessed),
        cmocka_unit_test(
            a_zip_may_list_its_own_top_and_a_character_can_do_without_a_damaged_animation),
        cmocka_unit_test(a_download_gives_its_characters_and_its_court_whether_it_is_zipped_or_not),
        cmocka_unit_test(
            a_zip_that_climbs_out_lies_or_is_too_much_is_refused_and_nothing_is_written),
        cmocka_unit_test(a_new_version_leaves_no_stale_file_and_the_old_one_can_be_brought_back),
        cmocka_unit_test(a_pack_that_is_redrawn_in_place_is_read_again_and_its_files_stay),
        cmocka_unit_test(a_match_plays_on_while_its_pack_is_replaced_by_one_with_no_character),
        cmocka_unit_test(a_pack_past_the_limit_is_refused_but_one_within_it_can_be_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
