/* What may happen between any two slices of a backup or a restore, where there are no threads. */
#include "arcade/backup/unzip.h"
#include "core/base/memory.h"
#include "core/os/file.h"
#include "core/store/backup/gather.h"
#include "core/store/backup/restore.h"
#include "core/store/players.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

static const char *const names[] = {"a", "b", "warriors/c", "warriors/d"};

static void fail_on_warning(void *context, const char *message)
{
    (void)context;
    fail_msg("%s", message);
}

static struct store *open_folder(struct scratch *scratch, const char *name)
{
    return store_open(scratch_path(scratch, name), fail_on_warning, NULL);
}

static void put_all(struct store *store, const char *text)
{
    struct error error;
    store_begin(store);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        store_put_file(store, names[i], text, strlen(text));
    }
    assert_true(store_commit(store, &error));
}

static struct backup backup_of(const char *text)
{
    struct backup backup = {.folder = memory_string("")};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        buffer_printf(&archive_add(&backup.contents, names[i], 0)->bytes, "%s", text);
    }
    return backup;
}

/* How many of the files hold that text. */
static size_t count_holding(struct scratch *scratch, const char *folder, const char *text)
{
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char *name = memory_printf("%s/%s", folder, names[i]);
        count += file_inspect(scratch_path(scratch, name)).kind == FILE_REGULAR &&
                 strcmp(scratch_read(scratch, name), text) == 0;
        free(name);
    }
    return count;
}

/* Returns whether the job has any left. */
static bool run_slices(struct job *job, int count)
{
    for (int i = 0; i < count; i++) {
        job_pump(0);
    }
    return !job_is_done(job);
}

/* What a kill would leave. */
static void copy_folder(struct scratch *scratch, const char *to)
{
    const char *all[COUNT_OF(names) + 1] = {STORE_JOURNAL_FILE};
    memcpy(all + 1, names, sizeof names);
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        char *from = memory_printf("data/%s", all[i]);
        char *copy = memory_printf("%s/%s", to, all[i]);
        struct buffer bytes = {0};
        struct error missing;
        if (file_read(scratch_path(scratch, from), SIZE_MAX, &bytes, &missing)) {
            scratch_write_bytes(scratch, copy, bytes.data, bytes.size);
        }
        buffer_free(&bytes);
        free(copy);
        free(from);
    }
}

TEST(a_kill_leaves_all_of_a_restore_or_none_and_quitting_finishes_it)
{
    struct backup backup = backup_of("new");
    int half_written = 0;
    bool more = true;
    for (int slices = 0; more; slices++) {
        struct scratch *scratch = scratch_new();
        struct store *store = open_folder(scratch, "data");
        put_all(store, "old");
        struct restoring *restoring = restore_new(store, &backup, RESTORE_APPLY);
        more = run_slices(restore_next(restoring), slices);
        half_written += count_holding(scratch, "data", "new") % COUNT_OF(names) != 0;
        copy_folder(scratch, "killed");

        struct restore_report report;
        struct error error;
        assert_true(restore_end(restoring, &report, &error));
        store_close(store);
        char *kept = memory_printf("data/%s", report.kept_in);
        assert_int_equal(count_holding(scratch, "data", "new"), COUNT_OF(names));
        assert_int_equal(count_holding(scratch, kept, "old"), COUNT_OF(names));
        assert_int_equal(file_inspect(scratch_path(scratch, "data/.journal")).kind, FILE_MISSING);
        free(kept);

        store_close(open_folder(scratch, "killed"));
        assert_true(count_holding(scratch, "killed", "new") == COUNT_OF(names) ||
                    count_holding(scratch, "killed", "old") == COUNT_OF(names));
        scratch_free(scratch);
    }
    assert_true(half_written > 0);
    backup_free(&backup);
}

TEST(a_change_made_during_a_backup_waits_and_is_saved_and_none_of_it_is_in_the_backup)
{
    bool more = true;
    for (int slices = 0; more; slices++) {
        struct scratch *scratch = scratch_new();
        struct store *store = open_folder(scratch, "data");
        put_all(store, "old");
        struct gathering *gathering = gather_new(store);
        struct job *job = gather_next(gathering);
        more = run_slices(job, slices);
        store_refresh(store);
        assert_int_equal(job_is_done(job), !more);
        put_all(store, "new");
        assert_int_equal(count_holding(scratch, "data", "new"), COUNT_OF(names));
        while (gather_next(gathering) != NULL) {
        }

        struct gathered gathered;
        struct backup backup;
        struct error error;
        assert_true(gather_end(gathering, &gathered, &error));
        assert_true(unzip_backup(gathered.zip.data, gathered.zip.size, &backup, &error));
        for (size_t i = 0; i < COUNT_OF(names); i++) {
            assert_string_equal(archive_find(&backup.contents, names[i])->bytes.data, "old");
        }
        backup_free(&backup);
        gather_free(&gathered);
        store_close(store);
        scratch_free(scratch);
    }
}

TEST(a_backup_that_is_given_up_unlocks_the_folder)
{
    struct scratch *scratch = scratch_new();
    struct store *store = open_folder(scratch, "data");
    put_all(store, "old");
    bool more = true;
    for (int slices = 0; more; slices++) {
        struct gathering *gathering = gather_new(store);
        struct gathered gathered;
        struct error error;
        more = run_slices(gather_next(gathering), slices);
        assert_false(gather_end(gathering, &gathered, &error));
        gather_free(&gathered);
        players_add_win(store, "pong", 1, 2);
        struct store *other = open_folder(scratch, "data");
        assert_int_equal(players_wins(other, "pong", 1, 2), slices + 1);
        store_close(other);
    }
    store_close(store);
    scratch_free(scratch);
}

TEST(a_write_that_fails_half_way_is_reported_and_made_later)
{
    struct backup backup = backup_of("new");
    struct scratch *scratch = scratch_new();
    struct store *store = open_folder(scratch, "data");
    store->said_unwritable = true;
    struct restoring *restoring = restore_new(store, &backup, RESTORE_APPLY);
    struct job *job = restore_next(restoring);
    while (count_holding(scratch, "data", "new") == 0) {
        assert_true(run_slices(job, 1));
    }
    assert_true(job_progress(job).done > 0);
    scratch_write(scratch, "data/warriors", "in the way");

    struct restore_report report;
    struct error error;
    assert_false(restore_end(restoring, &report, &error));
    assert_contains(error.message, "warriors");
    assert_true(file_remove(scratch_path(scratch, "data/warriors"), &error));
    store_refresh(store);
    assert_int_equal(count_holding(scratch, "data", "new"), COUNT_OF(names));
    store_close(store);
    scratch_free(scratch);
    backup_free(&backup);
}

int main(void)
{
    job_use_threads(false);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_kill_leaves_all_of_a_restore_or_none_and_quitting_finishes_it),
        cmocka_unit_test(
            a_change_made_during_a_backup_waits_and_is_saved_and_none_of_it_is_in_the_backup),
        cmocka_unit_test(a_backup_that_is_given_up_unlocks_the_folder),
        cmocka_unit_test(a_write_that_fails_half_way_is_reported_and_made_later),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
