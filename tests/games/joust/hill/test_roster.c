#include "games/joust/hill/roster.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <stdio.h>
#include <unistd.h>

static struct roster load(const char *first, const char *second)
{
    struct roster roster;
    struct error error;
    assert_true(roster_load_on(3, &roster, (const char *[]){first, second}, second != NULL ? 2 : 1,
                               joust_rules_get(JOUST_CLASSIC), NULL, &error));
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
    assert_false(roster_load(&roster, paths, 2, joust_rules_get(JOUST_CLASSIC), NULL, &error));
    assert_contains(error.message, "limit of 2,000");
    assert_int_equal(roster.count + roster.reject_count, 0);
    scratch_free(scratch);
}

TEST(a_stopped_load_gives_nothing)
{
    struct scratch *scratch = scratch_new();
    const char *path = scratch_write(scratch, "a.bf", "+");
    const atomic_bool stop = true;
    struct roster roster;
    struct error error;
    assert_false(roster_load(&roster, &path, 1, joust_rules_get(JOUST_CLASSIC), &stop, &error));
    assert_int_equal(roster.count + roster.reject_count, 0);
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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
