/* What the file functions ask of a POSIX system. The linker passes two of its calls through here.
 */
#include "core/base/memory.h"
#include "core/os/file.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <dirent.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *const folders[] = {".", "a", "a/b"};

static struct buffer synced; /* Each folder that was, with the names that it then held. */
static size_t names_read;

int real_fsync(int descriptor) __asm__("__real_fsync");
int watch_fsync(int descriptor) __asm__("__wrap_fsync");
struct dirent *real_readdir(DIR *directory) __asm__("__real_readdir");
struct dirent *watch_readdir(DIR *directory) __asm__("__wrap_readdir");

int watch_fsync(int descriptor)
{
    struct stat status;
    assert_int_equal(fstat(descriptor, &status), 0);
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        struct stat folder;
        struct file_list list;
        struct error error;
        if (stat(folders[i], &folder) == 0 && folder.st_dev == status.st_dev &&
            folder.st_ino == status.st_ino && file_list(folders[i], &list, &error)) {
            buffer_printf(&synced, "%s:", folders[i]);
            for (size_t name = 0; name < list.count; name++) {
                buffer_printf(&synced, " %s", list.names[name]);
            }
            buffer_printf(&synced, ";");
            file_list_free(&list);
        }
    }
    return real_fsync(descriptor);
}

struct dirent *watch_readdir(DIR *directory)
{
    names_read++;
    return real_readdir(directory);
}

static void assert_synced(bool done, const char *expected)
{
    assert_true(done);
    assert_string_equal(buffer_text(&synced), expected);
    buffer_free(&synced);
}

TEST(a_new_name_is_synced_at_once_and_a_removal_when_asked)
{
    struct scratch *scratch = scratch_new();
    struct error error;
    assert_int_equal(chdir(scratch_path(scratch, "")), 0);
    assert_synced(file_make_folder("a/b/", &error), ".: a;a: b;");
    assert_synced(file_make_folder("a/b", &error), "");
    assert_synced(file_write("a/b/one", "1", 1, &error), "a/b: one;");
    assert_synced(file_rename("a/b/one", "two", &error), ".: a two;a/b:;");
    assert_synced(file_remove("two", &error), "");
    file_sync_folder_of("two");
    assert_synced(true, ".: a;");
    assert_int_equal(chdir("/"), 0);
    scratch_free(scratch);
}

TEST(a_write_does_not_list_the_whole_of_a_large_folder)
{
    enum { FILES = 1000 };
    struct scratch *scratch = scratch_new();
    const char *first = scratch_write(scratch, "first", "");
    for (int i = 0; i < FILES; i++) {
        char *name = memory_printf(".%d.999999999.tmp", i);
        assert_int_equal(link(first, scratch_path(scratch, name)), 0);
        free(name);
    }
    names_read = 0;
    scratch_write(scratch, "last", "");
    assert_in_range(names_read, 1, FILES / 2);

    file_clear_temporaries(scratch_path(scratch, ""));
    struct stat status;
    assert_int_equal(stat(first, &status), 0);
    assert_int_equal(status.st_nlink, 1);
    scratch_free(scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_name_is_synced_at_once_and_a_removal_when_asked),
        cmocka_unit_test(a_write_does_not_list_the_whole_of_a_large_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
