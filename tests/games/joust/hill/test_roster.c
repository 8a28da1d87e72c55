#include "core/os/path.h"
#include "games/joust/hill/roster.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static struct roster load(const char *first, const char *second)
{
    struct roster roster;
    struct error error;
    assert_true(roster_read(&roster, (const char *[]){first, second}, second != NULL ? 2 : 1,
                            joust_rules_get(JOUST_CLASSIC), 3, &error));
    return roster;
}

TEST(a_folder_gives_its_files_in_order_but_no_hidden_file_or_readme)
{
    static const char *const passed_over[] = {".hidden", "README", "ReadMe.fr.md", "below/deep.bf"};
    static const char *const files[] = {"a.b.bfjoust", "bare", "readmetwice.txt"};
    static const char *const names[] = {"a.b", "bare", "readmetwice"};
    struct scratch *scratch = scratch_new();
    for (size_t i = 0; i < COUNT_OF(passed_over); i++) {
        scratch_write(scratch, passed_over[i], "]");
    }
    for (size_t i = COUNT_OF(files); i > 0; i--) {
        scratch_write(scratch, files[i - 1], "+");
    }
    struct roster roster = load(scratch_path(scratch, ""), NULL);
    assert_int_equal(roster.count, COUNT_OF(names));
    assert_int_equal(roster.reject_count, 0);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_string_equal(warrior_name(roster.warriors[i]), names[i]);
    }
    roster_free(&roster);
    scratch_free(scratch);
}

TEST(files_of_one_name_are_named_by_their_paths)
{
    struct scratch *scratch = scratch_new();
    const char *first = scratch_write(scratch, "old/rush.bf", "+");
    const char *second = scratch_write(scratch, "new/rush.txt", "-");
    scratch_write(scratch, "new/wall.bf", "-");
    struct roster roster = load(first, scratch_path(scratch, "new"));
    assert_string_equal(warrior_name(roster.warriors[0]), first);
    assert_string_equal(warrior_name(roster.warriors[1]), second);
    assert_string_equal(warrior_name(roster.warriors[2]), "wall");
    roster_free(&roster);
    scratch_free(scratch);
}

TEST(a_file_met_twice_is_taken_once_however_it_is_spelled)
{
    struct scratch *scratch = scratch_new();
    scratch_write(scratch, "hill/a.bf", "+");
    scratch_write(scratch, "hill/b.bf", "+");
    struct roster roster =
        load(scratch_path(scratch, "hill/../hill/b.bf"), scratch_path(scratch, "hill"));
    assert_int_equal(roster.count, 2);
    assert_string_equal(warrior_name(roster.warriors[0]), "b");
    roster_free(&roster);
    scratch_free(scratch);
}

TEST(bad_files_are_listed_with_their_errors_and_the_rest_load)
{
    struct scratch *scratch = scratch_new();
    const char *broken = scratch_write(scratch, "hill/broken.bf", "+\n[");
    scratch_write(scratch, "hill/good.bf", "+");
    assert_int_equal(truncate(scratch_write(scratch, "hill/huge.bf", ""), WARRIOR_MAX_SIZE + 1), 0);
    struct roster roster = load(scratch_path(scratch, "hill"), scratch_path(scratch, "gone.bf"));
    assert_int_equal(roster.count, 1);
    assert_int_equal(roster.reject_count, 3);
    assert_string_equal(roster.rejects[0].path, broken);
    assert_int_equal(roster.rejects[0].error.line, 2);
    assert_string_equal(roster.rejects[1].error.message, "larger than the limit of 16 MiB");
    assert_contains(roster.rejects[2].error.message, "cannot open");
    assert_lacks(roster.rejects[2].error.message, "gone.bf");
    roster_free(&roster);
    scratch_free(scratch);
}

TEST(a_hill_may_have_two_thousand_warriors_and_no_more)
{
    struct scratch *scratch = scratch_new();
    const char *paths[] = {scratch_path(scratch, "hill"), scratch_write(scratch, "hill/0", "")};
    for (int i = 1; i < ROSTER_MAX_WARRIORS; i++) {
        char name[32];
        snprintf(name, sizeof name, "hill/%d", i);
        assert_int_equal(fclose(fopen(scratch_path(scratch, name), "w")), 0);
    }
    struct roster roster = load(paths[0], paths[1]);
    assert_int_equal(roster.count, ROSTER_MAX_WARRIORS);
    roster_free(&roster);

    struct error error;
    paths[1] = scratch_write(scratch, "one-more", "");
    assert_false(roster_read(&roster, paths, 2, joust_rules_get(JOUST_CLASSIC), 3, &error));
    assert_contains(error.message, "limit of 2,000");
    assert_int_equal(roster.count + roster.reject_count, 0);
    scratch_free(scratch);
}

TEST(a_stopped_load_gives_nothing)
{
    struct scratch *scratch = scratch_new();
    const char *path = scratch_write(scratch, "a.bf", "+");
    for (int slices = 0; slices < 4; slices++) {
        struct roster_loader *loader = roster_loader_new(&path, 1, joust_rules_get(JOUST_CLASSIC));
        job_use_threads(false);
        struct job *job = job_spawn(roster_loader_step, loader, 1);
        job_use_threads(true);
        for (int i = 0; i < slices; i++) {
            job_pump(0);
        }
        job_free(job);
        struct roster roster;
        struct error error;
        assert_false(roster_loader_end(loader, &roster, &error));
        assert_int_equal(roster.count + roster.reject_count, 0);
    }
    scratch_free(scratch);
}

TEST(what_is_plainly_no_warrior_is_skipped_in_a_folder_but_played_if_named)
{
    static const char *const skipped[][2] = {
        {"#rush.bf#", "a backup copy"},        {"LICENSE", "a document"},
        {"Licence-MIT.txt", "a document"},     {"Thumbs.db", "a file manager's own file"},
        {"old", "a folder within the folder"}, {"rush.bf.bak", "a backup copy"},
        {"rush.bf~", "a backup copy"},         {"shot.png", "not text"},
    };
    struct scratch *scratch = scratch_new();
    scratch_write(scratch, "old/rush.bf", "+");
    for (size_t i = 0; i < COUNT_OF(skipped); i++) {
        if (strcmp(skipped[i][0], "old") != 0) {
            scratch_write(scratch, skipped[i][0], "]");
        }
    }
    static const char png[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\1\0\0\0\1\0\10\6\0\0\0";
    scratch_write_bytes(scratch, "shot.png", png, sizeof png);
    scratch_write(scratch, "license.bf", "+");
    scratch_write(scratch, "noticeboard", "+");
    struct roster roster = load(scratch_path(scratch, ""), NULL);
    assert_int_equal(roster.count, 2);
    assert_int_equal(roster.reject_count, 0);
    assert_int_equal(roster.skip_count, COUNT_OF(skipped));
    for (size_t i = 0; i < COUNT_OF(skipped); i++) {
        assert_string_equal(path_name(roster.skips[i].path), skipped[i][0]);
        assert_string_equal(roster.skips[i].reason, skipped[i][1]);
    }
    roster_free(&roster);

    roster = load(scratch_write(scratch, "rush.bf~", "+"), scratch_path(scratch, "shot.png"));
    assert_int_equal(roster.count, 2);
    roster_free(&roster);
    scratch_free(scratch);
}

TEST(files_that_take_a_hill_past_its_total_size_are_refused_by_name)
{
    struct scratch *scratch = scratch_new();
    enum { FITTING = ROSTER_MAX_SIZE / WARRIOR_MAX_SIZE };
    for (int i = 0; i <= FITTING; i++) {
        const char name[] = {(char)('a' + i), '\0'};
        assert_int_equal(truncate(scratch_write(scratch, name, ""), WARRIOR_MAX_SIZE), 0);
    }
    struct roster roster = load(scratch_path(scratch, ""), NULL);
    assert_int_equal(roster.skip_count, FITTING);
    assert_int_equal(roster.reject_count, 1);
    assert_string_equal(path_name(roster.rejects[0].path), "i");
    assert_contains(roster.rejects[0].error.message, "limit of 128 MiB for a whole hill");
    roster_free(&roster);
    scratch_free(scratch);
}

TEST(warriors_that_take_a_hill_past_its_total_expansion_are_refused_by_name)
{
    enum { COPIES = 45, HALF = 80 }; /* Each expands to 16 million instructions. */
    char dots[HALF] = {0};
    char text[3 * HALF];
    memset(dots, '.', HALF - 1);
    snprintf(text, sizeof text, "(%s[)*100000(%s])*100000", dots, dots);
    struct scratch *scratch = scratch_new();
    for (int i = 0; i < COPIES; i++) {
        char name[16];
        snprintf(name, sizeof name, "%02d.bf", i);
        scratch_write(scratch, name, text);
    }
    scratch_write(scratch, "plain.bf", "([{-}])%9");
    struct roster roster = load(scratch_path(scratch, ""), NULL);
    assert_int_equal(roster.count, 3);
    assert_int_equal(roster.reject_count, COPIES - 2);
    assert_string_equal(path_name(roster.rejects[0].path), "02.bf");
    assert_contains(roster.rejects[0].error.message, "32 million instructions for a whole hill");
    roster_free(&roster);
    scratch_free(scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_folder_gives_its_files_in_order_but_no_hidden_file_or_readme),
        cmocka_unit_test(files_of_one_name_are_named_by_their_paths),
        cmocka_unit_test(a_file_met_twice_is_taken_once_however_it_is_spelled),
        cmocka_unit_test(bad_files_are_listed_with_their_errors_and_the_rest_load),
        cmocka_unit_test(a_hill_may_have_two_thousand_warriors_and_no_more),
        cmocka_unit_test(a_stopped_load_gives_nothing),
        cmocka_unit_test(what_is_plainly_no_warrior_is_skipped_in_a_folder_but_played_if_named),
        cmocka_unit_test(files_that_take_a_hill_past_its_total_size_are_refused_by_name),
        cmocka_unit_test(warriors_that_take_a_hill_past_its_total_expansion_are_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
