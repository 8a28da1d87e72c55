#include "core/base/utf8.h"
#include "core/store/folder.h"
#include "core/store/replay_folder.h"

#include <string.h>
#include <unistd.h>

static struct replay_file add(struct folder *folder, const char *game, uint64_t seed)
{
    struct replay replay = {.summary.seed = seed};
    struct replay_file file;
    utf8_copy(replay.summary.game, sizeof replay.summary.game, game);
    assert_true(replay_folder_add(folder->store, &replay, &file));
    return file;
}

static bool has(const struct replay_folder_list *list, const char *game, uint64_t seed)
{
    for (size_t i = 0; i < list->count; i++) {
        const struct replay_summary *summary = &list->entries[i].summary;
        if (strcmp(summary->game, game) == 0 && summary->seed == seed) {
            return true;
        }
    }
    return false;
}

TEST(the_latest_50_of_each_game_stay_and_so_do_the_kept)
{
    struct folder *folder = folder_new(NULL);
    struct error error;
    add(folder, "pong2", 0);
    struct replay_file kept = add(folder, "pong", 0);
    assert_true(replay_folder_keep(folder->store, &kept, true, &error));
    const char *own = scratch_write(folder->scratch, "replays/pong-my-best.replay", "");
    for (uint64_t seed = 1; seed <= 52; seed++) {
        add(folder, "pong", seed);
    }
    struct replay_folder_list list = replay_folder_list(folder->store);
    assert_int_equal(list.count, 53);
    assert_true(has(&list, "pong2", 0) && has(&list, "pong", 0) && has(&list, "pong", 3));
    assert_false(has(&list, "pong", 1) || has(&list, "pong", 2));
    assert_int_equal(access(own, F_OK), 0);
    replay_folder_list_free(&list);

    assert_true(replay_folder_keep(folder->store, &kept, false, &error));
    add(folder, "pong", 53);
    list = replay_folder_list(folder->store);
    assert_false(has(&list, "pong", 0));
    replay_folder_list_free(&list);
    folder_free(folder);
}

TEST(bad_files_are_listed_with_their_causes_and_hide_no_other)
{
    struct folder *folder = folder_new(NULL);
    add(folder, "pong", 1);
    scratch_write(folder->scratch, "replays/a.replay", "");
    scratch_write(folder->scratch, "replays/b.replay", "RINGSIDE\1");
    scratch_write(folder->scratch, "replays/c.replay/inside", "");
    scratch_write(folder->scratch, "replays/notes.txt", "not listed");
    const char *huge = scratch_write(folder->scratch, "replays/d.replay", "");
    assert_int_equal(truncate(huge, REPLAY_MAX_SIZE + 1L), 0);

    struct replay_folder_list list = replay_folder_list(folder->store);
    struct buffer problems = {0};
    assert_int_equal(list.count, 5);
    assert_true(has(&list, "pong", 1));
    for (size_t i = 0; i < list.count; i++) {
        const char *problem = list.entries[i].problem;
        buffer_printf(&problems, "%s: %s\n", list.entries[i].file.name,
                      problem != NULL ? problem : "");
    }
    assert_contains(problems.data, "a.replay: the file is empty");
    assert_contains(problems.data, "b.replay: the replay is cut short");
    assert_contains(problems.data, "c.replay: not a file");
    assert_contains(problems.data, "d.replay: larger than the limit of 128 MiB");
    buffer_free(&problems);
    replay_folder_list_free(&list);
    folder_free(folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_latest_50_of_each_game_stay_and_so_do_the_kept),
        cmocka_unit_test(bad_files_are_listed_with_their_causes_and_hide_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
