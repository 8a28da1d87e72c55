/* What restoring does to a data folder. */
#include "core/base/memory.h"
#include "core/os/clock.h"
#include "core/os/path.h"
#include "core/store/backup/restore.h"
#include "core/store/ini_file.h"
#include "core/store/settings.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { DATE = 1700000001 };

#define PLAYERS(first, second) \
    "[file]\nversion = 1\n[player 1]\nname = " first "\n[player 2]\nname = " second "\n"
#define ENTRANTS(first, second) \
    "[file]\nversion = 1\n[pong]\nentrant1_player = " first "\nentrant2_player = " second "\n"

struct rig {
    struct scratch *scratch;
    struct store *store;
    struct restore_report report;
    struct error error;
};

static void fail_on_warning(void *context, const char *message)
{
    (void)context;
    fail_msg("%s", message);
}

static struct rig rig_new(void)
{
    struct scratch *scratch = scratch_new();
    return (struct rig){scratch,
                        .store = store_open(scratch_path(scratch, "data"), fail_on_warning, NULL)};
}

static void rig_free(struct rig *rig)
{
    store_close(rig->store);
    scratch_free(rig->scratch);
}

/* A backup of the old folder, with names and contents in turn. */
#define RESTORE(rig, old, ...) restore(rig, old, (const char *const[]){__VA_ARGS__, NULL})

static bool restore(struct rig *rig, const char *old, const char *const *texts)
{
    struct backup backup = {.folder = memory_string(old)};
    for (; *texts != NULL; texts += 2) {
        buffer_append(&archive_add(&backup.contents, texts[0], DATE)->bytes, texts[1],
                      strlen(texts[1]));
    }
    archive_sort(&backup.contents);
    struct restore_report foreseen;
    const bool possible =
        restore_end(restore_new(rig->store, &backup, RESTORE_PREVIEW), &foreseen, &rig->error);
    const bool restored =
        restore_end(restore_new(rig->store, &backup, RESTORE_APPLY), &rig->report, &rig->error);
    assert_int_equal(restored, possible);
    assert_int_equal(rig->report.added, foreseen.added);
    assert_int_equal(rig->report.replaced, foreseen.replaced);
    backup_free(&backup);
    return restored;
}

static struct file_info inspect(const struct rig *rig, const char *name)
{
    return file_inspect(scratch_path(rig->scratch, name));
}

static const char *kept(const struct rig *rig, const char *name)
{
    char *path = memory_printf("data/%s/%s", rig->report.kept_in, name);
    const char *text = scratch_read(rig->scratch, path);
    free(path);
    return text;
}

/* The backup also had a file named "0", which comes first. */
static void assert_refused(const struct rig *rig, bool restored, const char *cause)
{
    assert_false(restored);
    assert_contains(rig->error.message, cause);
    assert_int_equal(inspect(rig, "data/0").kind, FILE_MISSING);
}

TEST(files_are_added_or_replaced_and_nothing_is_lost)
{
    struct rig rig = rig_new();
    scratch_write(rig.scratch, "data/warriors/differs", "mine");
    scratch_write(rig.scratch, "data/warriors/only mine", "mine");
    scratch_write(rig.scratch, "data/same", "same");
    const struct file_info same = inspect(&rig, "data/same");
    assert_true(RESTORE(&rig, "", "warriors/differs", "ours", "same", "same", "deep/er/new", "",
                        "empty/", ""));
    assert_int_equal(rig.report.added, 1);
    assert_int_equal(rig.report.replaced, 1);
    assert_int_equal(rig.report.same, 1);
    assert_string_equal(scratch_read(rig.scratch, "data/warriors/differs"), "ours");
    assert_string_equal(kept(&rig, "warriors/differs"), "mine");
    assert_string_equal(scratch_read(rig.scratch, "data/warriors/only mine"), "mine");
    assert_int_equal(inspect(&rig, "data/same").modified, same.modified);
    assert_int_equal(inspect(&rig, "data/deep/er/new").modified, DATE * CLOCK_SECOND);
    assert_int_equal(inspect(&rig, "data/empty").kind, FILE_FOLDER);
    rig_free(&rig);
}

TEST(each_restore_keeps_its_own_even_if_the_backup_holds_what_others_kept)
{
    struct rig rig = rig_new();
    scratch_write(rig.scratch, "data/a", "first");
    assert_true(RESTORE(&rig, "", "a", "second"));
    const struct rig earlier = rig;
    char *next = memory_printf("%s-2/a", rig.report.kept_in);
    assert_true(RESTORE(&rig, "", "a", "third", next, "from elsewhere"));
    assert_string_equal(kept(&earlier, "a"), "first");
    assert_string_equal(kept(&rig, "a"), "second");
    free(next);
    rig_free(&rig);
}

TEST(a_new_folder_has_nothing_to_keep_and_the_store_reads_what_came)
{
    struct rig rig = rig_new();
    assert_true(RESTORE(&rig, "", "settings.ini", "[sound]\nmusic = 7\n"));
    assert_int_equal(settings_get(rig.store, &settings_music), 7);
    assert_int_equal(inspect(&rig, "data/replaced").kind, FILE_MISSING);
    rig_free(&rig);
}

TEST(whatever_is_in_the_way_stops_it_before_it_begins)
{
    struct rig rig = rig_new();
    scratch_write(rig.scratch, "data/folder/file", "mine");
    assert_refused(&rig, RESTORE(&rig, "", "0", "", "folder", ""), "in the way of a file");
    assert_refused(&rig, RESTORE(&rig, "", "0", "", "folder/file/x", ""), "in the way of a folder");
    assert_refused(&rig, RESTORE(&rig, "", "0", "", "folder/file", "", "replaced", ""),
                   "a file named 'replaced'");
    scratch_write(rig.scratch, "data/replaced", "");
    assert_refused(&rig, RESTORE(&rig, "", "0", "", "folder/file", ""),
                   "replaced: it is in the way");
    assert_int_equal(chmod(scratch_path(rig.scratch, "data/folder/file"), S_IRUSR), 0);
    assert_refused(&rig, RESTORE(&rig, "", "0", "", "folder/file", ""), "write-protected");
    rig_free(&rig);
}

TEST(nothing_is_written_through_a_link)
{
    testing_needs_posix("links");
    struct rig rig = rig_new();
    const char *outside = scratch_write(rig.scratch, "disk/file", "mine");
    assert_int_equal(symlink("../disk", scratch_path(rig.scratch, "data/folder")), 0);
    assert_int_equal(symlink(outside, scratch_path(rig.scratch, "data/file")), 0);
    assert_int_equal(symlink("../disk/new", scratch_path(rig.scratch, "data/loose")), 0);
    const char *const names[] = {"folder/new", "folder/file", "folder/new/", "file", "loose"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_refused(&rig, RESTORE(&rig, "", "0", "", names[i], ""), "it is a link");
    }
    scratch_write(rig.scratch, "data/plain", "mine");
    assert_int_equal(symlink("../disk", scratch_path(rig.scratch, "data/replaced")), 0);
    assert_refused(&rig, RESTORE(&rig, "", "0", "", "plain", ""), "replaced: it is a link");
    assert_int_equal(inspect(&rig, "disk/new").kind, FILE_MISSING);

    assert_true(RESTORE(&rig, "", "folder/file", "mine", "file", "mine", "0", ""));
    assert_string_equal(scratch_read(rig.scratch, "disk/file"), "mine");
    rig_free(&rig);
}

TEST(names_that_this_system_cannot_hold_are_refused)
{
    struct rig rig = rig_new();
    char *long_name = memory_printf("a/%0256d", 1);
    assert_refused(&rig, RESTORE(&rig, "", "0", "", long_name, ""), "no name of more than 255");
    const char *const names[] = {"a:b", "a\\b", "x/con.txt", "what?", "end."};
    const bool windows = path_root_length("C:") > 0;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (windows) {
            assert_refused(&rig, RESTORE(&rig, "", "0", "", names[i], ""), "Windows");
        } else {
            assert_true(RESTORE(&rig, "", names[i], ""));
        }
    }
    free(long_name);
    rig_free(&rig);
}

TEST(names_that_differ_by_case_are_refused_only_where_they_would_be_one)
{
    struct rig rig = rig_new();
    if (inspect(&rig, "data/SETTINGS.INI").kind == FILE_MISSING) {
        assert_true(RESTORE(&rig, "", "ann", "small", "Ann", "capital"));
        assert_string_equal(scratch_read(rig.scratch, "data/ann"), "small");
        /* From here on the folder looks like one that ignores case. */
        assert_int_equal(link(scratch_path(rig.scratch, "data/settings.ini"),
                              scratch_path(rig.scratch, "data/SETTINGS.INI")),
                         0);
    }
    assert_refused(&rig, RESTORE(&rig, "", "0", "", "a/bo", "", "A/Bo", ""), "letter case");
    assert_refused(&rig, RESTORE(&rig, "", "0", "", "cy", "", "Cy/x", ""), "letter case");
    rig_free(&rig);
}

static void assert_path(const struct rig *rig, const char *key, const char *name)
{
    const struct setting setting = {.section = "joust", .key = key};
    assert_string_equal(settings_text(rig->store, &setting), scratch_path(rig->scratch, name));
}

TEST(paths_follow_the_data_folder)
{
    static const char settings[] = "[joust]\nhill = /ringside/imported/x ; mine\n"
                                   "folder_1 = \"/ringside/a;b\"\nfolder_2 = /ringside\n"
                                   "folder_3 = /ringside-2/x\n";
    static const char draft[] = "ringside draft 1\r\nfile: /ringside/w.bf\r\n\r\n+";
    static const char no_file[] = "ringside draft 1\nname: a\n\nfile: /ringside/w.bf\n";
    struct rig rig = rig_new();
    for (int again = 0; again < 2; again++) {
        assert_true(RESTORE(&rig, "/ringside", "settings.ini", settings, "drafts/1.draft", draft,
                            "drafts/2.draft", no_file));
        assert_int_equal(rig.report.same, 3 * again);
    }
    assert_path(&rig, "hill", "data/imported/x");
    assert_path(&rig, "folder_1", "data/a;b");
    assert_path(&rig, "folder_2", "data");
    assert_contains(scratch_read(rig.scratch, "data/settings.ini"), "x ; mine\n");
    assert_contains(scratch_read(rig.scratch, "data/settings.ini"), "= /ringside-2/x\n");
    char *moved = memory_printf("ringside draft 1\r\nfile: %s\r\n\r\n+",
                                scratch_path(rig.scratch, "data/w.bf"));
    assert_string_equal(scratch_read(rig.scratch, "data/drafts/1.draft"), moved);
    assert_string_equal(scratch_read(rig.scratch, "data/drafts/2.draft"), no_file);
    free(moved);

    assert_true(RESTORE(&rig, "C:\\Users\\Ann\\ringside", "settings.ini",
                        "[joust]\nhill = c:/users/ann\\ringside\\imported\\Y\n"));
    assert_path(&rig, "hill", "data/imported/Y");
    rig_free(&rig);
}

TEST(a_tournament_that_stays_does_not_pass_to_the_backup_s_players)
{
    struct rig rig = rig_new();
    scratch_write(rig.scratch, "data/players.ini", PLAYERS("Ann", "Bo"));
    scratch_write(rig.scratch, "data/tournaments.ini", ENTRANTS("1", "2"));
    scratch_write(rig.scratch, "data/settings.ini", "[pong]\nplayer1 = 2#Bo\npoints = 2\n");
    assert_true(RESTORE(&rig, "", "players.ini", PLAYERS("Ann", "Cy")));
    assert_string_equal(scratch_read(rig.scratch, "data/tournaments.ini"), ENTRANTS("1", "0"));
    assert_string_equal(scratch_read(rig.scratch, "data/settings.ini"),
                        "[pong]\nplayer1 = 0#Bo\npoints = 2\n");
    assert_string_equal(kept(&rig, "tournaments.ini"), ENTRANTS("1", "2"));
    rig_free(&rig);
}

TEST(one_that_comes_without_its_players_does_not_pass_to_those_who_stay)
{
    struct rig rig = rig_new();
    scratch_write(rig.scratch, "data/players.ini", PLAYERS("Ann", "Bo"));
    assert_true(RESTORE(&rig, "", "tournaments.ini", ENTRANTS("1", "3")));
    assert_string_equal(scratch_read(rig.scratch, "data/tournaments.ini"), ENTRANTS("0", "3"));

    assert_true(RESTORE(&rig, "", "tournaments.ini", ENTRANTS("1", "2"), "players.ini",
                        PLAYERS("Cy", "Di")));
    assert_string_equal(scratch_read(rig.scratch, "data/tournaments.ini"), ENTRANTS("1", "2"));
    rig_free(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(files_are_added_or_replaced_and_nothing_is_lost),
        cmocka_unit_test(each_restore_keeps_its_own_even_if_the_backup_holds_what_others_kept),
        cmocka_unit_test(a_new_folder_has_nothing_to_keep_and_the_store_reads_what_came),
        cmocka_unit_test(whatever_is_in_the_way_stops_it_before_it_begins),
        cmocka_unit_test(nothing_is_written_through_a_link),
        cmocka_unit_test(names_that_this_system_cannot_hold_are_refused),
        cmocka_unit_test(names_that_differ_by_case_are_refused_only_where_they_would_be_one),
        cmocka_unit_test(paths_follow_the_data_folder),
        cmocka_unit_test(a_tournament_that_stays_does_not_pass_to_the_backup_s_players),
        cmocka_unit_test(one_that_comes_without_its_players_does_not_pass_to_those_who_stay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
