/* What of a data folder goes into a backup. */
#include "arcade/backup/unzip.h"
#include "core/base/memory.h"
#include "core/os/file.h"
#include "core/store/backup/backup.h"
#include "core/store/backup/gather.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* The names in a backup of "data", with a space after each, and then the notes. Or the error. */
static const char *gather(struct scratch *scratch)
{
    struct gathered gathered;
    struct backup backup;
    struct error error;
    struct buffer text = {0};
    if (gather_folder(scratch_path(scratch, "data"), scratch_path(scratch, "data/out.zip"),
                      &gathered, &error)) {
        assert_true(unzip_backup(gathered.zip.data, gathered.zip.size, &backup, &error));
        for (size_t i = 0; i < backup.contents.count; i++) {
            buffer_printf(&text, "%s ", backup.contents.files[i].name);
        }
        buffer_printf(&text, "%s", buffer_text(&gathered.notes));
        scratch_write_bytes(scratch, "last.zip", gathered.zip.data, gathered.zip.size);
        backup_free(&backup);
    } else {
        buffer_printf(&text, "%s", error.message);
    }
    scratch_write(scratch, "result", text.data);
    gather_free(&gathered);
    buffer_free(&text);
    return scratch_read(scratch, "result");
}

static bool exists(struct scratch *scratch, const char *name)
{
    return file_inspect(scratch_path(scratch, name)).kind != FILE_MISSING;
}

TEST(everything_goes_in_but_hidden_files_and_the_output)
{
    struct scratch *scratch = scratch_new();
    scratch_write(scratch, "data/notes of my own", "");
    scratch_write(scratch, "data/packs/é/pack.ini", "x");
    scratch_write(scratch, "data/packs/é/.git/HEAD", "x");
    scratch_write(scratch, "data/drafts/.1.draft.7.tmp", "x");
    scratch_write(scratch, "data/out.zip", "to be replaced");
    assert_string_equal(gather(scratch), "drafts/ notes of my own packs/é/pack.ini ");
    scratch_free(scratch);
}

TEST(the_folder_is_not_changed_nor_made)
{
    struct scratch *scratch = scratch_new();
    assert_contains(gather(scratch), "No such file");
    assert_false(exists(scratch, "data"));

    scratch_write(scratch, "data/.hidden", "");
    assert_contains(gather(scratch), "there is nothing to back up");

    scratch_write_bytes(scratch, "data/players.ini", "\0\0\0\0", 4);
    assert_string_equal(gather(scratch), "players.ini ");
    assert_true(exists(scratch, "data/players.ini"));
    assert_false(exists(scratch, "data/settings.ini"));
    assert_false(exists(scratch, "data/.lock"));
    scratch_free(scratch);
}

TEST(backups_do_not_pile_up_inside_backups)
{
    struct scratch *scratch = scratch_new();
    struct error error;
    scratch_write(scratch, "data/a", "x");
    gather(scratch);
    assert_true(file_rename(scratch_path(scratch, "last.zip"),
                            scratch_path(scratch, "data/old.zip"), &error));
    scratch_write(scratch, "data/" BACKUP_MANIFEST, "from one that was unzipped here");
    assert_string_equal(gather(scratch),
                        "a old.zip is left out: it is a backup itself\n" BACKUP_MANIFEST
                        " is left out: a backup's manifest has that name\n");
    scratch_free(scratch);
}

TEST(links_are_followed_and_those_that_cannot_be_are_named)
{
    testing_needs_posix("links");
    struct scratch *scratch = scratch_new();
    scratch_write(scratch, "data/a", "x");
    scratch_write(scratch, "disk/match.replay", "x");
    assert_int_equal(symlink("../disk", scratch_path(scratch, "data/replays")), 0);
    assert_int_equal(symlink("../data", scratch_path(scratch, "disk/round")), 0);
    assert_int_equal(symlink("gone", scratch_path(scratch, "data/loose")), 0);
    assert_int_equal(mkfifo(scratch_path(scratch, "data/pipe"), S_IRWXU), 0);
    assert_string_equal(gather(scratch),
                        "a replays/match.replay "
                        "loose is left out: it is a link that leads nowhere\n"
                        "pipe is left out: it is neither a file nor a folder\n"
                        "replays/round is left out: it is a link to a folder that holds it\n");
    scratch_free(scratch);
}

TEST(a_hill_that_is_kept_elsewhere_is_named_once)
{
    struct scratch *scratch = scratch_new();
    scratch_write(scratch, "club/a.bf", "+");
    scratch_write(scratch, "data/imported/a.bf", "+");
    const char *club = scratch_path(scratch, "club");
    char *settings = memory_printf("[joust]\nhill = %s\nfolder_1 = %s\nfolder_2 = %s\n", club, club,
                                   scratch_path(scratch, "data/imported"));
    char *expected = memory_printf(
        "imported/a.bf settings.ini %s is left out: it is not in the data folder\n", club);
    scratch_write(scratch, "data/settings.ini", settings);
    assert_string_equal(gather(scratch), expected);
    free(expected);
    free(settings);
    scratch_free(scratch);
}

TEST(a_file_that_cannot_be_read_fails_the_backup)
{
    enum { NOBODY = 65534 };
    testing_needs_posix("permissions by user");
    const bool root = geteuid() == 0;
    assert_true(!root || seteuid(NOBODY) == 0);
    struct scratch *scratch = scratch_new();
    scratch_write(scratch, "data/a", "x");
    assert_int_equal(chmod(scratch_write(scratch, "data/warriors/shy.bf", "x"), 0), 0);
    const char *result = gather(scratch);
    assert_true(!root || seteuid(0) == 0);
    assert_contains(result, "shy.bf: cannot open: Permission denied");
    scratch_free(scratch);
}

TEST(too_much_is_refused)
{
    testing_needs_posix("files with holes");
    struct scratch *scratch = scratch_new();
    const char *const names[] = {"data/a", "data/b"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        FILE *file = fopen(scratch_write(scratch, names[i], ""), "wb");
        assert_non_null(file);
        assert_int_equal(fseek(file, 256L * 1024 * 1024, SEEK_SET), 0);
        fputc('x', file);
        fclose(file);
    }
    assert_contains(gather(scratch), "more than the limit of 512 MiB");
    scratch_free(scratch);
}

TEST(a_name_that_restoring_would_refuse_is_refused_now)
{
    testing_needs_posix("a name with a backslash");
    struct scratch *scratch = scratch_new();
    scratch_write(scratch, "data/a\\b", "x");
    assert_string_equal(gather(scratch), "a\\b ");
    scratch_write(scratch, "data/a\\..\\b", "x");
    assert_contains(gather(scratch), "a\\..\\b: the name leads out");
    scratch_free(scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everything_goes_in_but_hidden_files_and_the_output),
        cmocka_unit_test(the_folder_is_not_changed_nor_made),
        cmocka_unit_test(backups_do_not_pile_up_inside_backups),
        cmocka_unit_test(links_are_followed_and_those_that_cannot_be_are_named),
        cmocka_unit_test(a_hill_that_is_kept_elsewhere_is_named_once),
        cmocka_unit_test(a_file_that_cannot_be_read_fails_the_backup),
        cmocka_unit_test(too_much_is_refused),
        cmocka_unit_test(a_name_that_restoring_would_refuse_is_refused_now),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
