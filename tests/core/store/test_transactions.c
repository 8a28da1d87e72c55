/* Transactions at their edges. tests/arcade/storage has the run with a fault at every step. */
#include "core/os/file.h"
#include "core/store/folder.h"
#include "core/store/players.h"
#include "core/store/records.h"
#include "core/store/settings.h"

static const struct record wins = {"pong", SIM_HARD, RECORDS_WINS, 1};

static bool exists(struct folder *folder, const char *name)
{
    return file_inspect(scratch_path(folder->scratch, name)).kind != FILE_MISSING;
}

static struct buffer sample_journal(void)
{
    struct buffer bytes = {0};
    struct error error;
    assert_true(file_read(TEST_SOURCE_DIR "/samples/version-1.journal", SIZE_MAX, &bytes, &error));
    return bytes;
}

TEST(a_journal_of_version_1_is_completed_around_what_was_edited_since)
{
    struct folder *folder = folder_new(NULL);
    struct buffer journal = sample_journal();
    scratch_write(folder->scratch, "warriors/old.bfjoust", "+");
    scratch_write(folder->scratch, "drafts/1.draft", "[>[-]]");
    scratch_write(folder->scratch, "records.ini", "[pong]\nhard_wins = 4\neasy_wins = 9 ; mine\n");
    for (int twice = 0; twice < 2; twice++) {
        scratch_write_bytes(folder->scratch, ".journal", journal.data, journal.size);
        folder_reopen(folder);
        assert_string_equal(scratch_read(folder->scratch, "replaced/old.bfjoust"), "+");
        assert_string_equal(scratch_read(folder->scratch, "warriors/old.bfjoust"), "[>[-]]");
        assert_string_equal(scratch_read(folder->scratch, "records.ini"),
                            "[pong]\nhard_wins = 5\neasy_wins = 9 ; mine\n");
        assert_string_equal(players_name(folder->store, 1).text, "Zoë #1");
        assert_false(exists(folder, "drafts/1.draft") || exists(folder, ".journal"));
        assert_string_equal(folder->warnings.data, "");
    }
    buffer_free(&journal);
    folder_free(folder);
}

TEST(a_journal_that_is_cut_or_changed_is_set_aside_and_none_of_it_is_made)
{
    struct buffer journal = sample_journal();
    for (size_t at = 0; at < journal.size; at += 7) {
        struct folder *folder = folder_new(NULL);
        journal.data[at] ^= 4;
        scratch_write_bytes(folder->scratch, ".journal", journal.data, at % 2 ? at : journal.size);
        journal.data[at] ^= 4;
        folder_reopen(folder);
        assert_contains(folder->warnings.data, "; it is set aside as .journal.bad\n");
        assert_false(exists(folder, "warriors") || exists(folder, "records.ini"));
        folder_free(folder);
    }
    buffer_free(&journal);
}

TEST(a_commit_that_cannot_be_made_undoes_all_of_its_transaction)
{
    static const char *const cases[][3] = {
        {"mine", "taken", "something has that name already"},
        {"gone", "free", "it is no longer there"},
        {"mine", "taken/below", "Not a directory"},
        {"mine", "warriors/../../out", "leads out of the data folder"},
        {"mine", "/out", "leads out of the data folder"},
    };
    struct folder *folder = folder_new("[sound]\nmusic = 7\n");
    scratch_write(folder->scratch, "mine", "1");
    scratch_write(folder->scratch, "taken", "2");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct error error;
        store_begin(folder->store);
        settings_set(folder->store, &settings_music, 8);
        store_put_file(folder->store, "new", "3", 1);
        store_move_file(folder->store, cases[i][0], cases[i][1]);
        assert_false(store_commit(folder->store, &error));
        assert_contains(error.message, cases[i][2]);
        store_refresh(folder->store);
        assert_int_equal(settings_get(folder->store, &settings_music), 7);
        assert_false(exists(folder, "new"));
        assert_string_equal(scratch_read(folder->scratch, "mine"), "1");
        assert_string_equal(scratch_read(folder->scratch, "taken"), "2");
    }
    assert_string_equal(folder->warnings.data, "");
    folder_free(folder);
}

TEST(a_replay_with_nowhere_to_go_waits_in_the_journal_and_holds_nothing_else_up)
{
    struct folder *folder = folder_new(NULL);
    const char *in_the_way = scratch_write(folder->scratch, "replays", "");
    store_begin(folder->store);
    store_put_file(folder->store, "replays/a.replay", "a", 1);
    records_submit(folder->store, wins, 1);
    assert_false(store_commit_or_hold(folder->store));
    assert_contains(folder->warnings.data, "playing on without saving");
    records_submit(folder->store, wins, 1);
    assert_contains(scratch_read(folder->scratch, "records.ini"), "hard_wins = 2");

    struct error error;
    assert_true(file_remove(in_the_way, &error));
    folder_reopen(folder);
    assert_string_equal(scratch_read(folder->scratch, "replays/a.replay"), "a");
    assert_int_equal(records_get(folder->store, wins), 2);
    folder_free(folder);
}

TEST(a_file_that_cannot_be_read_for_a_while_stays_and_gets_its_changes_afterwards)
{
    struct folder *folder = folder_new(NULL);
    struct error error;
    const char *records = scratch_path(folder->scratch, "records.ini");
    assert_true(file_make_folder(records, &error));
    store_begin(folder->store);
    store_put_file(folder->store, "replays/a.replay", "a", 1);
    records_submit(folder->store, wins, 1);
    assert_false(store_commit_or_hold(folder->store));
    assert_contains(folder->warnings.data, "records.ini cannot be read just now");

    assert_true(file_remove(records, &error));
    scratch_write(folder->scratch, "records.ini", "[pong]\nhard_wins = 40\n");
    store_refresh(folder->store);
    assert_string_equal(scratch_read(folder->scratch, "records.ini"), "[pong]\nhard_wins = 41\n");
    assert_true(exists(folder, "replays/a.replay"));
    assert_false(exists(folder, "records.ini.bad"));
    folder_free(folder);
}

static void ignore(void *context, const char *message)
{
    (void)context;
    (void)message;
}

TEST(with_no_folder_changes_last_for_the_run_and_a_save_says_why_it_fails)
{
    struct store *store = store_open(NULL, ignore, NULL);
    struct error error;
    assert_true(records_submit(store, wins, 1));
    store_begin(store);
    store_put_file(store, "warriors/a.bfjoust", "+", 1);
    assert_false(store_commit(store, &error));
    assert_contains(error.message, "there is no data folder");
    assert_true(records_submit(store, wins, 1));
    assert_int_equal(records_get(store, wins), 2);
    store_close(store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_journal_of_version_1_is_completed_around_what_was_edited_since),
        cmocka_unit_test(a_journal_that_is_cut_or_changed_is_set_aside_and_none_of_it_is_made),
        cmocka_unit_test(a_commit_that_cannot_be_made_undoes_all_of_its_transaction),
        cmocka_unit_test(
            a_replay_with_nowhere_to_go_waits_in_the_journal_and_holds_nothing_else_up),
        cmocka_unit_test(
            a_file_that_cannot_be_read_for_a_while_stays_and_gets_its_changes_afterwards),
        cmocka_unit_test(with_no_folder_changes_last_for_the_run_and_a_save_says_why_it_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
