/* Back up and Restore in the arcade, by pad, and the rest of what Options gained with them. */
#include "arcade/sofa.h"
#include "core/app/app.h"
#include "core/base/memory.h"
#include "core/os/file.h"
#include "core/os/path.h"
#include "core/scene/controllers.h"
#include "core/store/backup/backup.h"
#include "core/store/players.h"
#include "games/registry.h"

#include <stdlib.h>
#include <string.h>

enum { A_SECOND = SCENE_TICK_RATE };

static const char sample[] = TEST_SOURCE_DIR "/samples/backup-1.zip";

/* In Options, with a home folder of its own. */
static struct sofa start(void)
{
    struct sofa sofa = sofa_start(1);
    setenv("HOME", scratch_path(sofa.scratch, "home"), 1);
    setenv("USERPROFILE", scratch_path(sofa.scratch, "home"), 1);
    driver_choose(sofa.driver, 0, "options");
    return sofa;
}

/* It leaves out so many of the last bytes. */
static void copy_sample(const struct sofa *sofa, const char *name, size_t cut)
{
    struct buffer zip = {0};
    struct error error;
    assert_true(file_read(sample, SIZE_MAX, &zip, &error));
    scratch_write_bytes(sofa->scratch, name, zip.data, zip.size - cut);
    buffer_free(&zip);
}

static int music(const struct sofa *sofa)
{
    return settings_get(driver_services(sofa->driver)->store, &settings_music);
}

static void turn_music_up(const struct sofa *sofa)
{
    driver_select(sofa->driver, 0, "music");
    driver_tap(sofa->driver, 0, "dpright");
}

static void choose_newest_backup(const struct sofa *sofa)
{
    driver_choose(sofa->driver, 0, "restore");
    driver_shot(sofa->driver, "backup-list");
    driver_tap(sofa->driver, 0, "a");
    driver_await_scene(sofa->driver, "dialog");
}

static void back_up_as_the_page_does(const struct sofa *sofa)
{
    arcade_back_up(driver_app(sofa->driver)->arcade);
    driver_await_scene(sofa->driver, "options");
}

static void agree_to_restore(const struct sofa *sofa)
{
    assert_sees(sofa->driver, "Restore this backup?");
    driver_choose(sofa->driver, 0, "restore");
    driver_await(sofa->driver, "Restored");
    driver_shot(sofa->driver, "backup-restored");
    driver_tap(sofa->driver, 0, "a");
}

TEST(a_pad_alone_backs_up_and_restores)
{
    struct sofa sofa = start();
    driver_choose(sofa.driver, 0, "restore");
    assert_sees(sofa.driver, "There is no backup");
    driver_shot(sofa.driver, "backup-none");
    driver_tap(sofa.driver, 0, "b");

    turn_music_up(&sofa);
    driver_select(sofa.driver, 0, "back-up");
    driver_shot(sofa.driver, "backup-options");
    driver_tap(sofa.driver, 0, "a");
    driver_await(sofa.driver, "Backed up");
    assert_sees(sofa.driver, "ringside-backup-2");
    driver_shot(sofa.driver, "backup-saved");
    driver_tap(sofa.driver, 0, "a");
    choose_newest_backup(&sofa);
    assert_sees(sofa.driver, "Nothing to restore");
    driver_tap(sofa.driver, 0, "a b");

    turn_music_up(&sofa);
    choose_newest_backup(&sofa);
    assert_sees(sofa.driver, "Restore this backup?");
    driver_tap(sofa.driver, 0, "a"); /* A slip of the thumb cancels. */
    driver_run(sofa.driver, A_SECOND);
    assert_scene(sofa.driver, "backup list");
    driver_tap(sofa.driver, 0, "b");
    assert_int_equal(music(&sofa), 80);

    choose_newest_backup(&sofa);
    agree_to_restore(&sofa);
    assert_scene(sofa.driver, "launcher");
    assert_int_equal(music(&sofa), 70);
    sofa_end(&sofa);
}

TEST(a_restore_ends_the_match_whose_players_it_may_have_renumbered)
{
    struct sofa sofa = start();
    back_up_as_the_page_does(&sofa);
    turn_music_up(&sofa);
    driver_tap(sofa.driver, 0, "b");
    driver_choose(sofa.driver, 0, "pong");
    driver_choose(sofa.driver, 0, "start");
    driver_run(sofa.driver, A_SECOND);
    driver_tap(sofa.driver, 0, "start");
    driver_choose(sofa.driver, 0, "options");
    choose_newest_backup(&sofa);
    agree_to_restore(&sofa);
    assert_scene(sofa.driver, "launcher");
    assert_int_equal(sofa_replay_count(&sofa), 1);
    sofa_end(&sofa);
}

TEST(a_second_backup_does_not_replace_the_first)
{
    struct sofa sofa = start();
    back_up_as_the_page_does(&sofa);
    back_up_as_the_page_does(&sofa);
    assert_contains(driver_services(sofa.driver)->notice, "data-backups");
    struct file_list list;
    struct error error;
    assert_true(file_list(scratch_path(sofa.scratch, "data-backups"), &list, &error));
    assert_int_equal(list.count, 2);
    file_list_free(&list);
    sofa_end(&sofa);
}

static bool has_character(struct services *services, const char *id)
{
    const struct view_art *art = game_art(services, game_find(&registry_games, "volleyring"));
    bool found = false;
    for (int i = 0; i < art->character_count; i++) {
        found = found || strcmp(art->characters[i].id, id) == 0;
    }
    return found;
}

TEST(the_running_arcade_takes_up_all_that_a_download_brings)
{
    struct sofa sofa = start();
    struct services *services = driver_services(sofa.driver);
    turn_music_up(&sofa);
    assert_false(has_character(services, "toadstool"));
    copy_sample(&sofa, "home/Downloads/from the browser.zip", 0);
    scratch_write(sofa.scratch, "home/Downloads/ringside-backup-notes.txt", "not one");
    driver_choose(sofa.driver, 0, "restore");
    assert_lacks(driver_text(sofa.driver), "notes.txt");
    driver_choose(sofa.driver, 0, driver_row(sofa.driver, "backups", "from the browser.zip"));
    driver_await(sofa.driver, "12 files");
    driver_shot(sofa.driver, "backup-question");
    agree_to_restore(&sofa);

    assert_int_equal(music(&sofa), 30);
    assert_string_equal(players_name(services->store, 1).text, "Ann");
    assert_string_equal(controllers_role_label(services, DEVICE_SECOND_KEYS, BINDING_JUMP).text,
                        "Space");
    assert_string_equal(controllers_role_label(services, DEVICE_FIRST_PAD, BINDING_JUMP).text,
                        "RT");
    assert_true(has_character(services, "toadstool"));
    assert_int_equal(sofa_replay_count(&sofa), 1);
    sofa_end(&sofa);
}

TEST(a_pad_that_the_backup_does_not_ignore_comes_back)
{
    struct sofa sofa = start();
    struct services *services = driver_services(sofa.driver);
    copy_sample(&sofa, "data-backups/a.zip", 0);
    driver_plug_model(sofa.driver, 1, &(struct driver_model){.name = "Pedals", 1, 2});
    controllers_ignore(services, &controllers_joystick(services, 1)->identity, true);
    assert_false(controllers_connected(services, DEVICE_FIRST_PAD + 1));
    choose_newest_backup(&sofa);
    agree_to_restore(&sofa);
    assert_true(controllers_connected(services, DEVICE_FIRST_PAD + 1));
    sofa_end(&sofa);
}

TEST(a_damaged_backup_and_a_shelf_that_cannot_be_written_are_explained)
{
    struct sofa sofa = start();
    copy_sample(&sofa, "home/Downloads/cut.zip", 100);
    choose_newest_backup(&sofa);
    assert_sees(sofa.driver, "This backup cannot be restored");
    assert_lacks(driver_text(sofa.driver), "dropped on the window");
    driver_shot(sofa.driver, "backup-damaged");
    driver_tap(sofa.driver, 0, "a b");

    scratch_write(sofa.scratch, "data-backups", "a file");
    driver_choose(sofa.driver, 0, "back-up");
    driver_await(sofa.driver, "No backup was made");
    sofa_end(&sofa);
}

TEST(a_backup_can_be_cancelled_and_no_drop_disturbs_it)
{
    struct sofa sofa = start();
    struct arcade *arcade = driver_app(sofa.driver)->arcade;
    arcade_back_up(arcade);
    arcade_drop(arcade, sample);
    assert_scene(sofa.driver, "wait");
    assert_sees(sofa.driver, "when this has finished");
    driver_tap(sofa.driver, 0, "b");
    assert_scene(sofa.driver, "options");
    assert_int_equal(file_inspect(scratch_path(sofa.scratch, "data-backups")).kind, FILE_MISSING);
    turn_music_up(&sofa);
    assert_contains(scratch_read(sofa.scratch, "data/settings.ini"), "music = 70");
    sofa_end(&sofa);
}

static char *downloaded;
static int choosers_opened;

static bool download(const char *path)
{
    assert_true(backup_is_original(path));
    downloaded = memory_string(path);
    return true;
}

static void choose_files(void)
{
    choosers_opened++;
}

TEST(a_browser_downloads_and_chooses_and_has_no_row_that_does_nothing)
{
    static const struct desktop_sharing sharing = {.download = download,
                                                   .choose_files = choose_files};
    struct sofa sofa = start();
    assert_true(driver_has(sofa.driver, "rumble"));
    struct services *services = driver_services(sofa.driver);
    const struct desktop *real = services->desktop;
    struct desktop browser = *real;
    browser.sharing = &sharing;
    services->desktop = &browser;
    assert_false(driver_has(sofa.driver, "rumble"));
    assert_sees(sofa.driver, "browser");
    driver_shot(sofa.driver, "backup-browser");

    driver_choose(sofa.driver, 0, "back-up");
    driver_await(sofa.driver, "is in your downloads");
    assert_null(strstr(downloaded, scratch_path(sofa.scratch, "data/")));
    assert_int_equal(file_inspect(downloaded).kind, FILE_MISSING);
    driver_tap(sofa.driver, 0, "a");
    driver_choose(sofa.driver, 0, "restore");
    assert_int_equal(choosers_opened, 1);
    assert_scene(sofa.driver, "options");
    services->desktop = real;
    free(downloaded);
    sofa_end(&sofa);
}

TEST(a_volume_steps_from_what_another_copy_has_just_set)
{
    struct sofa sofa = start();
    driver_select(sofa.driver, 0, "music");
    scratch_write(sofa.scratch, "data/settings.ini", "[sound]\nmusic = 20\n");
    driver_tap(sofa.driver, 0, "dpright");
    assert_int_equal(music(&sofa), 30);
    sofa_end(&sofa);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pad_alone_backs_up_and_restores),
        cmocka_unit_test(a_restore_ends_the_match_whose_players_it_may_have_renumbered),
        cmocka_unit_test(a_second_backup_does_not_replace_the_first),
        cmocka_unit_test(the_running_arcade_takes_up_all_that_a_download_brings),
        cmocka_unit_test(a_pad_that_the_backup_does_not_ignore_comes_back),
        cmocka_unit_test(a_damaged_backup_and_a_shelf_that_cannot_be_written_are_explained),
        cmocka_unit_test(a_backup_can_be_cancelled_and_no_drop_disturbs_it),
        cmocka_unit_test(a_browser_downloads_and_chooses_and_has_no_row_that_does_nothing),
        cmocka_unit_test(a_volume_steps_from_what_another_copy_has_just_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
