/* `ringside backup` and `ringside restore`, run as a user would. */
#include "core/base/memory.h"
#include "core/os/clock.h"
#include "core/os/file.h"
#include "core/os/file_entry.h"
#include "core/platform/platform.h"
#include "support/process.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

static const char sample[] = TEST_SOURCE_DIR "/samples/backup-1.zip";

/* It checks the exit status, and that the text is in what was printed. */
static void assert_ends(struct process process, int status, const char *text)
{
    assert_contains(buffer_text(status == 0 ? &process.out : &process.err), text);
    assert_int_equal(process.status, status);
    process_free(&process);
}

static struct process run(struct scratch *scratch, const char *command, const char *file,
                          const char *folder)
{
    return PROCESS_RUN(RINGSIDE, command, scratch_path(scratch, file), "--data-dir",
                       scratch_path(scratch, folder));
}

static bool exists(struct scratch *scratch, const char *name)
{
    return file_inspect(scratch_path(scratch, name)).kind != FILE_MISSING;
}

TEST(a_folder_goes_to_another_and_nothing_is_missing)
{
    struct scratch *scratch = scratch_new();
    assert_ends(PROCESS_RUN(RINGSIDE, "restore", sample, "--data-dir", scratch_path(scratch, "a")),
                0, "added=13 replaced=0 same=0\n");
    assert_ends(run(scratch, "backup", "a.zip", "a"), 0, "");
    scratch_write(scratch, "b/records.ini", "[pong]\neasy_wins = 1\n");
    assert_ends(run(scratch, "restore", "a.zip", "b"), 0,
                "added=12 replaced=1 same=0 kept=replaced/2");
    assert_ends(run(scratch, "restore", "a.zip", "b"), 0, "added=0 replaced=0 same=13\n");
    assert_contains(scratch_read(scratch, "b/settings.ini"),
                    scratch_path(scratch, "b/imported/club"));
    assert_contains(scratch_read(scratch, "b/players.ini"), "Zoë");
    assert_ends(PROCESS_RUN(RINGSIDE, "verify", scratch_path(scratch, "b/replays/undated.replay")),
                0, "game=pong");
    scratch_free(scratch);
}

TEST(a_backup_replaces_only_a_backup_unless_it_is_forced)
{
    struct scratch *scratch = scratch_new();
    const char *bot = scratch_write(scratch, "bot.py", "print('days of work')");
    assert_ends(run(scratch, "backup", "bot.py", "none"), 1, "is not a Ringside backup");
    assert_ends(run(scratch, "backup", "none/a.zip", "none"), 1, "a.zip: cannot write");
    assert_string_equal(scratch_read(scratch, "bot.py"), "print('days of work')");

    scratch_write(scratch, "data/a", "x");
    assert_ends(PROCESS_RUN(RINGSIDE, "backup", bot, "--force", "--data-dir",
                            scratch_path(scratch, "data")),
                0, "");
    assert_ends(run(scratch, "backup", "bot.py", "data"), 0, "");
    assert_ends(run(scratch, "restore", "bot.py", "data"), 0, "same=1");
    scratch_free(scratch);
}

TEST(what_is_left_out_is_said)
{
    struct scratch *scratch = scratch_new();
    scratch_write(scratch, "data/a", "x");
    assert_ends(run(scratch, "backup", "data/1.zip", "data"), 0, "");
    struct process process = run(scratch, "backup", "data/2.zip", "data");
    assert_string_equal(process.err.data, "ringside: 1.zip is left out: it is a backup itself\n");
    assert_ends(process, 0, "");
    scratch_free(scratch);
}

TEST(a_command_that_fails_makes_no_folder_and_no_file)
{
    struct scratch *scratch = scratch_new();
    scratch_write(scratch, "notes.txt", "notes");
    assert_ends(run(scratch, "restore", "notes.txt", "data"), 1,
                "notes.txt: not a Ringside backup");
    assert_ends(run(scratch, "restore", "none.zip", "data"), 1, "none.zip: cannot open");
    assert_ends(run(scratch, "backup", "a.zip", "data"), 1, "No such file");
    assert_false(exists(scratch, "data"));
    assert_false(exists(scratch, "a.zip"));
    assert_ends(PROCESS_RUN(RINGSIDE, "backup"), 2, "backup needs one file");
    assert_ends(PROCESS_RUN(RINGSIDE, "restore", "a", "b"), 2, "restore needs one file");
    assert_ends(PROCESS_RUN(RINGSIDE, "restore", "a", "--force"), 2, "--force goes only with");
    scratch_free(scratch);
}

TEST(without_a_folder_named_it_is_the_arcade_s_own)
{
    testing_needs_posix("a home folder that can be moved");
    struct scratch *scratch = scratch_new();
    setenv("HOME", scratch_path(scratch, "home"), 1);
    const char *const data_homes[] = {"relative", scratch_path(scratch, "elsewhere")};
    for (size_t i = 0; i < COUNT_OF(data_homes); i++) {
        setenv("XDG_DATA_HOME", data_homes[i], 1);
        char *folder = file_entry_data_folder("ringside");
        assert_ends(PROCESS_RUN(RINGSIDE, "backup", scratch_path(scratch, "a.zip")), 1, folder);
        assert_int_equal(file_inspect(folder).kind, FILE_MISSING);
        assert_ends(PROCESS_RUN(RINGSIDE, "restore", sample), 0, "added=13");
        assert_ends(PROCESS_RUN(RINGSIDE, "backup", scratch_path(scratch, "a.zip")), 0, "");

        char *arcade_s = platform_data_folder();
        assert_ends(PROCESS_RUN(RINGSIDE, "restore", sample, "--data-dir", arcade_s), 0, "same=13");
        free(arcade_s);
        free(folder);
    }
    scratch_free(scratch);
}

TEST(a_restore_that_is_killed_half_way_is_whole_for_whoever_looks_next)
{
    enum { FILES = 100 };
    testing_needs_posix("signals");
    struct scratch *scratch = scratch_new();
    for (int i = 0; i < FILES; i++) {
        char *theirs = memory_printf("a/%03d", i);
        char *mine = memory_printf("b/%03d", i);
        scratch_write(scratch, theirs, "theirs");
        scratch_write(scratch, mine, "mine");
        free(mine);
        free(theirs);
    }
    assert_ends(run(scratch, "backup", "a.zip", "a"), 0, "");
    struct process restoring =
        process_start((const char *const[]){RINGSIDE, "restore", scratch_path(scratch, "a.zip"),
                                            "--data-dir", scratch_path(scratch, "b"), NULL},
                      NULL);
    for (int look = 0; look < 60000 && !exists(scratch, "b/replaced"); look++) {
        clock_sleep(CLOCK_MILLISECOND);
    }
    kill(restoring.id, SIGKILL);
    process_wait(&restoring);
    process_free(&restoring);

    /* Each file is there twice, and the settings once. */
    assert_ends(run(scratch, "backup", "b.zip", "b"), 0, "");
    assert_ends(run(scratch, "restore", "b.zip", "b"), 0, "added=0 replaced=0 same=201\n");
    assert_ends(run(scratch, "restore", "a.zip", "b"), 0, "added=0 replaced=0 same=100\n");
    scratch_free(scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_folder_goes_to_another_and_nothing_is_missing),
        cmocka_unit_test(a_backup_replaces_only_a_backup_unless_it_is_forced),
        cmocka_unit_test(what_is_left_out_is_said),
        cmocka_unit_test(a_command_that_fails_makes_no_folder_and_no_file),
        cmocka_unit_test(without_a_folder_named_it_is_the_arcade_s_own),
        cmocka_unit_test(a_restore_that_is_killed_half_way_is_whole_for_whoever_looks_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
