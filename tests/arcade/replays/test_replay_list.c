/* Which replays are shown, and which are selected. */
#include "arcade/replays/sample.h"
#include "core/shell/replays/replay_list.h"
#include "core/sim/playback.h"
#include "core/store/store_job.h"
#include "games/registry.h"
#include "support/testing.h"

#include <stdlib.h>

static void fail_on_warning(void *context, const char *message)
{
    (void)context;
    fail_msg("%s", message);
}

static struct replay_list open_list(struct scratch *scratch)
{
    return replay_list_make(store_open(scratch_path(scratch, "data"), fail_on_warning, NULL),
                            &registry_games);
}

static void close_list(struct replay_list *list, struct scratch *scratch)
{
    store_close(list->store);
    replay_list_free(list);
    scratch_free(scratch);
}

static uint32_t tick_of_first_point(struct sample_match match)
{
    struct replay replay = sample_play(match);
    struct error error;
    struct playback *playback =
        playback_open(game_find(&registry_games, match.game)->action->sim, &replay, &error);
    assert_non_null(playback);
    const uint32_t tick = playback->points[0].end;
    playback_free(playback);
    replay_free(&replay);
    return tick;
}

TEST(a_match_is_listed_from_its_first_point_whatever_its_score_says)
{
    static const struct sample_match matches[] = {
        {.game = "volleyring"},
        {.game = "volleyring", .option = "sets", .value = 1},
        {.game = "volleyring", .option = "head_start", .value = 5},
        {.game = "pong"},
        {.game = "pong", .option = "against_computer", .value = 1},
    };
    for (size_t i = 0; i < COUNT_OF(matches); i++) {
        struct scratch *scratch = scratch_new();
        struct sample_match match = matches[i];
        const uint32_t first_point = tick_of_first_point(match);
        for (int minute = 0; minute < 2; minute++) {
            match.ticks = first_point - (uint32_t)minute;
            sample_add(scratch, match, minute, "");
        }
        struct replay_list list = open_list(scratch);
        assert_int_equal(list.count, 1);
        assert_int_equal(list.rows[0]->entry->summary.ticks, first_point);
        assert_int_equal(list.scoreless_count, 1);
        replay_list_filter(&list, &(struct replay_filter){.with_scoreless = true});
        assert_int_equal(list.count, 2);
        close_list(&list, scratch);
    }
}

TEST(what_is_named_drawn_in_a_joust_or_unreadable_is_always_listed)
{
    struct scratch *scratch = scratch_new();
    sample_add(scratch, (struct sample_match){"pong", .ticks = 5}, 0, "kept");
    sample_put(scratch, &(struct replay){.summary.game = "joust"}, 1, "");
    sample_put(scratch, &(struct replay){.summary.game = "pong"}, 2, "");
    sample_put(scratch, &(struct replay){.summary.game = "chess"}, 3, "");
    struct replay_list list = open_list(scratch);
    assert_int_equal(list.count, 4);
    close_list(&list, scratch);
}

TEST(a_folder_too_large_to_examine_at_once_comes_to_the_same_list)
{
    enum { LONG_MATCHES = 400 };
    struct scratch *scratch = scratch_new();
    struct replay replay = sample_play(
        (struct sample_match){"volleyring", .ticks = 11000, .option = "sets", .value = 1});
    sample_add(scratch, (struct sample_match){"pong", .ticks = 5}, 0, "");
    for (int minute = 1; minute <= LONG_MATCHES; minute++) {
        sample_put(scratch, &replay, minute, "");
    }
    replay_free(&replay);
    struct replay_list list = open_list(scratch);
    struct replay_list hasty = replay_list_make(list.store, list.games);
    assert_true(replay_list_examine(&list));
    while (replay_list_examine(&list)) {
    }
    assert_int_equal(list.count, LONG_MATCHES);
    replay_list_select_scoreless(&hasty);
    assert_int_equal(replay_list_selection(&hasty).count, 1);
    replay_list_free(&hasty);
    close_list(&list, scratch);
}

static struct replay_list open_four(struct scratch *scratch)
{
    sample_add(scratch, (struct sample_match){"pong", .names = {"Ann", "Bo"}}, 0, "");
    sample_add(scratch, (struct sample_match){"pong", .names = {"Cy", "Ann"}}, 1, "Upset");
    sample_add(scratch, (struct sample_match){"pong", .names = {"Bo"}}, 2, "");
    sample_add(scratch, (struct sample_match){"volleyring", .names = {"Ann", "Di"}}, 3, "");
    return open_list(scratch);
}

TEST(game_and_player_filter_together)
{
    struct scratch *scratch = scratch_new();
    struct replay_list list = open_four(scratch);
    replay_list_filter(&list, &(struct replay_filter){.player = "Ann"});
    assert_int_equal(list.count, 3);
    replay_list_filter(
        &list, &(struct replay_filter){game_find(&registry_games, "pong"), .player = "Ann"});
    assert_int_equal(list.count, 2);
    const char *names[8];
    assert_int_equal(replay_list_players(&list, names, COUNT_OF(names)), 4);
    assert_string_equal(names[1], "Normal computer");
    assert_string_equal(names[3], "Ann");
    assert_int_equal(replay_list_players(&list, names, 3), 3);
    close_list(&list, scratch);
}

TEST(only_what_is_both_selected_and_shown_is_deleted)
{
    struct scratch *scratch = scratch_new();
    struct replay_list list = open_four(scratch);
    replay_list_select_all(&list, true);
    replay_list_filter(&list, &(struct replay_filter){.player = "Ann"});
    replay_list_filter(&list, &(struct replay_filter){0});
    sample_add(scratch, (struct sample_match){"pong", .names = {"Ann", "Eve"}}, 4, "");
    replay_list_reload(&list);
    const struct replay_selection selection = replay_list_selection(&list);
    assert_int_equal(selection.count, 3);
    assert_int_equal(selection.named, 1);
    struct replay_deletion deletion = {.store = list.store};
    struct replay_file *files = replay_list_selected_files(&list, &deletion.count);
    struct error error;
    deletion.files = files;
    assert_true(store_job_end(replay_folder_delete(&deletion), &error));
    free(files);
    replay_list_reload(&list);
    assert_int_equal(deletion.deleted, 3);
    assert_int_equal(list.count, 2);
    assert_string_equal(list.rows[0]->entry->summary.players[1], "Eve");
    assert_string_equal(list.rows[1]->entry->summary.players[0], "Bo");
    close_list(&list, scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_is_listed_from_its_first_point_whatever_its_score_says),
        cmocka_unit_test(what_is_named_drawn_in_a_joust_or_unreadable_is_always_listed),
        cmocka_unit_test(a_folder_too_large_to_examine_at_once_comes_to_the_same_list),
        cmocka_unit_test(game_and_player_filter_together),
        cmocka_unit_test(only_what_is_both_selected_and_shown_is_deleted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
