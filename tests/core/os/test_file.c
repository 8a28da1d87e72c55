#include "core/base/memory.h"
#include "core/os/file.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>

TEST(a_file_above_the_limit_is_refused_by_name_and_limit)
{
    struct scratch *scratch = scratch_new();
    struct buffer contents = {0};
    struct error error;
    const char *path = scratch_write(scratch, "five", "12345");
    assert_false(file_read(path, 4, &contents, &error));
    assert_contains(error.message, "five: larger than the limit of 4 bytes");
    assert_null(contents.data);
    assert_true(file_read(path, 5, &contents, &error));
    assert_string_equal(contents.data, "12345");
    buffer_free(&contents);
    scratch_free(scratch);
}

TEST(an_endless_file_is_refused_too)
{
    testing_needs_posix("/dev/zero");
    struct buffer contents = {0};
    struct error error;
    assert_false(file_read("/dev/zero", (size_t)1024 * 1024, &contents, &error));
    assert_contains(error.message, "limit of 1 MiB");
}

TEST(a_folder_or_a_missing_file_gives_its_cause)
{
    struct scratch *scratch = scratch_new();
    struct buffer contents = {0};
    struct error error;
    assert_false(file_read(scratch_path(scratch, ""), SIZE_MAX, &contents, &error));
    assert_contains(error.message, "Is a directory");
    assert_false(file_write(scratch_path(scratch, "no/such"), "", 0, &error));
    assert_contains(error.message, "no/such: cannot write: No such file");
    scratch_free(scratch);
}

TEST(writing_keeps_a_link_and_the_permissions)
{
    struct scratch *scratch = scratch_new();
    struct error error;
    const char *target = scratch_write(scratch, "target", "old");
    const char *link = scratch_path(scratch, "link");
    assert_int_equal(chmod(target, 0600), 0);
    assert_int_equal(symlink(target, link), 0);

    assert_true(file_write(link, "new", 3, &error));
    assert_string_equal(scratch_read(scratch, "target"), "new");
    struct stat status;
    assert_int_equal(stat(target, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
    scratch_free(scratch);
}

TEST(a_list_is_sorted_and_leaves_out_hidden_names)
{
    struct scratch *scratch = scratch_new();
    scratch_write(scratch, "deep/er/b", "");
    scratch_write(scratch, "deep/er/.hidden", "");
    scratch_write(scratch, "deep/er/a", "");
    struct file_list list;
    struct error error;
    assert_true(file_list(scratch_path(scratch, "deep/er"), &list, &error));
    assert_int_equal(list.count, 2);
    assert_string_equal(list.names[0], "a");
    file_list_free(&list);
    scratch_free(scratch);
}

TEST(a_write_protected_file_is_replaced_only_by_force)
{
    struct scratch *scratch = scratch_new();
    struct error error;
    const char *path = scratch_write(scratch, "kept", "old");
    assert_false(file_inspect(path).read_only);
    assert_int_equal(chmod(path, 0444), 0);
    assert_false(file_write(path, "new", 3, &error));
    assert_contains(error.message, "kept: cannot write: it is write-protected");
    assert_string_equal(scratch_read(scratch, "kept"), "old");
    assert_true(file_force_write(path, "new", 3, &error));
    assert_string_equal(scratch_read(scratch, "kept"), "new");
    assert_true(file_inspect(path).read_only);
    scratch_free(scratch);
}

static bool exists(const char *path)
{
    return file_inspect(path).kind != FILE_MISSING;
}

TEST(only_abandoned_temporary_files_are_cleared)
{
    struct scratch *scratch = scratch_new();
    const char *same = scratch_write(scratch, ".a.999999999.tmp", "");
    const char *other = scratch_write(scratch, ".b.999999999.tmp", "");
    char *recent = memory_printf(".c.%d.tmp", (int)getpid());
    char *ancient = memory_printf(".b.%d.tmp", (int)getpid());
    const char *old = scratch_write(scratch, ancient, "");
    const char *const kept[] = {
        scratch_write(scratch, recent, ""),
        scratch_write(scratch, "a.999999999.tmp", ""),
        scratch_write(scratch, ".a.tmp", ""),
        scratch_write(scratch, ".a.999999999", ""),
    };
    assert_int_equal(utime(old, &(struct utimbuf){1, 1}), 0);
    scratch_write(scratch, "a", "");
    assert_true(!exists(same) && exists(other) && exists(old));
    free(recent);
    free(ancient);
    file_clear_temporaries(scratch_path(scratch, ""));
    assert_false(exists(other) || exists(old));
    for (size_t i = 0; i < COUNT_OF(kept); i++) {
        assert_true(exists(kept[i]));
    }
    scratch_free(scratch);
}

static void assert_absolute(const char *path, const char *folder, const char *rest)
{
    char *absolute = file_absolute_path(path);
    char *expected = memory_printf("%s%s", folder, rest);
    assert_string_equal(absolute, expected);
    free(absolute);
    free(expected);
}

TEST(an_absolute_path_names_the_same_file_plainly)
{
    struct scratch *scratch = scratch_new();
    scratch_write(scratch, "deep/er/file", "");
    char *before = realpath(".", NULL);
    char *here = realpath(scratch_path(scratch, ""), NULL);
    assert_int_equal(chdir(here), 0);
    assert_int_equal(symlink("deep/er", "link"), 0);
    assert_absolute("/../no//such/./../one/", "", "/no/one");
    assert_absolute("/", "", "/");
    assert_absolute("./link/file", here, "/link/file");
    assert_absolute("link/../new", here, "/deep/new");
    assert_int_equal(chdir(before), 0);
    free(before);
    free(here);
    scratch_free(scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_above_the_limit_is_refused_by_name_and_limit),
        cmocka_unit_test(an_endless_file_is_refused_too),
        cmocka_unit_test(a_folder_or_a_missing_file_gives_its_cause),
        cmocka_unit_test(writing_keeps_a_link_and_the_permissions),
        cmocka_unit_test(a_list_is_sorted_and_leaves_out_hidden_names),
        cmocka_unit_test(a_write_protected_file_is_replaced_only_by_force),
        cmocka_unit_test(only_abandoned_temporary_files_are_cleared),
        cmocka_unit_test(an_absolute_path_names_the_same_file_plainly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
