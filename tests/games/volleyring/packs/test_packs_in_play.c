/* Packs in the real program. */
#include "core/os/file.h"
#include "core/os/path.h"
#include "games/volleyring/game.h"
#include "support/driver.h"
#include "support/process.h"

#include <stdlib.h>

static void expect(struct process process, int status, const char *text)
{
    assert_int_equal(process.status, status);
    assert_contains(buffer_text(status == 0 ? &process.out : &process.err), text);
    process_free(&process);
}

TEST(the_template_passes_the_check_and_never_replaces_a_file)
{
    struct scratch *scratch = scratch_new();
    const char *folder = scratch_path(scratch, "packs/mine");
    expect(PROCESS_RUN(RINGSIDE, "pack", "check", folder), 1, "mine: there is no such folder");
    expect(PROCESS_RUN(RINGSIDE, "pack", "new", folder), 0, "Wrote the pack 'mine'");
    expect(PROCESS_RUN(RINGSIDE, "pack", "check", folder), 0, "Rookie, with 13 of 13 poses");
    expect(PROCESS_RUN(RINGSIDE, "pack", "check", folder), 0,
           "\ncells: 32x32, 13 across and 1 down");
    scratch_write(scratch, "packs/mine/player.png", "my work");
    expect(PROCESS_RUN(RINGSIDE, "pack", "new", folder), 1, "mine: is not empty");
    assert_string_equal(scratch_read(scratch, "packs/mine/player.png"), "my work");
    expect(PROCESS_RUN(RINGSIDE, "pack", "check", folder), 1, "mine/player.png: is not a PNG");
    expect(PROCESS_RUN(RINGSIDE, "pack", "new", scratch_path(scratch, "pier")), 1, "another name");
    expect(PROCESS_RUN(RINGSIDE, "pack", "check"), 2, "'new DIR' or 'check DIR'");
    expect(PROCESS_RUN(RINGSIDE, "pack", "mend", folder), 2, "'new DIR' or 'check DIR'");
    scratch_free(scratch);
}

TEST(the_check_names_whatever_it_passes_over_whether_the_pack_is_good_or_not)
{
    struct scratch *scratch = scratch_new();
    const char *folder = scratch_path(scratch, "mine");
    struct error error;
    expect(PROCESS_RUN(RINGSIDE, "pack", "new", folder), 0, "Wrote");
    struct process clean = PROCESS_RUN(RINGSIDE, "pack", "check", folder);
    assert_int_equal(clean.err.size, 0);
    scratch_write(scratch, "mine/pack.ini", "name = Rookie\nauthor = A friend\n");
    scratch_write(scratch, "mine/notes.txt", "");
    struct process process = PROCESS_RUN(RINGSIDE, "pack", "check", folder);
    assert_contains(process.err.data, "ringside: warning: ");
    assert_contains(process.err.data, "pack.ini: line 2: 'author' is not format, name,");
    assert_contains(process.err.data, "notes.txt: is passed over\n");
    expect(process, 0, "The pack 'mine' is good.\ncharacter: Rookie, with 13 of 13");

    folder = scratch_path(scratch, "yours");
    scratch_write(scratch, "yours/pack.ini.txt", "");
    scratch_write(scratch, "yours/Court.jpg", "");
    scratch_write(scratch, "yours/inner/ring.png", "");
    assert_true(file_rename(scratch_path(scratch, "mine/player.png"),
                            scratch_path(scratch, "yours/player (1).png"), &error));
    process = PROCESS_RUN(RINGSIDE, "pack", "check", folder);
    assert_contains(process.err.data, "pack.ini.txt: is passed over. Was it meant to be pack.ini?");
    assert_contains(process.err.data, "Court.jpg: is passed over. Was it meant to be court.png?");
    assert_contains(process.err.data, "(1).png: is passed over. Was it meant to be player.png?");
    assert_contains(process.err.data, "inner: is passed over, but looks like a pack itself");
    expect(process, 1, "yours: has neither player.png nor court.png");
    process_free(&clean);
    scratch_free(scratch);
}

/* Whether the sample's cap, at rest, is on that half of the court in the colour given. */
static bool sees_cap(struct driver *driver, int team, uint32_t colour)
{
    const struct canvas *stage = &driver_screen(driver)->stage;
    const uint32_t *row = canvas_row(stage, (stage->height - 192) / 2 + 172 - 32 + 10);
    int count = 0;
    for (int x = 0; x < stage->width / 2; x++) {
        count += row[team * stage->width / 2 + x] == colour;
    }
    return count >= 16;
}

TEST(a_pack_plays_on_both_sides_and_its_replay_plays_without_it)
{
    static const struct game *const items[] = {&volleyring_game};
    static const struct game_list games = {items, COUNT_OF(items)};
    struct scratch *scratch = scratch_new();
    struct buffer sheet = {0};
    struct error error;
    assert_true(file_read(TEST_SOURCE_DIR "/samples/toadstool/player.png", 4096, &sheet, &error));
    const char *path =
        scratch_write_bytes(scratch, "data/packs/cap/player.png", sheet.data, sheet.size);
    scratch_write(scratch, "data/settings.ini",
                  "[volleyring]\ncharacter1 = cap\ncharacter2 = cap\npoints = 3\n");

    struct driver *driver = DRIVER_START(&games, scratch, "volleyring", "--mute");
    driver_key(driver, "S");
    driver_run_until(driver, "serve", 200);
    assert_true(sees_cap(driver, 0, 0x20B0A0));
    assert_false(sees_cap(driver, 1, 0x20B0A0));
    assert_true(sees_cap(driver, 1, 0x3FC8FF));
    driver_run_until(driver, "Rematch", 10000);
    assert_int_equal(driver_stop(driver), 0);

    struct file_list replays;
    assert_true(file_remove(path, &error));
    assert_true(file_list(scratch_path(scratch, "data/replays"), &replays, &error));
    assert_int_equal(replays.count, 1);
    char *replay = path_join(scratch_path(scratch, "data/replays"), replays.names[0]);
    expect(PROCESS_RUN(RINGSIDE, "verify", replay), 0, "game=volleyring");
    driver = DRIVER_START(&games, scratch, "replay", replay, "--mute");
    driver_run_until(driver, "Point to Skerry", 10000);
    assert_int_equal(driver_stop(driver), 0);
    free(replay);
    file_list_free(&replays);
    buffer_free(&sheet);
    scratch_free(scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_template_passes_the_check_and_never_replaces_a_file),
        cmocka_unit_test(the_check_names_whatever_it_passes_over_whether_the_pack_is_good_or_not),
        cmocka_unit_test(a_pack_plays_on_both_sides_and_its_replay_plays_without_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
