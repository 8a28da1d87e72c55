/* What the files that bfjoust writes may replace, and what becomes of them in a hill's folder. */
#include "core/base/memory.h"
#include "games/joust/cli/prompt.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <stdlib.h>

#define BREED "bfjoust breed hill --rules modern --evaluations 50 "
#define TUNE(file) "bfjoust tune " file " hill --rules modern --evaluations 600 "

static const char slow[] = "Rush 2\n(.)*500(>)*8(>[-])*-1";

/* The file stays as it was, and no search began. */
static void expect_refusal(const char *line, const char *path)
{
    char *keep = memory_printf("cp %s before", path);
    char *compare = memory_printf("cmp %s before", path);
    expect(keep, 0, "", "");
    struct process process = run(line, 1);
    assert_contains(process.err.data, path);
    assert_contains(process.err.data, "--force");
    assert_lacks(process.err.data, "the best so far");
    process_free(&process);
    expect(compare, 0, "", "");
    free(keep);
    free(compare);
}

static void a_recording_replaces_only_a_replay(void **state)
{
    expect_parts("bfjoust match fall.bf fall.bf --record a && bfjoust match fall.bf hill/shake "
                 "--record a",
                 0, " -20\n", "");
    scratch_write(*state, "notes", "RINGSIDE is the game for Friday");
    expect_refusal("bfjoust match fall.bf fall.bf --record notes", "notes");
    expect_parts("bfjoust match fall.bf hill/shake --record notes --force && cmp a notes", 0, "",
                 "");
}

TEST(breed_replaces_what_it_wrote_until_that_is_edited)
{
    expect_parts(BREED "--out a.bf && " BREED "--seed 1 --out a.bf", 0, "", "");
    expect("tail -n 1 a.bf | tr -cd '][+<>.,(){}*%-'", 0, "", "");
    static const char *const edits[] = {"echo + >>b.bf", "(echo + && cat a.bf) >b.bf",
                                        "sed s/Bred/Fred/ a.bf >b.bf", "cp fall.bf b.bf"};
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        expect("cp a.bf b.bf", 0, "", "");
        expect(edits[i], 0, "", "");
        expect_refusal(BREED "--out b.bf", "b.bf");
    }
    expect_refusal(BREED "--from b.bf --out b.bf", "b.bf");
    expect_parts(BREED "--seed 1 --out b.bf --force && cmp a.bf b.bf", 0, "", "");
}

TEST(the_first_form_of_the_mark_still_holds)
{
    expect_parts("cp '" TEST_SOURCE_DIR "/samples/mark-1.bf' a.bf && " BREED "--out a.bf", 0, "",
                 "");
}

TEST(breeding_twice_into_the_hill_gives_the_same_warrior)
{
    expect_parts(BREED "--out hill/a.bf && cp hill/a.bf first", 0, "of 4,", "");
    expect_parts(BREED "--out hill/a.bf && cmp hill/a.bf first", 0, "of 4,",
                 "hill/a.bf: note: left out, as it is about to be replaced");
}

static void tune_replaces_its_input_and_tunings_of_it_but_no_other_warrior(void **state)
{
    scratch_write(*state, "a.bf", slow);
    expect_parts(TUNE("a.bf") "--out b.bf && " TUNE("a.bf") "--seed 1 --out b.bf", 0, "", "");
    expect_refusal(TUNE("a.bf") "--out fall.bf", "fall.bf");
    expect("sed 's/Rush 2/Rush 3/' b.bf >c.bf", 0, "", "");
    expect_refusal(TUNE("a.bf") "--out c.bf", "c.bf");
    expect_refusal(BREED "--out b.bf", "b.bf");
    expect_parts(TUNE("a.bf") "--out ./a.bf && " TUNE("a.bf") "--out a.bf", 0, "", "");
    assert_lacks(scratch_read(*state, "a.bf"), "500");
}

TEST(tuning_a_bred_warrior_is_no_edit)
{
    expect_parts("cp '" TEST_SOURCE_DIR "/samples/mark-1.bf' a.bf && " TUNE("a.bf") "--out a.bf", 0,
                 "", "");
    expect("cmp -s '" TEST_SOURCE_DIR "/samples/mark-1.bf' a.bf", 1, "", "");
    expect_parts(BREED "--out a.bf", 0, "", "");
}

TEST(a_tuned_file_keeps_its_encoding_and_any_damage)
{
    expect_parts("{ printf '\\357\\360 2\\r\\n'; cat '" TEST_SOURCE_DIR
                 "/samples/mark-1.bf'; } >a.bf"
                 " && iconv -f latin1 -t utf-16be a.bf >b.bf && cp a.bf old && " TUNE(
                     "a.bf") "--out a.bf && " TUNE("b.bf") "--out b.bf",
                 0, "", "");
    expect("cmp -s old a.bf", 1, "", "");
    expect("cmp -n 6 old a.bf && iconv -f utf-16be -t latin1 b.bf | cmp - a.bf", 0, "", "");
    expect_parts(
        "{ iconv -f latin1 -t utf-16be old; printf +; } >c.bf && " TUNE("c.bf") "--out c.bf", 0, "",
        "");
    expect("printf + | cat b.bf - | cmp - c.bf", 0, "", "");
}

/* An opponent is a pipe, which holds the search back until the file has appeared. */
static void a_warrior_written_during_the_search_stays_and_so_does_the_result(void **state)
{
    expect_parts("mkfifo late; (exec 3>late; echo mine >a.bf; echo + >&3) & " BREED
                 "late --out a.bf",
                 1, "of 5,", "a-2.bf\n");
    assert_string_equal(scratch_read(*state, "a.bf"), "mine\n");
    assert_contains(scratch_read(*state, "a-2.bf"), "Bred for modern rules");
}

TEST(an_unwritable_output_is_reported_before_the_search)
{
    expect("bfjoust breed hill pasted.bf --out hill", 1, "",
           "bfjoust: hill: cannot write: Is a directory\n");
}

TEST(a_pipe_gets_one_warrior)
{
    expect_parts(BREED "--out /dev/fd/3 3>&1 >/dev/null | cat >piped && " BREED
                       "--out a.bf && cmp piped a.bf",
                 0, "", "");
}

TEST(no_table_in_the_folder_is_ranked)
{
    static const char *const commands[] = {
        "hill hill", "challenge fall.bf hill", "challenge fall.bf hill --opponents",
        "score fall.bf --against hill", "score fall.bf --against hill --opponents"};
    static const char *const forms[] = {"", "--csv", "--markdown", "--json"};
    for (size_t i = 0; i < COUNT_OF(commands) * COUNT_OF(forms); i++) {
        /* Its name is also a warrior's, which must keep it. */
        char *line = memory_printf("table() { bfjoust %s %s; }; rm -f hill/rush && table >clean && "
                                   "table >hill/rush && cmp clean hill/rush && table | cmp - clean",
                                   commands[i / COUNT_OF(forms)], forms[i % COUNT_OF(forms)]);
        expect(line, 0, "",
               "hill/rush: note: left out, as it is where this command's output goes\n"
               "hill/rush: note: left out, as it is a table of results\n");
        free(line);
    }
}

TEST(nor_is_a_table_with_the_messages_or_the_file_that_a_pattern_takes_in)
{
    expect("bfjoust hill hill >clean; bfjoust hill hill pasted.bf broken.bf >hill/a-log 2>&1; "
           "bfjoust hill hill | cmp - clean",
           0, "", "hill/a-log: note: left out, as it is a table of results\n");
    expect_parts("rm hill/README.md && bfjoust hill hill/* >hill/a-log && cmp clean hill/a-log", 0,
                 "", "hill/a-log: note");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_recording_replaces_only_a_replay, enter_folder,
                                        leave_folder),
        cmocka_unit_test_setup_teardown(breed_replaces_what_it_wrote_until_that_is_edited,
                                        enter_folder, leave_folder),
        cmocka_unit_test_setup_teardown(the_first_form_of_the_mark_still_holds, enter_folder,
                                        leave_folder),
        cmocka_unit_test_setup_teardown(breeding_twice_into_the_hill_gives_the_same_warrior,
                                        enter_folder, leave_folder),
        cmocka_unit_test_setup_teardown(
            tune_replaces_its_input_and_tunings_of_it_but_no_other_warrior, enter_folder,
            leave_folder),
        cmocka_unit_test_setup_teardown(tuning_a_bred_warrior_is_no_edit, enter_folder,
                                        leave_folder),
        cmocka_unit_test_setup_teardown(a_tuned_file_keeps_its_encoding_and_any_damage,
                                        enter_folder, leave_folder),
        cmocka_unit_test_setup_teardown(
            a_warrior_written_during_the_search_stays_and_so_does_the_result, enter_folder,
            leave_folder),
        cmocka_unit_test_setup_teardown(an_unwritable_output_is_reported_before_the_search,
                                        enter_folder, leave_folder),
        cmocka_unit_test_setup_teardown(a_pipe_gets_one_warrior, enter_folder, leave_folder),
        cmocka_unit_test_setup_teardown(no_table_in_the_folder_is_ranked, enter_folder,
                                        leave_folder),
        cmocka_unit_test_setup_teardown(
            nor_is_a_table_with_the_messages_or_the_file_that_a_pattern_takes_in, enter_folder,
            leave_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
