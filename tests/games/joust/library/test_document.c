/* Every way in which typed text could be lost, and that it is not. */
#include "core/base/hash.h"
#include "core/base/memory.h"
#include "core/os/clock.h"
#include "core/os/path.h"
#include "games/joust/library/document.h"
#include "games/joust/library/library.h"
#include "games/joust/ui/arcade.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static const struct editor_shape shape = {.columns = 40, .height = 10, .limit = 1000};

struct desk {
    struct scratch *scratch;
    struct store *store;
    int warnings;
};

static void count_warning(void *context, const char *message)
{
    (void)message;
    ((struct desk *)context)->warnings++;
}

static struct desk *desk_new(void)
{
    struct desk *desk = memory_new(1, sizeof *desk);
    desk->scratch = arcade_scratch();
    desk->store = store_open(scratch_path(desk->scratch, "data"), count_warning, desk);
    return desk;
}

static void desk_free(struct desk *desk)
{
    store_close(desk->store);
    scratch_free(desk->scratch);
    free(desk);
}

static struct document *open_with(struct desk *desk, const char *text)
{
    struct error error;
    struct document *document =
        document_open(desk->store, shape, scratch_write(desk->scratch, "a.bf", text), &error);
    assert_non_null(document);
    return document;
}

static size_t draft_count(const struct desk *desk)
{
    struct draft_list list = draft_list(desk->store);
    const size_t count = list.count;
    draft_list_free(&list);
    return count;
}

/* Resumes a draft, counted from the newest, which must hold that text. */
static struct document *resume(struct desk *desk, size_t index, const char *text)
{
    struct draft_list list = draft_list(desk->store);
    struct error error;
    assert_true(index < list.count);
    struct document *document = document_resume(desk->store, shape, &list.entries[index], &error);
    draft_list_free(&list);
    assert_string_equal(document->editor.text.data, text);
    return document;
}

static void save(struct document *document)
{
    struct error error;
    assert_int_equal(document_save(document, document->path, false, &error), DOCUMENT_SAVED);
}

TEST(a_draft_of_the_first_format_reads_and_is_written_the_same)
{
    const char *path = TEST_SOURCE_DIR "/samples/version-1.draft";
    struct draft draft;
    struct error error;
    assert_true(draft_read(path, &draft, &error));
    assert_string_equal(draft.name, "écuyer");
    assert_string_equal(draft.file, "warriors/écuyer.bfjoust");
    assert_true(draft.has_base);
    assert_int_equal(draft.base, hash_bytes(HASH_START, "a", 1));
    assert_string_equal(draft.text.data, "Écuyer: rides out\n\n(>)*133(>[-])*-1\n");

    struct buffer sample = {0};
    struct buffer written = {0};
    assert_true(file_read(path, shape.limit, &sample, &error));
    draft_encode(&draft, &written);
    assert_string_equal(written.data, sample.data);
    buffer_free(&sample);
    buffer_free(&written);
    draft_free(&draft);
}

TEST(a_draft_saved_again_by_a_windows_editor_still_reads)
{
    struct scratch *scratch = scratch_new();
    const char *path = scratch_write(scratch, "1.draft",
                                     "\xEF\xBB\xBFringside draft 1\r\nname: page\r\n\r\n>\r\n");
    struct draft draft;
    struct error error;
    assert_true(draft_read(path, &draft, &error));
    assert_string_equal(draft.name, "page");
    assert_string_equal(draft.text.data, ">\n");
    draft_free(&draft);
    scratch_free(scratch);
}

TEST(a_draft_that_is_not_understood_is_offered_whole)
{
    struct desk *desk = desk_new();
    scratch_write(desk->scratch, "data/drafts/odd.draft", "ringside draft 9\n\n[-]");
    document_close(resume(desk, 0, "ringside draft 9\n\n[-]"));
    desk_free(desk);
}

TEST(only_unsaved_text_has_a_draft)
{
    struct desk *desk = desk_new();
    struct document *document = open_with(desk, "[-]");
    assert_true(document_flush(document));
    assert_int_equal(draft_count(desk), 0);
    editor_type(&document->editor, '>');
    assert_true(document_flush(document));
    assert_int_equal(draft_count(desk), 1);
    save(document);
    assert_int_equal(draft_count(desk), 0);
    assert_string_equal(scratch_read(desk->scratch, "a.bf"), ">[-]");

    editor_type(&document->editor, '+');
    assert_true(document_flush(document));
    editor_undo(&document->editor);
    document_close(document);
    assert_int_equal(draft_count(desk), 0);
    desk_free(desk);
}

TEST(closing_leaves_a_draft_that_saves_to_its_own_file)
{
    struct desk *desk = desk_new();
    struct document *document = open_with(desk, "[-]");
    editor_paste(&document->editor, "\n\nname: 騎士\n");
    document_close(document);
    assert_string_equal(scratch_read(desk->scratch, "a.bf"), "[-]");

    document = resume(desk, 0, "\n\nname: 騎士\n[-]");
    assert_int_equal(draft_count(desk), 1);
    assert_false(document->conflict);
    save(document);
    assert_string_equal(scratch_read(desk->scratch, "a.bf"), "\n\nname: 騎士\n[-]");
    document_close(document);
    desk_free(desk);
}

TEST(a_kill_loses_nothing_once_the_updates_have_run)
{
    struct desk *desk = desk_new();
    const pid_t child = fork();
    if (child == 0) {
        alarm(60);
        struct document *document = document_new(desk->store, shape, "new", "");
        editor_paste(&document->editor, ">>>");
        do {
            document_update(document);
            clock_sleep(CLOCK_MILLISECOND);
        } while (autosave_path(document->autosave) == NULL);
        raise(SIGKILL);
    }
    int status = 0;
    waitpid(child, &status, 0);
    assert_int_equal(WTERMSIG(status), SIGKILL);
    document_close(resume(desk, 0, ">>>"));
    desk_free(desk);
}

TEST(line_ends_and_the_encoding_are_kept)
{
    struct desk *desk = desk_new();
    struct document *document = open_with(desk, "caf\xE9\r\n+\r\n");
    assert_string_equal(document->editor.text.data, "café\n+\n");
    assert_false(document_unsaved(document));
    editor_type(&document->editor, '\n');
    save(document);
    assert_false(document_update(document));
    assert_string_equal(scratch_read(desk->scratch, "a.bf"), "\r\ncaf\xE9\r\n+\r\n");
    document_close(document);
    desk_free(desk);
}

TEST(a_change_outside_reloads_and_can_be_undone)
{
    struct desk *desk = desk_new();
    struct document *document = open_with(desk, "[-]");
    scratch_write(desk->scratch, "a.bf", ">>[-]");
    assert_true(document_update(document));
    assert_string_equal(document->editor.text.data, ">>[-]");
    assert_false(document_unsaved(document));
    editor_undo(&document->editor);
    assert_string_equal(document->editor.text.data, "[-]");
    document_close(document);
    desk_free(desk);
}

TEST(a_change_outside_leaves_unsaved_edits_alone_even_across_a_restart)
{
    struct desk *desk = desk_new();
    struct document *document = open_with(desk, "[-]");
    editor_type(&document->editor, '>');
    scratch_write(desk->scratch, "a.bf", "theirs");
    assert_false(document_update(document));
    assert_true(document->conflict);
    document_close(document);

    document = resume(desk, 0, ">[-]");
    assert_true(document->conflict);
    assert_string_equal(scratch_read(desk->scratch, "a.bf"), "theirs");
    document_close(document);
    desk_free(desk);
}

TEST(a_draft_notices_that_its_file_changed_while_it_lay_there)
{
    struct desk *desk = desk_new();
    struct document *document = open_with(desk, "[-]");
    editor_type(&document->editor, '>');
    document_close(document);
    scratch_write(desk->scratch, "a.bf", "[+]");
    document = resume(desk, 0, ">[-]");
    assert_true(document->conflict);
    document_close(document);
    desk_free(desk);
}

TEST(the_text_of_a_deleted_file_becomes_a_draft)
{
    struct desk *desk = desk_new();
    struct document *document = open_with(desk, "[-]");
    struct error error;
    assert_true(file_remove(document->path, &error));
    assert_false(document_update(document));
    document_close(document);
    document_close(resume(desk, 0, "[-]"));
    desk_free(desk);
}

TEST(two_arcades_on_one_file_keep_both_texts)
{
    struct desk *desk = desk_new();
    struct document *first = open_with(desk, "[-]");
    struct document *second = open_with(desk, "[-]");
    editor_type(&first->editor, '1');
    editor_type(&second->editor, '2');
    assert_true(document_flush(first) && document_flush(second));
    assert_int_equal(draft_count(desk), 2);
    save(first);
    document_update(second);
    assert_true(second->conflict);
    document_close(first);
    document_close(second);
    assert_string_equal(scratch_read(desk->scratch, "a.bf"), "1[-]");
    document_close(resume(desk, 0, "2[-]"));
    desk_free(desk);
}

TEST(a_draft_that_another_arcade_takes_over_is_written_again)
{
    struct desk *desk = desk_new();
    struct document *first = document_new(desk->store, shape, "new", "");
    editor_type(&first->editor, '+');
    assert_true(document_flush(first));
    struct document *second = resume(desk, 0, "+");
    document_revert(second);
    document_close(second);
    assert_int_equal(draft_count(desk), 0);
    document_close(first);
    document_close(resume(desk, 0, "+"));
    desk_free(desk);
}

/* A file stands where each folder should be, since permissions would not stop root. */
TEST(with_an_unwritable_data_folder_the_draft_goes_to_the_temporary_one_and_later_comes_home)
{
    struct desk *desk = desk_new();
    const char *obstacle = scratch_write(desk->scratch, "data/drafts", "");
    struct document *document = open_with(desk, "");
    editor_type(&document->editor, '+');
    assert_true(document_flush(document));
    assert_contains(autosave_path(document->autosave), "/temporary/");
    editor_type(&document->editor, '-');
    document_close(document);
    assert_int_equal(desk->warnings, 1);

    struct error error;
    assert_true(file_remove(obstacle, &error));
    document = resume(desk, 0, "+-");
    assert_string_equal(document->path, scratch_path(desk->scratch, "a.bf"));
    assert_contains(autosave_path(document->autosave), "/data/drafts/");
    assert_int_equal(draft_count(desk), 1);
    document_close(document);
    desk_free(desk);
}

TEST(a_temporary_folder_that_is_open_to_others_is_neither_written_nor_read)
{
    testing_needs_posix("permissions by user");
    struct desk *desk = desk_new();
    scratch_write(desk->scratch, "data/drafts", "");
    struct document *document = open_with(desk, "");
    editor_type(&document->editor, '+');
    assert_true(document_flush(document));
    char *folder = path_folder(autosave_path(document->autosave));
    struct stat status;
    assert_int_equal(stat(folder, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0700);
    assert_int_equal(draft_count(desk), 1);

    assert_int_equal(chmod(folder, 0777), 0);
    editor_type(&document->editor, '-');
    assert_false(document_flush(document));
    assert_int_equal(draft_count(desk), 0);

    assert_int_equal(chmod(folder, 0700), 0);
    document_close(document);
    document_close(resume(desk, 0, "+-"));
    free(folder);
    desk_free(desk);
}

TEST(with_nowhere_to_write_it_says_so_and_tries_again)
{
    struct desk *desk = desk_new();
    scratch_write(desk->scratch, "temporary", "");
    const char *obstacle = scratch_write(desk->scratch, "data/drafts", "");
    struct document *document = document_new(desk->store, shape, "new", "");
    struct error error;
    editor_type(&document->editor, '+');
    assert_false(document_flush(document));
    assert_int_equal(
        document_save(document, scratch_path(desk->scratch, "temporary/a.bf"), false, &error),
        DOCUMENT_NOT_WRITTEN);
    assert_true(document_unsaved(document));
    assert_true(file_remove(obstacle, &error));
    document_close(document);
    document_close(resume(desk, 0, "+"));
    desk_free(desk);
}

TEST(a_new_name_is_never_one_that_is_taken_or_leaves_the_folder)
{
    static const char *const refused[] = {"",     " ",    ".hidden",     "../up",
                                          "a\nb", "hare", "hare.bfjoust"};
    struct desk *desk = desk_new();
    struct error error;
    scratch_write(desk->scratch, "data/warriors/hare.bfjoust", "");
    scratch_write(desk->scratch, "data/warriors/hare-2.bfjoust", "");
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        assert_null(library_new_path(desk->store, refused[i], &error));
    }
    char *name = library_free_name(desk->store, "hare");
    assert_string_equal(name, "hare-3");
    free(name);
    desk_free(desk);
}

TEST(a_draft_finds_its_file_from_another_working_folder)
{
    struct desk *desk = desk_new();
    struct error error;
    scratch_write(desk->scratch, "a.bf", "[-]");
    assert_int_equal(chdir(scratch_path(desk->scratch, "")), 0);
    struct document *document = document_open(desk->store, shape, "a.bf", &error);
    editor_type(&document->editor, '>');
    document_close(document);

    assert_int_equal(chdir(TEST_SOURCE_DIR), 0);
    document = resume(desk, 0, ">[-]");
    assert_non_null(document->path);
    save(document);
    assert_string_equal(scratch_read(desk->scratch, "a.bf"), ">[-]");
    document_close(document);
    desk_free(desk);
}

TEST(a_released_draft_with_a_relative_path_opens_with_its_file_or_without)
{
    static const char draft[] = "ringside draft 1\nname: a\nfile: a.bf\nbase: 3826002220\n\n>a";
    struct desk *desk = desk_new();
    scratch_write(desk->scratch, "a.bf", "a");
    for (int beside_it = 1; beside_it >= 0; beside_it--) {
        assert_int_equal(chdir(beside_it ? scratch_path(desk->scratch, "") : TEST_SOURCE_DIR), 0);
        scratch_write(desk->scratch, "data/drafts/1.draft", draft);
        struct document *document = resume(desk, 0, ">a");
        assert_int_equal(document->path != NULL, beside_it);
        assert_false(document->conflict);
        document_revert(document);
        document_close(document);
    }
    desk_free(desk);
}

/* Opens the bytes, types a '>' first, and expects the file to differ by that alone. */
static void assert_only_the_edit_is_saved(const char *bytes, size_t size, size_t mark, size_t unit)
{
    struct desk *desk = desk_new();
    struct error error;
    scratch_write_bytes(desk->scratch, "a.bf", bytes, size);
    struct document *document =
        document_open(desk->store, shape, scratch_path(desk->scratch, "a.bf"), &error);
    assert_non_null(document);
    assert_false(document_unsaved(document));
    editor_type(&document->editor, '>');
    save(document);
    document_close(document);

    struct buffer saved = {0};
    assert_true(file_read(scratch_path(desk->scratch, "a.bf"), SIZE_MAX, &saved, &error));
    assert_int_equal(saved.size, size + unit);
    assert_memory_equal(saved.data + mark, ">", unit);
    buffer_splice(&saved, mark, unit, "", 0);
    assert_memory_equal(saved.data, bytes, size);
    buffer_free(&saved);
    desk_free(desk);
}

/* Earlier releases opened these, and saved them so. */
TEST(mixed_encodings_and_damaged_utf16_open_and_lose_no_byte)
{
    static const char mixed[] = "caf\xE9 山田 [-]\r\n";
    static const char unassigned[] = "caf\xE9 Łukasz \x90 [-]\n";
    static const char damaged[] = "\xFF\xFE+\0\x3D\xD8-\0\n\0\x8D\xDC\x41";
    assert_only_the_edit_is_saved(mixed, sizeof mixed - 1, 0, 1);
    assert_only_the_edit_is_saved(unassigned, sizeof unassigned - 1, 0, 1);
    assert_only_the_edit_is_saved(damaged, sizeof damaged - 1, 2, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_draft_of_the_first_format_reads_and_is_written_the_same),
        cmocka_unit_test(a_draft_saved_again_by_a_windows_editor_still_reads),
        cmocka_unit_test(a_draft_that_is_not_understood_is_offered_whole),
        cmocka_unit_test(only_unsaved_text_has_a_draft),
        cmocka_unit_test(closing_leaves_a_draft_that_saves_to_its_own_file),
        cmocka_unit_test(a_kill_loses_nothing_once_the_updates_have_run),
        cmocka_unit_test(line_ends_and_the_encoding_are_kept),
        cmocka_unit_test(a_change_outside_reloads_and_can_be_undone),
        cmocka_unit_test(a_change_outside_leaves_unsaved_edits_alone_even_across_a_restart),
        cmocka_unit_test(a_draft_notices_that_its_file_changed_while_it_lay_there),
        cmocka_unit_test(the_text_of_a_deleted_file_becomes_a_draft),
        cmocka_unit_test(two_arcades_on_one_file_keep_both_texts),
        cmocka_unit_test(a_draft_that_another_arcade_takes_over_is_written_again),
        cmocka_unit_test(
            with_an_unwritable_data_folder_the_draft_goes_to_the_temporary_one_and_later_comes_home),
        cmocka_unit_test(a_temporary_folder_that_is_open_to_others_is_neither_written_nor_read),
        cmocka_unit_test(with_nowhere_to_write_it_says_so_and_tries_again),
        cmocka_unit_test(a_new_name_is_never_one_that_is_taken_or_leaves_the_folder),
        cmocka_unit_test(a_draft_finds_its_file_from_another_working_folder),
        cmocka_unit_test(a_released_draft_with_a_relative_path_opens_with_its_file_or_without),
        cmocka_unit_test(mixed_encodings_and_damaged_utf16_open_and_lose_no_byte),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
