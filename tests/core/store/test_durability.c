/* What is stored must survive kills, full disks and other copies of the arcade. */
#include "core/os/clock.h"
#include "core/os/signals.h"
#include "core/store/folder.h"
#include "core/store/records.h"
#include "core/store/replay_folder.h"
#include "core/store/settings.h"

#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NOBODY = 65534, WINS_EACH = 25 };

static const struct record wins = {"pong", SIM_HARD, RECORDS_WINS, 1};
static const struct record best = {"pong", SIM_HARD, RECORDS_BEST_SCORE, 1};

/* Runs the work as another copy of the arcade, on the same folder. */
static pid_t start_copy(struct folder *folder, bool (*work)(struct folder *))
{
    const pid_t copy = fork();
    assert_true(copy >= 0);
    if (copy == 0) {
        _exit(work(folder) ? 0 : 1);
    }
    return copy;
}

static void assert_copy_succeeds(pid_t copy)
{
    int status = -1;
    assert_int_equal(waitpid(copy, &status, 0), copy);
    assert_int_equal(status, 0);
}

static bool win_a_match(struct folder *folder)
{
    struct replay replay = {.summary.game = "pong"};
    struct replay_file file;
    store_begin(folder->store);
    replay_folder_add(folder->store, &replay, &file);
    records_submit(folder->store, wins, 1);
    return store_commit_or_hold(folder->store);
}

static size_t count_sound_replays(struct folder *folder)
{
    struct replay_folder_list list = replay_folder_list(folder->store);
    const size_t count = list.count;
    for (size_t i = 0; i < count; i++) {
        assert_null(list.entries[i].problem);
    }
    replay_folder_list_free(&list);
    return count;
}

TEST(wins_add_up_and_bests_only_rise)
{
    struct folder *folder = folder_new(NULL);
    assert_true(records_submit(folder->store, wins, 1) && records_submit(folder->store, wins, 1));
    assert_true(records_submit(folder->store, best, 9));
    assert_false(records_submit(folder->store, best, 9) || records_submit(folder->store, best, 4));
    folder_reopen(folder);
    assert_int_equal(records_get(folder->store, wins), 2);
    assert_int_equal(records_get(folder->store, best), 9);
    folder_free(folder);
}

static bool win_many_and_mute(struct folder *folder)
{
    bool ok = true;
    for (int i = 0; i < WINS_EACH; i++) {
        ok = win_a_match(folder) && ok;
        settings_set(folder->store, &settings_music, 0);
    }
    return ok;
}

TEST(two_copies_at_once_lose_nothing)
{
    struct folder *folder = folder_new(NULL);
    const pid_t copy = start_copy(folder, win_many_and_mute);
    for (int i = 0; i < WINS_EACH; i++) {
        assert_true(win_a_match(folder));
        settings_set(folder->store, &settings_effects, i);
    }
    assert_copy_succeeds(copy);
    folder_reopen(folder);
    assert_int_equal(records_get(folder->store, wins), 2 * WINS_EACH);
    assert_int_equal(count_sound_replays(folder), 2 * WINS_EACH);
    assert_int_equal(settings_get(folder->store, &settings_music), 0);
    assert_int_equal(settings_get(folder->store, &settings_effects), WINS_EACH - 1);
    folder_free(folder);
}

static bool save_for_ever(struct folder *folder)
{
    while (win_a_match(folder)) {
        settings_cycle(folder->store, &settings_rumble, 1);
    }
    return false;
}

TEST(a_kill_at_any_moment_of_saving_leaves_every_file_and_every_match_whole)
{
    struct folder *folder = folder_new("[sound]\nmusic = 7\n");
    int32_t wins_before = 0;
    for (int round = 0; round < 30 || wins_before == 0; round++) {
        const pid_t copy = start_copy(folder, save_for_ever);
        clock_sleep(round * CLOCK_MILLISECOND * 7 / 10);
        assert_int_equal(kill(copy, SIGKILL), 0);
        assert_int_equal(waitpid(copy, NULL, 0), copy);

        folder_reopen(folder);
        assert_int_equal(settings_get(folder->store, &settings_music), 7);
        assert_true(records_get(folder->store, wins) >= wins_before);
        wins_before = records_get(folder->store, wins);
        assert_int_equal(count_sound_replays(folder), wins_before);
        assert_string_equal(folder->warnings.data, "");
    }
    folder_free(folder);
}

/* Changes hold for the run, and the user hears once, and why. */
static bool plays_on(struct folder *folder, const char *cause)
{
    settings_set(folder->store, &settings_music, 1);
    settings_set(folder->store, &settings_effects, 2);
    const bool saved = win_a_match(folder);
    const struct buffer *said = &folder->warnings;
    return !saved && settings_get(folder->store, &settings_music) == 1 &&
           records_get(folder->store, wins) == 2 && strstr(said->data, cause) != NULL &&
           strchr(said->data, '\n') == said->data + said->size - 1;
}

/* Writes stop part of the way, as they do on a full disk. */
static bool play_with_no_room(struct folder *folder)
{
    signals_watch();
    return setrlimit(RLIMIT_FSIZE, &(struct rlimit){16, 16}) == 0 && plays_on(folder, "too large");
}

static bool play_with_no_permission(struct folder *folder)
{
    return (geteuid() != 0 || setuid(NOBODY) == 0) && plays_on(folder, "Permission denied");
}

static void set_modes(struct folder *folder, mode_t mode)
{
    assert_int_equal(chmod(scratch_path(folder->scratch, ""), mode), 0);
    assert_int_equal(chmod(scratch_path(folder->scratch, "replays"), mode), 0);
}

TEST(a_full_or_read_only_folder_is_mentioned_once_and_loses_nothing)
{
    struct folder *folder = folder_new("[sound]\nmusic = 7\n");
    assert_true(win_a_match(folder));
    assert_copy_succeeds(start_copy(folder, play_with_no_room));
    set_modes(folder, 0555);
    assert_copy_succeeds(start_copy(folder, play_with_no_permission));
    set_modes(folder, 0755);

    folder_reopen(folder);
    assert_string_equal(scratch_read(folder->scratch, "settings.ini"), "[sound]\nmusic = 7\n");
    assert_int_equal(records_get(folder->store, wins), 1);
    assert_int_equal(count_sound_replays(folder), 1);
    folder_free(folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wins_add_up_and_bests_only_rise),
        cmocka_unit_test(two_copies_at_once_lose_nothing),
        cmocka_unit_test(a_kill_at_any_moment_of_saving_leaves_every_file_and_every_match_whole),
        cmocka_unit_test(a_full_or_read_only_folder_is_mentioned_once_and_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
