/* The backup's format: what is read, and what is refused. */
#include "arcade/backup/unzip.h"
#include "core/base/memory.h"
#include "core/os/file.h"
#include "core/store/backup/backup.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SAMPLE(name) TEST_SOURCE_DIR "/samples/" name
#define VERSION_1 "[backup]\nversion = 1\n"
#define MANIFEST BACKUP_MANIFEST, VERSION_1

/* Of names and contents in turn. */
#define ZIP_OF(...) zip_of((const char *const[]){__VA_ARGS__, NULL})

static struct buffer zip_of(const char *const *texts)
{
    struct archive archive = {0};
    for (; *texts != NULL; texts += 2) {
        buffer_append(&archive_add(&archive, texts[0], 0)->bytes, texts[1], strlen(texts[1]));
    }
    struct buffer zip = {0};
    struct error error;
    assert_true(archive_encode(&archive, &zip, &error));
    archive_free(&archive);
    return zip;
}

/* It frees the zip. */
static void assert_refused(struct buffer zip, const char *cause)
{
    struct backup backup;
    struct error error;
    assert_false(unzip_backup(zip.data, zip.size, &backup, &error));
    assert_contains(error.message, cause);
    buffer_free(&zip);
}

static struct buffer bytes_of(const char *path)
{
    struct buffer bytes = {0};
    struct error error;
    assert_true(file_read(path, SIZE_MAX, &bytes, &error));
    return bytes;
}

static struct backup read_backup(const char *path)
{
    struct backup backup;
    struct error error;
    if (!backup_read(path, &backup, &error)) {
        fail_msg("%s", error.message);
    }
    return backup;
}

static void assert_same_files(const struct backup *expected, const struct backup *found)
{
    assert_int_equal(backup_file_count(found), backup_file_count(expected));
    for (size_t i = 0; i < expected->contents.count; i++) {
        const struct archive_file *file = &expected->contents.files[i];
        const struct archive_file *other = archive_find(&found->contents, file->name);
        assert_non_null(other);
        assert_int_equal(other->bytes.size, file->bytes.size);
        assert_memory_equal(other->bytes.data, file->bytes.data, file->bytes.size);
    }
}

TEST(a_backup_of_format_1_is_read)
{
    struct backup backup = read_backup(SAMPLE("backup-1.zip"));
    assert_string_equal(backup.folder, "/ringside");
    assert_int_equal(backup.date, 1790000100);
    assert_int_equal(backup_file_count(&backup), 13);
    assert_non_null(archive_find(&backup.contents, "exports/"));
    const struct archive_file *warrior = archive_find(&backup.contents, "warriors/zoë.bfjoust");
    assert_non_null(warrior);
    assert_string_equal(warrior->bytes.data, "(>)*9([-]>)*21\n");
    assert_int_equal(warrior->date, 1790000001);
    backup_free(&backup);
}

/* The first is by Info-ZIP, through a pipe, of the folder that held the files, with what a Mac
 * adds. The second has Windows' separator. */
TEST(one_that_was_unzipped_and_zipped_again_has_the_same_files)
{
    const char *const samples[] = {SAMPLE("zipped-again.zip"), SAMPLE("backslashes.zip")};
    struct backup original = read_backup(SAMPLE("backup-1.zip"));
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        assert_true(backup_is_one(samples[i]));
        assert_false(backup_is_original(samples[i]));
        struct backup again = read_backup(samples[i]);
        assert_same_files(&original, &again);
        backup_free(&again);
    }
    backup_free(&original);
}

TEST(no_changed_byte_changes_a_file_or_a_name_unnoticed)
{
    struct backup original = read_backup(SAMPLE("backup-1.zip"));
    struct buffer zip = bytes_of(SAMPLE("backup-1.zip"));
    size_t refused = 0;
    for (size_t at = 0; at < zip.size; at++) {
        struct backup backup;
        struct error error;
        zip.data[at] = (char)(zip.data[at] ^ (1 << at % 8));
        if (unzip_backup(zip.data, zip.size, &backup, &error)) {
            assert_same_files(&original, &backup);
            backup_free(&backup);
        } else {
            refused++;
        }
        zip.data[at] = (char)(zip.data[at] ^ (1 << at % 8));
    }
    assert_true(refused > zip.size / 2);
    buffer_free(&zip);
    backup_free(&original);
}

TEST(one_that_is_cut_short_is_called_so)
{
    const size_t size = (size_t)file_inspect(SAMPLE("backup-1.zip")).size;
    for (size_t kept = backup_output.telling; kept < size; kept += 97) {
        struct buffer zip = bytes_of(SAMPLE("backup-1.zip"));
        buffer_resize(&zip, kept);
        assert_refused(zip, "cut short");
    }
}

TEST(other_files_and_other_zips_are_not_backups)
{
    struct scratch *scratch = scratch_new();
    struct buffer zip = ZIP_OF("pack.ini", "name = Ann");
    const char *pack = scratch_write_bytes(scratch, "pack.zip", zip.data, zip.size);
    const char *text = scratch_write(scratch, "text.zip", "PK are letters, and " BACKUP_MANIFEST);
    assert_true(archive_is_zip(pack));
    assert_false(backup_is_one(pack));
    assert_false(archive_is_zip(text));
    assert_false(backup_is_one(text));
    assert_refused(zip, "not a Ringside backup");
    assert_refused(bytes_of(text), "not a Ringside backup");
    assert_refused(bytes_of(scratch_write(scratch, "empty", "")), "not a Ringside backup");
    scratch_free(scratch);
}

TEST(the_manifest_must_give_a_version_that_is_known)
{
    assert_refused(ZIP_OF(BACKUP_MANIFEST, "[backup]\nversion = 2\n"), "from a newer Ringside");
    assert_refused(ZIP_OF(BACKUP_MANIFEST, "[backup]\n"), "gives no version");
}

TEST(a_name_that_leads_out_is_refused)
{
    const char *const names[] = {"../x",         "a/../../x", "/x",    "\\x", "..\\x",
                                 "a\\..\\..\\x", "C:/x",      "c:\\x", "..",  "a/../"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_refused(ZIP_OF(MANIFEST, names[i], ""), "leads out of the folder");
    }
    assert_refused(ZIP_OF(MANIFEST, "a//b", ""), "has no name");
    assert_refused(ZIP_OF("in/ringside-backup.ini", VERSION_1, "out/x", ""),
                   "out/x: it is outside the folder");
}

TEST(links_and_passwords_are_refused)
{
    assert_refused(bytes_of(SAMPLE("link.zip")), "link.ini: it is a link");
    assert_refused(bytes_of(SAMPLE("password.zip")), "password");
}

static void replace_all(struct buffer *bytes, const char *old, const char *new, size_t size)
{
    for (size_t at = 0; at + size <= bytes->size; at++) {
        if (memcmp(bytes->data + at, old, size) == 0) {
            memcpy(bytes->data + at, new, size);
        }
    }
}

TEST(names_that_clash_are_refused)
{
    assert_refused(ZIP_OF(MANIFEST, "a", "", "a-b", "", "a/b/c", ""),
                   "a: both a file and a folder");
    struct buffer zip = ZIP_OF(MANIFEST, "name-1", "one", "name-2", "two");
    replace_all(&zip, "name-2", "name-1", strlen("name-1"));
    replace_all(&zip, "by Ringside", "by somebody", strlen("by Ringside"));
    assert_refused(zip, "name-1: two files have that name");
}

TEST(hidden_files_such_as_a_journal_are_passed_over)
{
    struct buffer zip = ZIP_OF("./ringside-backup.ini", VERSION_1, "./.journal", "x", "./a/.git/b",
                               "x", "./a/c", "x");
    struct backup backup;
    struct error error;
    assert_true(unzip_backup(zip.data, zip.size, &backup, &error));
    assert_int_equal(backup.contents.count, 1);
    assert_string_equal(backup.contents.files[0].name, "a/c");
    backup_free(&backup);
    buffer_free(&zip);
}

/* Two files of 259 bytes, each of which claims that size instead. */
static struct buffer zip_claiming(const char size[4])
{
    char *text = memory_printf("%259s", "");
    struct buffer zip = ZIP_OF(MANIFEST, "a", text, "b", text);
    replace_all(&zip, "\x03\x01\0\0", size, 4);
    free(text);
    return zip;
}

TEST(sizes_are_held_to_the_limit_first_and_then_to_the_truth)
{
    assert_refused(zip_claiming("\0\0\0\x10"), "more than the limit of 512 MiB");
    assert_refused(zip_claiming("\x02\x01\0\0"), "a: it is damaged");
    assert_refused(zip_claiming("\x04\x01\0\0"), "a: it is damaged");
}

TEST(more_files_than_a_plain_zip_can_count_are_carried_up_to_the_limit)
{
    enum { COUNT = 66000 };
    struct backup backup = {.folder = memory_string("")};
    for (int i = 0; i < COUNT; i++) {
        char name[sizeof "-2147483648"];
        snprintf(name, sizeof name, "%d", i);
        archive_add(&backup.contents, name, 0);
    }
    struct buffer zip = {0};
    struct error error;
    assert_true(backup_encode(&backup, &zip, &error));
    backup_free(&backup);
    assert_true(unzip_backup(zip.data, zip.size, &backup, &error));
    assert_int_equal(backup_file_count(&backup), COUNT);

    assert_null(archive_open(zip.data, zip.size, (struct archive_limits){COUNT, 1}, &error));
    assert_contains(error.message, "more than the limit of 66000 files");
    while (backup.contents.count < backup_limits.files) {
        archive_add(&backup.contents, "more", 0);
    }
    assert_false(backup_encode(&backup, &zip, &error));
    assert_contains(error.message, "more than the limit of 100000 files");
    backup_free(&backup);
    buffer_free(&zip);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_backup_of_format_1_is_read),
        cmocka_unit_test(one_that_was_unzipped_and_zipped_again_has_the_same_files),
        cmocka_unit_test(no_changed_byte_changes_a_file_or_a_name_unnoticed),
        cmocka_unit_test(one_that_is_cut_short_is_called_so),
        cmocka_unit_test(other_files_and_other_zips_are_not_backups),
        cmocka_unit_test(the_manifest_must_give_a_version_that_is_known),
        cmocka_unit_test(a_name_that_leads_out_is_refused),
        cmocka_unit_test(links_and_passwords_are_refused),
        cmocka_unit_test(names_that_clash_are_refused),
        cmocka_unit_test(hidden_files_such_as_a_journal_are_passed_over),
        cmocka_unit_test(sizes_are_held_to_the_limit_first_and_then_to_the_truth),
        cmocka_unit_test(more_files_than_a_plain_zip_can_count_are_carried_up_to_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
