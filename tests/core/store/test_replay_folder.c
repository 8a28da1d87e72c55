#include "core/base/utf8.h"
#include "core/os/file.h"
#include "core/store/folder.h"
#include "core/store/replay_folder.h"
#include "core/store/store_job.h"

#include <stdio.h>
#include <stdlib.h>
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

static struct replay_file file_named(const char *name)
{
    struct replay_file file;
    utf8_copy(file.name, sizeof file.name, name);
    return file;
}

static size_t count_files(struct folder *folder)
{
    struct replay_folder_list list = replay_folder_list(folder->store);
    const size_t count = list.count;
    replay_folder_list_free(&list);
    return count;
}

static void give_title(struct folder *folder, struct replay_file *file, const char *title)
{
    struct error error;
    assert_true(replay_folder_rename(folder->store, file, title, &error));
    assert_string_equal(replay_file_title(file).text, title);
    char *path = replay_folder_path(folder->store, file);
    assert_int_equal(file_inspect(path).kind, FILE_REGULAR);
    free(path);
}

TEST(every_replay_stays)
{
    enum { MATCHES = 120 };
    struct folder *folder = folder_new(NULL);
    scratch_write(folder->scratch, "replays/pong-20200101-000000-000000000.replay", "copied in");
    for (uint64_t seed = 0; seed < MATCHES; seed++) {
        add(folder, "pong", seed);
    }
    assert_int_equal(count_files(folder), MATCHES + 1);
    folder_free(folder);
}

TEST(any_title_survives_twice_in_a_name_that_windows_allows)
{
    static const char longest[] = "😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀"
                                  "😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀";
    static const char *const titles[] = {"15:3?",
                                         "a/b\\c",
                                         "../../up",
                                         "CON",
                                         "con",
                                         "nul.txt",
                                         "<>\"|*",
                                         "%3A",
                                         "100%",
                                         ".",
                                         "x.",
                                         "x.replay",
                                         "kept",
                                         "Финал",
                                         "финал",
                                         "pong-20200101-000000-000000000",
                                         "????????????????????????????????????????",
                                         longest};
    struct folder *folder = folder_new(NULL);
    for (size_t i = 0; i < 2 * COUNT_OF(titles); i++) {
        struct replay_file file = add(folder, "volleyring", i);
        const struct replay_file untitled = file;
        give_title(folder, &file, titles[i / 2]);
        assert_null(strpbrk(file.name, "<>:\"/\\|?*"));
        assert_true(replay_file_same_date(file.name, untitled.name) && strlen(file.name) <= 255);
    }
    assert_int_equal(count_files(folder), 2 * COUNT_OF(titles));
    folder_free(folder);
}

TEST(a_title_can_change_its_case_or_go_and_one_too_long_is_refused)
{
    struct folder *folder = folder_new(NULL);
    struct replay_file file = add(folder, "pong", 1);
    const struct replay_file untitled = file;
    struct error error;
    give_title(folder, &file, "final");
    give_title(folder, &file, "Final");
    give_title(folder, &file, "Final");
    assert_false(replay_folder_rename(folder->store, &file,
                                      "12345678901234567890123456789012345678901", &error));
    assert_contains(error.message, "up to 40");
    give_title(folder, &file, "");
    assert_string_equal(file.name, untitled.name);
    assert_int_equal(count_files(folder), 1);
    folder_free(folder);
}

TEST(the_names_of_each_release_and_of_users_give_their_titles)
{
    static const char *const cases[][2] = {
        {"pong-20261225-183005-123456789.replay", ""},
        {"pong-20261225-183005-123456789.kept.replay", "kept"},
        {"pong-20261225-183005-123456789.15%3A3%3F 100%25.replay", "15:3? 100%"},
        {"pong-20261225-183005-123456789.50% off %20%.replay", "50% off %20%"},
        {"pong-20261225-183005-123456789 (1).replay", "pong-20261225-183005-123456789 (1)"},
        {"My best. 1%3A0.REPLAY", "My best. 1%3A0"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct replay_file file = file_named(cases[i][0]);
        assert_string_equal(replay_file_title(&file).text, cases[i][1]);
    }
}

TEST(renaming_replaces_nothing_even_among_copies_of_one_match)
{
    static const char *const names[] = {"mine.replay", "pong-20261225-183005-123456789.replay",
                                        "pong-20261225-183005-123456789.kept.replay"};
    struct folder *folder = folder_new(NULL);
    struct replay_file files[COUNT_OF(names)];
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char name[64];
        snprintf(name, sizeof name, "replays/%s", names[i]);
        scratch_write(folder->scratch, name, "");
    }
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        files[i] = file_named(names[i]);
        give_title(folder, &files[i], i == 1 ? "KEPT" : "kept");
    }
    assert_false(replay_file_same_date(files[1].name, files[2].name));
    assert_int_equal(count_files(folder), COUNT_OF(names));
    assert_true(replay_file_is_dated(replay_file_make("../CON.x", 0).name));
    folder_free(folder);
}

TEST(a_file_that_another_copy_named_is_followed_and_is_not_deleted)
{
    struct folder *folder = folder_new(NULL);
    struct replay_file files[] = {add(folder, "pong", 1), add(folder, "pong", 2),
                                  file_named("folder.replay")};
    scratch_write(folder->scratch, "replays/folder.replay/inside", "");
    struct replay_file theirs = files[0];
    struct error error;
    struct replay_deletion deletion = {folder->store, files, .count = COUNT_OF(files)};
    give_title(folder, &theirs, "Precious");
    assert_true(store_job_end(replay_folder_delete(&deletion), &error));
    assert_int_equal(deletion.deleted, 1);
    give_title(folder, &files[0], "Mine");
    assert_false(replay_folder_rename(folder->store, &files[1], "Gone", &error));
    assert_contains(error.message, "deleted");
    assert_int_equal(count_files(folder), 2);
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
        cmocka_unit_test(every_replay_stays),
        cmocka_unit_test(any_title_survives_twice_in_a_name_that_windows_allows),
        cmocka_unit_test(a_title_can_change_its_case_or_go_and_one_too_long_is_refused),
        cmocka_unit_test(the_names_of_each_release_and_of_users_give_their_titles),
        cmocka_unit_test(renaming_replaces_nothing_even_among_copies_of_one_match),
        cmocka_unit_test(a_file_that_another_copy_named_is_followed_and_is_not_deleted),
        cmocka_unit_test(bad_files_are_listed_with_their_causes_and_hide_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
