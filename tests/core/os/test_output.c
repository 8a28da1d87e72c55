#include "core/base/memory.h"
#include "core/os/file.h"
#include "core/os/output.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_poem(const void *bytes, size_t size)
{
    return size == strlen("poem") && memcmp(bytes, "poem", size) == 0;
}

static const struct output_kind poem = {"a poem", sizeof "poem" - 1, is_poem};

static struct output *open_poem(const char *path, struct error *error)
{
    return output_open((struct output_request){.path = path, .kind = &poem}, error);
}

static bool write_text(struct output *output, const char *text, struct error *error)
{
    assert_non_null(output);
    const bool written = output_write(output, text, strlen(text), error);
    output_close(output);
    return written;
}

static void update_text(struct output *output, const char *text)
{
    struct error error;
    assert_true(output_update(output, text, strlen(text), &error));
}

TEST(it_replaces_nothing_an_empty_file_or_its_own_kind)
{
    struct scratch *scratch = scratch_new();
    struct error error;
    scratch_write(scratch, "empty", "");
    scratch_write(scratch, "same", "poem of old");
    static const char *const names[] = {"missing", "empty", "same"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_true(write_text(open_poem(scratch_path(scratch, names[i]), &error), "poem", &error));
        assert_string_equal(scratch_read(scratch, names[i]), "poem");
    }
    scratch_free(scratch);
}

TEST(anything_else_needs_force_or_to_be_spent)
{
    struct scratch *scratch = scratch_new();
    struct error error;
    struct buffer spent = {0};
    buffer_printf(&spent, "poe");
    struct output_request request = {scratch_write(scratch, "a", "pod"), &poem, false, &spent};
    assert_null(output_open(request, &error));
    assert_contains(error.message, "a: is not a poem, so it is left alone (--force replaces it)");
    assert_string_equal(scratch_read(scratch, "a"), "pod");
    scratch_write(scratch, "a", "poe");
    assert_true(write_text(output_open(request, &error), "prose", &error));
    request.force = true;
    assert_true(write_text(output_open(request, &error), "poem", &error));
    assert_string_equal(scratch_read(scratch, "a"), "poem");
    buffer_free(&spent);
    scratch_free(scratch);
}

static void assert_unwritable(const char *path, const char *cause)
{
    struct error error;
    assert_null(output_open((struct output_request){path, &poem, .force = true}, &error));
    assert_contains(error.message, path);
    assert_contains(error.message, cause);
}

TEST(what_cannot_be_written_is_refused_at_once_even_by_force)
{
    struct scratch *scratch = scratch_new();
    const char *kept = scratch_write(scratch, "folder/kept", "poem");
    assert_int_equal(chmod(kept, 0444), 0);
    assert_unwritable(kept, "write-protected");
    assert_unwritable(scratch_path(scratch, "folder"), "Is a directory");
    assert_unwritable(scratch_path(scratch, "new/"), "Is a directory");
    assert_unwritable(scratch_path(scratch, "no/such"), "No such file");
    assert_unwritable(scratch_path(scratch, "folder/kept/within"), "cannot write");
    assert_unwritable("", "No such file");
    char *long_name = memory_printf("%0300d", 0);
    assert_unwritable(scratch_path(scratch, long_name), "cannot write");
    free(long_name);
    scratch_free(scratch);
}

TEST(checking_leaves_nothing_behind)
{
    struct scratch *scratch = scratch_new();
    struct error error;
    assert_true(file_make_folder(scratch_path(scratch, "folder"), &error));
    struct output *output = open_poem(scratch_path(scratch, "folder/a"), &error);
    assert_non_null(output);
    output_close(output);
    assert_true(file_remove(scratch_path(scratch, "folder"), &error));
    scratch_free(scratch);
}

TEST(a_file_that_appears_during_the_work_stays_and_so_does_the_result)
{
    struct scratch *scratch = scratch_new();
    struct error error;
    struct output *output = open_poem(scratch_path(scratch, "a.txt"), &error);
    scratch_write(scratch, "a.txt", "prose");
    scratch_write(scratch, "a-2.txt", "poem of old");
    assert_false(write_text(output, "poem", &error));
    assert_contains(error.message, "a.txt: is not a poem");
    assert_contains(error.message, "a-3.txt");
    assert_string_equal(scratch_read(scratch, "a.txt"), "prose");
    assert_string_equal(scratch_read(scratch, "a-2.txt"), "poem of old");
    assert_string_equal(scratch_read(scratch, "a-3.txt"), "poem");
    scratch_free(scratch);
}

TEST(updates_replace_each_other_but_no_edit)
{
    struct scratch *scratch = scratch_new();
    struct error error;
    struct output *output = open_poem(scratch_path(scratch, "a"), &error);
    update_text(output, "one");
    update_text(output, "two");
    assert_string_equal(scratch_read(scratch, "a"), "two");
    scratch_write(scratch, "a", "too");
    update_text(output, "three");
    update_text(output, "four");
    assert_string_equal(scratch_read(scratch, "a-2"), "four");
    scratch_write(scratch, "a-2", "fore");
    assert_false(write_text(output, "five", &error));
    assert_string_equal(scratch_read(scratch, "a"), "too");
    assert_string_equal(scratch_read(scratch, "a-2"), "fore");
    assert_string_equal(scratch_read(scratch, "a-3"), "five");
    scratch_free(scratch);
}

TEST(a_pipe_gets_only_the_final_result)
{
    struct scratch *scratch = scratch_new();
    struct error error;
    const char *path = scratch_path(scratch, "pipe");
    assert_int_equal(mkfifo(path, 0600), 0);
    const int reader = open(path, O_RDWR);
    struct output *output = open_poem(path, &error);
    update_text(output, "draft");
    assert_true(write_text(output, "poem", &error));
    char text[16] = "";
    assert_int_equal(read(reader, text, sizeof text - 1), strlen("poem"));
    assert_string_equal(text, "poem");
    close(reader);
    scratch_free(scratch);
}

/* As /dev/stdout leads to the file that the shell opened. */
static const char *link_to_stream(struct scratch *scratch, FILE *stream)
{
    char *descriptor = memory_printf("/dev/fd/%d", fileno(stream));
    const char *path = scratch_path(scratch, "stdout");
    assert_int_equal(symlink(descriptor, path), 0);
    free(descriptor);
    return path;
}

TEST(a_link_to_an_open_file_is_followed_even_once_that_is_replaced)
{
    testing_needs_posix("/dev/fd");
    struct scratch *scratch = scratch_new();
    struct error error;
    FILE *stream = fopen(scratch_path(scratch, "a"), "w+");
    const char *path = link_to_stream(scratch, stream);
    struct output *output = open_poem(path, &error);
    update_text(output, "draft");
    assert_true(write_text(output, "poem", &error));
    assert_string_equal(scratch_read(scratch, "a"), "poem");

    assert_true(write_text(open_poem(path, &error), "poem too", &error));
    char text[16] = "";
    assert_non_null(fgets(text, sizeof text, stream));
    assert_string_equal(text, "poem too");
    fclose(stream);
    scratch_free(scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_replaces_nothing_an_empty_file_or_its_own_kind),
        cmocka_unit_test(anything_else_needs_force_or_to_be_spent),
        cmocka_unit_test(what_cannot_be_written_is_refused_at_once_even_by_force),
        cmocka_unit_test(checking_leaves_nothing_behind),
        cmocka_unit_test(a_file_that_appears_during_the_work_stays_and_so_does_the_result),
        cmocka_unit_test(updates_replace_each_other_but_no_edit),
        cmocka_unit_test(a_pipe_gets_only_the_final_result),
        cmocka_unit_test(a_link_to_an_open_file_is_followed_even_once_that_is_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
