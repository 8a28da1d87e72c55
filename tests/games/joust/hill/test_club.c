/* A club's hill: its formats, its names, and what a kill leaves. */
#include "core/base/memory.h"
#include "core/os/path.h"
#include "games/joust/hill/club/name.h"
#include "games/joust/hill/club/submission.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define SAMPLE TEST_SOURCE_DIR "/samples/club-1"

static const char wall[] = "(>(+)*9>(-)*9)*4(>(+)*4[-])*-1";

/* The linker sends every fsync here. One comes before and after each change to a folder. */
int kill_or_sync(int descriptor) __asm__("__wrap_fsync");

static int syncs_to_live;

int kill_or_sync(int descriptor)
{
    (void)descriptor;
    if (syncs_to_live > 0 && --syncs_to_live == 0) {
        kill(getpid(), SIGKILL);
    }
    return 0;
}

static struct club_journal read_journal(const char *folder)
{
    struct club_journal journal;
    struct error error;
    assert_true(club_journal_read(folder, &journal, &error));
    return journal;
}

TEST(version_1_is_read_and_written_as_it_was)
{
    struct charter charter;
    struct error error;
    assert_true(charter_read(SAMPLE, &charter, &error));
    assert_int_equal(charter.size, 3);
    assert_int_equal(charter.rules->set, JOUST_MODERN);
    assert_int_equal(charter.method, RANKING_POINTS);

    struct club_journal journal = read_journal(SAMPLE);
    assert_int_equal(journal.count, 3);
    assert_string_equal(journal.entries[0].moves[0].file, "old mill:%.bf");
    assert_int_equal(journal.entries[1].former_rank, 2);
    assert_true(journal.entries[1].moves[0].replaced);
    assert_int_equal(club_entry_rank_of(&journal.entries[1], "wall"), 1);
    assert_string_equal(club_entry_fall(&journal.entries[2])->retired, "Şule.2.bfjoust");
    struct buffer stored = {0};
    struct buffer written = {0};
    for (size_t i = 0; i < journal.count; i++) {
        club_entry_format(&journal.entries[i], &written);
        buffer_printf(&written, "\n");
    }
    assert_true(file_read(SAMPLE "/" CLUB_JOURNAL_FILE, SIZE_MAX, &stored, &error));
    assert_string_equal(written.data, stored.data);
    buffer_free(&stored);
    buffer_free(&written);
    club_journal_free(&journal);
}

#define LINE "2026-12-25T18:30:00Z name=a rank=1 of=1 file=a.bf 1=a"

TEST(lines_that_are_no_entries_are_counted_and_kept)
{
    static const char text[] =
        "\xEF\xBB\xBF# Ours\r\n\r\n<<<<<<< HEAD\r\n" LINE " later=on\r\n" LINE
        " left=..%2Fx:y\r\n" LINE " left=x:sub/y\r\n" LINE " " LINE "\r\n"
        "2026-12-25T18:30:00Z name=a ra";
    struct scratch *scratch = scratch_new();
    struct error error;
    scratch_write(scratch, CLUB_JOURNAL_FILE, text);
    assert_true(club_journal_add(scratch_path(scratch, ""), LINE " 2=b", &error));
    char *longer = memory_printf("%s\r\n" LINE " 2=b\r\n", text);
    assert_string_equal(scratch_read(scratch, CLUB_JOURNAL_FILE), longer);
    struct club_journal journal = read_journal(scratch_path(scratch, ""));
    assert_int_equal(journal.count, 2);
    assert_int_equal(journal.damaged, 5);
    assert_int_equal(journal.first_damaged, 3);
    club_journal_free(&journal);
    free(longer);
    scratch_free(scratch);
}

TEST(a_charter_may_be_edited_and_says_what_is_wrong)
{
    static const char *const cases[][2] = {
        {"\xEF\xBB\xBF[hill]\r\nSize=7 ; for now\r\n RULES = \"Classic\"\r\nscore\t= wins", NULL},
        {"size = 7\nrules = classic\n", "no line for score"},
        {"size = 0\nrules = classic\nscore = wins", "size: "},
        {"size = 1 0\nrules = classic\nscore = wins", "size: "},
        {"size = 7\nrules = olden\nscore = wins", "olden"},
        {"<<<<<<<\nsize = 7\n=======\nsize = 8\n>>>>>>>", "size twice"},
        {"version = 2\n", "newer release"},
    };
    struct scratch *scratch = scratch_new();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct charter charter;
        struct error error;
        scratch_write(scratch, CHARTER_FILE, cases[i][0]);
        const bool read = charter_read(scratch_path(scratch, ""), &charter, &error);
        assert_int_equal(read, cases[i][1] == NULL);
        if (read) {
            assert_int_equal(charter.size, 7);
        } else {
            assert_contains(error.message, cases[i][1]);
        }
    }
    scratch_free(scratch);
}

TEST(a_name_is_a_plain_file_on_every_system)
{
    static const char *const good[] = {"a",       "ann.rush 2", "山田",  "console",
                                       "com10",   "lpt",        "-rf",   "hill.ini",
                                       "retired", "it's 100%",  "nul-2", "readmetwice"};
    static const char *const bad[] = {
        "",      ".",     "..",    "../a",  "a/b",    "/a",     "a\\b",      "..\\a",
        "C:a",   "a:b",   ".git",  "a.",    "a ",     " a",     "a\nb",      "a\tb",
        "a\x1B", "a\xFF", "CON",   "nul.x", "Aux .x", "COM1",   "lpt²",      "conin$",
        "a*",    "a?",    "\"a\"", "<a>",   "a|b",    "README", "readme.me",
    };
    struct error error;
    for (size_t i = 0; i < COUNT_OF(good); i++) {
        assert_true(club_name_check(good[i], &error));
    }
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        if (club_name_check(bad[i], &error)) {
            fail_msg("%s passes", bad[i]);
        }
    }
}

static bool submit(const char *folder, const char *name, const char *text)
{
    struct buffer bytes = {0};
    buffer_printf(&bytes, "%s", text);
    struct submission submission = {.request = {folder,
                                                name,
                                                ".bf",
                                                &bytes,
                                                {3, joust_rules_get(JOUST_MODERN), RANKING_POINTS},
                                                false}};
    job_run(submission_step, &submission, 1);
    const bool ok = submission.ok;
    submission_free(&submission);
    buffer_free(&bytes);
    return ok;
}

static void describe_folder(struct scratch *scratch, const char *name, struct buffer *text)
{
    struct file_list files;
    struct error none_listed;
    file_list(scratch_path(scratch, name), &files, &none_listed);
    for (size_t i = 0; i < files.count; i++) {
        char *inner = path_join(name, files.names[i]);
        if (strcmp(path_extension(inner), ".bf") == 0) {
            buffer_printf(text, "%s: %s\n", inner, scratch_read(scratch, inner));
        }
        free(inner);
    }
    file_list_free(&files);
}

/* Every warrior and the journal's length, once a reader has opened the hill. The caller frees it.
 */
static char *describe(struct scratch *scratch)
{
    const char *folder = scratch_path(scratch, "hill");
    struct roster roster;
    struct error error;
    assert_true(roster_read(&roster, &folder, 1, joust_rules_get(JOUST_MODERN), 1, &error));
    assert_int_equal(roster.reject_count, 0);
    struct club_journal journal = read_journal(folder);
    struct buffer text = {0};
    buffer_printf(&text, "%zu warriors, %zu and %zu lines\n", roster.count, journal.count,
                  journal.damaged);
    describe_folder(scratch, "hill", &text);
    describe_folder(scratch, "hill/retired", &text);
    club_journal_free(&journal);
    roster_free(&roster);
    return text.data;
}

/* It is one too full, so that a submission may both replace and evict. */
static struct scratch *make_hill(void)
{
    struct scratch *scratch = scratch_new();
    scratch_write(scratch, "hill/rush.bf", "(>)*8(>[-])*-1");
    scratch_write(scratch, "hill/shake.bf", "(+)*-1");
    scratch_write(scratch, "hill/idle.bf", ".");
    scratch_write(scratch, "hill/fall.bf", "..<");
    return scratch;
}

/* In a process of its own; with no name, that only opens the hill. Returns whether it was killed.
 */
static bool is_killed(struct scratch *scratch, int syncs, const char *name, const char *text)
{
    const char *folder = scratch_path(scratch, "hill");
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        struct error error;
        syncs_to_live = syncs;
        _exit(!(name != NULL ? submit(folder, name, text) : club_folder_settle(folder, &error)));
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(status == 0 || WIFSIGNALED(status));
    return status != 0;
}

static void kill_at_every_step(const char *name, const char *text)
{
    struct scratch *scratch = make_hill();
    char *before = describe(scratch);
    assert_true(submit(scratch_path(scratch, "hill"), name, text));
    char *after = describe(scratch);
    scratch_free(scratch);
    int undone = 0;
    int finished = 0;
    bool killed = true;
    for (int syncs = 1; killed; syncs++) {
        scratch = make_hill();
        killed = is_killed(scratch, syncs, name, text);
        is_killed(scratch, 1 + syncs % 3, NULL, NULL); /* And whoever comes next, too. */
        char *found = describe(scratch);
        const bool as_before = finished == 0 && strcmp(found, before) == 0;
        assert_string_equal(found, as_before ? before : after);
        undone += as_before;
        finished += !as_before && killed;
        assert_true(submit(scratch_path(scratch, "hill"), "next", wall));
        free(found);
        scratch_free(scratch);
    }
    assert_true(undone >= 3 && finished >= 6);
    free(before);
    free(after);
}

TEST(a_kill_leaves_the_hill_as_before_or_as_after)
{
    testing_needs_posix("kills");
    kill_at_every_step("wall", wall);
    kill_at_every_step("rush", wall);
    kill_at_every_step("rush", "<");
}

TEST(a_file_put_in_the_way_after_a_kill_stays)
{
    struct scratch *scratch = make_hill();
    scratch_write(scratch, "hill/.hill.challenger", "+");
    scratch_write(scratch, "hill/.hill.line", LINE);
    scratch_write(scratch, "hill/a.bf", "-");
    char *found = describe(scratch);
    assert_contains(found, "5 warriors, 1 and 0 lines");
    assert_string_equal(scratch_read(scratch, "hill/a.bf"), "-");
    assert_string_equal(scratch_read(scratch, "hill/retired/a.bf"), "+");
    free(found);
    scratch_free(scratch);
}

TEST(a_retired_file_is_never_replaced_whatever_its_case)
{
    struct scratch *scratch = make_hill();
    scratch_write(scratch, "hill/retired/RUSH.bf", "+");
    assert_true(submit(scratch_path(scratch, "hill"), "rush", wall));
    assert_true(submit(scratch_path(scratch, "hill"), "rush", "-"));
    assert_false(submit(scratch_path(scratch, "hill"), "Rush", wall));
    assert_string_equal(scratch_read(scratch, "hill/retired/RUSH.bf"), "+");
    assert_string_equal(scratch_read(scratch, "hill/retired/rush.2.bf"), "(>)*8(>[-])*-1");
    assert_string_equal(scratch_read(scratch, "hill/retired/rush.3.bf"), wall);
    assert_string_equal(scratch_read(scratch, "hill/rush.bf"), "-");
    scratch_free(scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_is_read_and_written_as_it_was),
        cmocka_unit_test(lines_that_are_no_entries_are_counted_and_kept),
        cmocka_unit_test(a_charter_may_be_edited_and_says_what_is_wrong),
        cmocka_unit_test(a_name_is_a_plain_file_on_every_system),
        cmocka_unit_test(a_kill_leaves_the_hill_as_before_or_as_after),
        cmocka_unit_test(a_file_put_in_the_way_after_a_kill_stays),
        cmocka_unit_test(a_retired_file_is_never_replaced_whatever_its_case),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
