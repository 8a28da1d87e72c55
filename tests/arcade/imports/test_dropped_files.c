/* Replays, warriors and hills that are dropped on the window, and things that are none of those. */
#include "arcade/imports/drops.h"
#include "core/import/import.h"
#include "core/store/backup/archive.h"
#include "core/store/backup/gather.h"

#include <stdio.h>

#define SOLO "pong/samples/solo.replay"
#define VERSUS "pong/samples/versus.replay"
#define PICTURE "volleyring/packs/samples/toadstool/court.png"

static const char rush[] = "(>)*133(>[-])*-1";
static const char slow_rush[] = "(>)*133(>[-.])*-1";

static void drop_text(const struct sofa *sofa, const char *name, const char *text)
{
    driver_drop(sofa->driver, scratch_write(sofa->scratch, name, text));
}

static void drop_sample(const struct sofa *sofa, const char *name, const char *sample)
{
    driver_drop(sofa->driver, drops_copy(sofa, sample, name));
}

TEST(on_a_desktop_what_is_dropped_stays_where_it_is)
{
    struct sofa sofa = sofa_start(1);
    drop_sample(&sofa, "in/final.replay", SOLO);
    assert_scene(sofa.driver, "viewer");
    drop_text(&sofa, "in/rush.bf", rush);
    driver_type(sofa.driver, "+");
    driver_key(sofa.driver, "Ctrl+S");
    assert_contains(scratch_read(sofa.scratch, "in/rush.bf"), "+(>)");
    assert_holds(&sofa, "data/replays", "");
    assert_holds(&sofa, "data/warriors", "");
    sofa_end(&sofa);
}

TEST(in_a_browser_a_replay_joins_the_list_once_and_replaces_no_other)
{
    struct sofa sofa = drops_start_in_browser();
    drop_sample(&sofa, "1/final.replay", SOLO);
    assert_scene(sofa.driver, "viewer");
    assert_sees(sofa.driver, "now in Replays");
    assert_int_equal(sofa_replay_count(&sofa), 1);
    drop_sample(&sofa, "2/final (1).replay", SOLO);
    assert_scene(sofa.driver, "viewer");
    assert_sees(sofa.driver, "already in Replays");
    drop_sample(&sofa, "3/Final", VERSUS);
    assert_holds(&sofa, "data/replays", "Final-2.replay final.replay ");
    assert_int_equal(sofa_replay_count(&sofa), 2);
    sofa_end(&sofa);
}

TEST(several_replays_are_kept_together_or_not_at_all)
{
    struct sofa sofa = drops_start_in_browser();
    drop_sample(&sofa, "a.replay", SOLO);
    drops_copy(&sofa, VERSUS, "in/a.replay");
    drops_copy(&sofa, "pong/samples/still.replay", "in/a-2.replay");
    drops_copy(&sofa, SOLO, "in/b.replay");
    scratch_write(sofa.scratch, "in/c.replay", "");
    drops_drop(&sofa, "in");
    driver_await(sofa.driver, "c.replay: the file is empty");
    assert_holds(&sofa, "data/replays", "a.replay ");
    drops_copy(&sofa, "volleyring/samples/rules-1.replay", "in/c.replay");
    drops_drop(&sofa, "in");
    driver_await(sofa.driver, "All 4 are now in Replays, which had 1 of them already.");
    driver_shot(sofa.driver, "replays-added");
    assert_holds(&sofa, "data/replays", "a-2.replay a-3.replay a.replay c.replay ");
    sofa_end(&sofa);
}

TEST(in_a_browser_a_warrior_becomes_one_of_yours_and_is_edited_there)
{
    struct sofa sofa = drops_start_in_browser();
    scratch_write(sofa.scratch, "data/warriors/rush.bfjoust", "mine");
    drop_text(&sofa, "1/rush.bf", rush);
    assert_scene(sofa.driver, "workshop");
    assert_sees(sofa.driver, "rush-2.bf is now one of your warriors");
    drop_text(&sofa, "2/rush.bf", rush);
    assert_sees(sofa.driver, "rush-2.bf is already one of your warriors");

    /* This time the workshop takes the drop itself. */
    drop_text(&sofa, "3/rush.bf", slow_rush);
    driver_type(sofa.driver, "+");
    driver_key(sofa.driver, "Ctrl+S");
    assert_holds(&sofa, "data/warriors", "rush-2.bf rush-3.bf rush.bfjoust ");
    assert_string_equal(scratch_read(sofa.scratch, "data/warriors/rush.bfjoust"), "mine");
    assert_string_equal(scratch_read(sofa.scratch, "data/warriors/rush-2.bf"), rush);
    assert_contains(scratch_read(sofa.scratch, "data/warriors/rush-3.bf"), "+(>)*133(>[-.])");
    assert_string_equal(scratch_read(sofa.scratch, "3/rush.bf"), slow_rush);
    sofa_end(&sofa);
}

TEST(a_hill_imported_again_shows_only_its_new_files_and_keeps_the_edited_ones)
{
    struct sofa sofa = drops_start_in_browser();
    scratch_write(sofa.scratch, "1/spring/ann.bf", rush);
    scratch_write(sofa.scratch, "1/spring/bob.bf", rush);
    scratch_write(sofa.scratch, "1/spring/cat.bf", slow_rush);
    drops_drop(&sofa, "1/spring");
    driver_await(sofa.driver, "3 warriors");
    assert_contains(scratch_read(sofa.scratch, "data/settings.ini"), "imported");
    drops_drop(&sofa, "1/spring");
    assert_holds(&sofa, "data/replaced", "");
    driver_await(sofa.driver, "3 warriors");

    scratch_write(sofa.scratch, "data/imported/spring/bob.bf", "edited [-]");
    scratch_write(sofa.scratch, "2/spring/ann.bf", rush);
    scratch_write(sofa.scratch, "2/spring/bob.bf", rush);
    drops_drop(&sofa, "2/spring");
    assert_sees(sofa.driver, "kept in replaced/imported/spring");
    driver_await(sofa.driver, "2 warriors");
    driver_shot(sofa.driver, "hill-imported-again");
    assert_holds(&sofa, "data/imported/spring", "ann.bf bob.bf ");
    assert_string_equal(scratch_read(sofa.scratch, "data/imported/spring/bob.bf"), rush);
    assert_holds(&sofa, "data/replaced/imported/spring", "bob.bf cat.bf ");
    assert_string_equal(scratch_read(sofa.scratch, "data/replaced/imported/spring/bob.bf"),
                        "edited [-]");
    assert_lacks(scratch_read(sofa.scratch, "data/settings.ini"), "folder_2");
    sofa_end(&sofa);
}

TEST(a_namesake_with_no_file_in_common_is_another_hill)
{
    struct sofa sofa = drops_start_in_browser();
    scratch_write(sofa.scratch, "data/imported/hill/ann.bf", rush);
    scratch_write(sofa.scratch, "in/hill/bob.bf", rush);
    drops_drop(&sofa, "in/hill");
    assert_holds(&sofa, "data/imported/hill", "ann.bf ");
    assert_holds(&sofa, "data/imported/hill-2", "bob.bf ");
    sofa_end(&sofa);
}

TEST(nothing_is_kept_under_a_name_that_would_hide_it)
{
    struct sofa sofa = drops_start_in_browser();
    drop_text(&sofa, "in/.rush.bf", rush);
    assert_holds(&sofa, "data/warriors", "rush.bf ");
    scratch_write(sofa.scratch, "in/.hill/ann.bf", rush);
    drops_drop(&sofa, "in/.hill");
    assert_holds(&sofa, "data/imported", "hill ");
    sofa_end(&sofa);
}

TEST(what_the_first_release_imported_opens_where_it_is)
{
    struct sofa sofa = drops_start_in_browser();
    drop_sample(&sofa, "data/imported/old.replay", SOLO);
    assert_scene(sofa.driver, "viewer");
    scratch_write(sofa.scratch, "data/imported/hill/ann.bf", rush);
    drop_text(&sofa, "data/imported/hill/bob.bf", "sits");
    assert_sees(sofa.driver, "sits");
    driver_key(sofa.driver, "Escape");
    drops_drop(&sofa, "data/imported/hill");
    driver_await(sofa.driver, "2 warriors");
    assert_holds(&sofa, "data/imported", "hill old.replay ");
    assert_holds(&sofa, "data/replays", "");
    assert_holds(&sofa, "data/warriors", "");
    sofa_end(&sofa);
}

TEST(in_a_browser_what_cannot_be_opened_is_refused_and_not_kept)
{
    struct sofa sofa = drops_start_in_browser();
    const struct drops_listing before = drops_list(&sofa, "data");
    drop_text(&sofa, "in/cut.replay", "RING");
    assert_sees(sofa.driver, "\ncut.replay: ");
    drop_text(&sofa, "in/README.md", "About this hill");
    assert_sees(sofa.driver, "\nREADME.md: by its name it is a document");
    scratch_write(sofa.scratch, "papers/LICENSE", "");
    drops_copy(&sofa, PICTURE, "papers/logo.gif");
    drops_drop(&sofa, "papers");
    assert_sees(sofa.driver, "\npapers: there are no warriors in this folder");
    scratch_write(sofa.scratch, "crowd/rush.bf", rush);
    for (int i = 0; i < IMPORT_MAX_FILES; i++) {
        char name[32];
        snprintf(name, sizeof name, "crowd/%d.bf", i);
        FILE *empty = fopen(scratch_path(sofa.scratch, name), "wb"); /* Far quicker: no syncing. */
        assert_non_null(empty);
        fclose(empty);
    }
    drops_drop(&sofa, "crowd");
    assert_sees(sofa.driver, "\ncrowd: holds more than the limit of 2000 files");
    driver_tap(sofa.driver, 0, "a");
    assert_scene(sofa.driver, "launcher");
    assert_holds(&sofa, "data", before.text);
    sofa_end(&sofa);
}

TEST(a_picture_is_no_warrior_and_leaves_the_workshop_as_it_was)
{
    for (int browser = 0; browser <= 1; browser++) {
        struct sofa sofa = browser ? drops_start_in_browser() : sofa_start(1);
        drop_text(&sofa, "data/warriors/rush.bf", "unharmed");
        driver_drop(sofa.driver,
                    scratch_write_bytes(sofa.scratch, "in/holiday.gif", "GIF89a\1\0\1\0\0\0", 12));
        driver_await(sofa.driver, "holiday.gif: is not a PNG file. A paint program");
        driver_shot(sofa.driver, "dropped-picture");
        driver_tap(sofa.driver, 0, "a");
        driver_drop(sofa.driver, scratch_write_bytes(sofa.scratch, "in/song", "ID3\4\0\0\0", 7));
        assert_sees(sofa.driver, "song: is neither a replay nor a warrior: it is not text");
        driver_tap(sofa.driver, 0, "a");
        assert_scene(sofa.driver, "workshop");
        assert_sees(sofa.driver, "unharmed");
        assert_holds(&sofa, "data/warriors", "rush.bf ");
        sofa_end(&sofa);
    }
}

TEST(a_zip_is_named_as_one_whatever_it_is_called)
{
    struct archive archive = {0};
    struct buffer zip = {0};
    struct error error;
    buffer_printf(&archive_add(&archive, "hill/rush.bf", 0)->bytes, "%s", rush);
    assert_true(archive_encode(&archive, &zip, &error));
    for (int browser = 0; browser <= 1; browser++) {
        struct sofa sofa = browser ? drops_start_in_browser() : sofa_start(1);
        driver_drop(sofa.driver, scratch_write_bytes(sofa.scratch, "hill.zip", zip.data, zip.size));
        driver_await(sofa.driver, "\nhill.zip: is a zip");
        assert_sees(sofa.driver, "Unzip it first");
        driver_shot(sofa.driver, "dropped-zip");
        driver_drop(sofa.driver, scratch_write_bytes(sofa.scratch, "a.replay", zip.data, zip.size));
        driver_await(sofa.driver, "\na.replay: is a zip");
        driver_tap(sofa.driver, 0, "a");
        assert_scene(sofa.driver, "launcher");
        assert_holds(&sofa, "data/warriors", "");
        sofa_end(&sofa);
    }
    buffer_free(&zip);
    archive_free(&archive);
}

TEST(a_dropped_backup_is_restored_once_the_user_agrees_and_a_cut_one_is_refused)
{
    struct sofa sofa = sofa_start(1);
    struct gathered backup;
    struct error error;
    scratch_write(sofa.scratch, "data/warriors/rush.bf", rush);
    assert_true(gather_folder(scratch_path(sofa.scratch, "data"), "", &backup, &error));
    sofa_end(&sofa);

    sofa = drops_start_in_browser();
    scratch_write_bytes(sofa.scratch, "whole.zip", backup.zip.data, backup.zip.size);
    scratch_write_bytes(sofa.scratch, "cut.zip", backup.zip.data, backup.zip.size / 2);
    drops_drop(&sofa, "whole.zip");
    driver_await(sofa.driver, "Restore this backup?");
    drops_drop(&sofa, "cut.zip");
    driver_await(sofa.driver, "This backup cannot be restored");
    driver_tap(sofa.driver, 0, "a");
    assert_scene(sofa.driver, "launcher");
    assert_holds(&sofa, "data/warriors", "");
    drops_drop(&sofa, "whole.zip");
    driver_await_id(sofa.driver, "restore");
    driver_choose(sofa.driver, 0, "restore");
    driver_await(sofa.driver, "Restored");
    assert_string_equal(scratch_read(sofa.scratch, "data/warriors/rush.bf"), rush);
    gather_free(&backup);
    sofa_end(&sofa);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_a_desktop_what_is_dropped_stays_where_it_is),
        cmocka_unit_test(in_a_browser_a_replay_joins_the_list_once_and_replaces_no_other),
        cmocka_unit_test(several_replays_are_kept_together_or_not_at_all),
        cmocka_unit_test(in_a_browser_a_warrior_becomes_one_of_yours_and_is_edited_there),
        cmocka_unit_test(a_hill_imported_again_shows_only_its_new_files_and_keeps_the_edited_ones),
        cmocka_unit_test(a_namesake_with_no_file_in_common_is_another_hill),
        cmocka_unit_test(nothing_is_kept_under_a_name_that_would_hide_it),
        cmocka_unit_test(what_the_first_release_imported_opens_where_it_is),
        cmocka_unit_test(in_a_browser_what_cannot_be_opened_is_refused_and_not_kept),
        cmocka_unit_test(a_picture_is_no_warrior_and_leaves_the_workshop_as_it_was),
        cmocka_unit_test(a_zip_is_named_as_one_whatever_it_is_called),
        cmocka_unit_test(
            a_dropped_backup_is_restored_once_the_user_agrees_and_a_cut_one_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
