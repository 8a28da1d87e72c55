#include "fixture.h"

#include "core/os/file.h"
#include "games/joust/engine/replay.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

static struct replay record(enum joust_rule_set set, const char *left_text, const char *right_text)
{
    struct warrior *left = fixture_warrior(set, left_text);
    struct warrior *right = fixture_warrior(set, right_text);
    const struct joust_plan plan = joust_plan_make(joust_rules_get(set), 7);
    struct replay replay;
    joust_replay_make(left, right, &plan, &replay);
    warrior_release(left);
    warrior_release(right);
    return replay;
}

static void assert_refused(const struct replay *replay, const char *reason)
{
    struct joust_replay joust;
    struct error error;
    assert_false(joust_replay_open(replay, &joust, &error));
    assert_contains(error.message, reason);
}

TEST(a_replay_holds_the_whole_match)
{
    struct replay replay = record(JOUST_CLASSIC, "caf\xE9 (>)*150<", "...<");
    assert_int_equal(replay.summary.ticks, 20 * 4);
    assert_int_equal(replay.summary.score[JOUST_LEFT], 20);
    assert_int_equal(replay.summary.winner, 1);
    assert_int_equal(replay.summary.seed, 7);

    struct joust_replay joust;
    struct error error;
    assert_true(joust_replay_open(&replay, &joust, &error));
    assert_string_equal(warrior_text(joust.warriors[JOUST_LEFT]), "caf\xC3\xA9 (>)*150<");
    assert_string_equal(warrior_name(joust.warriors[JOUST_RIGHT]), "test");
    const struct joust_plan plan = joust_plan_make(joust_rules_get(JOUST_CLASSIC), 7);
    assert_int_equal(joust.plan.count, plan.count);
    for (int i = 0; i < plan.count; i++) {
        assert_int_equal(joust.plan.charges[i].length, plan.charges[i].length);
        assert_int_equal(joust_result_charge(&joust.result, i), JOUST_LEFT);
    }
    joust_replay_close(&joust);
    replay_free(&replay);
}

/* Never record these again: they stand for the files that users have. */
TEST(the_stored_samples_still_play_to_their_results)
{
    static const struct {
        const char *path;
        const char *line;
        uint32_t hash;
    } samples[] = {
        {TEST_SOURCE_DIR "/samples/joust-classic-v1.replay", "<<>>><>>>>>><>>><<>< -6", 0x143DCECB},
        {TEST_SOURCE_DIR "/samples/joust-modern-v1.replay",
         "<<<<<<<<>>>>>>>>>>>>> <<<<<<<<>>>>>>>>>>>>> -10", 0x86433BA1},
    };
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        struct buffer file = {0};
        struct replay replay;
        struct joust_replay joust;
        struct error error;
        char line[JOUST_RESULT_LINE_SIZE];
        assert_true(file_read(samples[i].path, REPLAY_MAX_SIZE, &file, &error));
        assert_true(replay_decode(file.data, file.size, &replay, &error));
        assert_true(joust_replay_open(&replay, &joust, &error));
        joust_result_line(&joust.result, &joust.plan, line);
        assert_string_equal(line, samples[i].line);
        assert_int_equal(replay.summary.hash, samples[i].hash);
        joust_replay_close(&joust);
        replay_free(&replay);
        buffer_free(&file);
    }
}

TEST(a_body_of_any_other_length_is_damaged)
{
    struct replay replay = record(JOUST_MODERN, ".<", "<");
    buffer_append(&replay.body, "", 1);
    assert_refused(&replay, "damaged");
    for (replay.body.size -= 2; replay.body.size > 0; replay.body.size--) {
        assert_refused(&replay, "damaged");
    }
    replay_free(&replay);
}

TEST(a_change_to_any_byte_but_a_name_is_noticed)
{
    struct replay replay = record(JOUST_MODERN, "++<", "--<");
    size_t unnoticed = 0;
    for (size_t i = 0; i < replay.body.size; i++) {
        struct joust_replay joust;
        struct error error;
        replay.body.data[i] ^= 1;
        unnoticed += joust_replay_open(&replay, &joust, &error);
        joust_replay_close(&joust);
        replay.body.data[i] ^= 1;
    }
    assert_int_equal(unnoticed, 2 * strlen("test"));
    replay_free(&replay);
}

TEST(a_summary_that_does_not_fit_its_body_is_refused)
{
    struct replay replay = record(JOUST_MODERN, ".<", "<");
    replay.summary.hash++;
    assert_refused(&replay, "does not play to the result");
    replay.summary.rules_version++;
    assert_refused(&replay, "newer");
    utf8_copy(replay.summary.game, REPLAY_GAME_SIZE, "pong");
    assert_refused(&replay, "not of a joust");
    replay_free(&replay);
}

TEST(the_trace_has_the_start_and_then_a_row_for_each_tick)
{
    struct replay replay = record(JOUST_MODERN, ">>", "+<");
    struct joust_replay joust;
    struct error error;
    assert_true(joust_replay_open(&replay, &joust, &error));
    char *table = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&table, &size);
    joust_replay_trace(&joust, stream);
    fclose(stream);
    assert_contains(table, "tick\tinput1\tinput2\tcharge\tlength\tkettle\tcycle\tpointer1\t"
                           "pointer2\tflag1\tflag2\tscore1\tscore2\n"
                           "0\t0\t0\t1\t10\t0\t0\t0\t9\t128\t128\t0\t0\n"
                           "1\t0\t0\t1\t10\t0\t1\t1\t9\t128\t129\t0\t0\n"
                           "2\t0\t0\t1\t10\t0\t2\t2\t10\t128\t129\t1\t0\n"
                           "3\t0\t0\t2\t11\t0\t1\t1\t10\t128\t129\t1\t0\n");
    const char *last = "\n84\t0\t0\t42\t30\t1\t2\t2\t30\t128\t127\t42\t0\n";
    assert_string_equal(table + size - strlen(last), last);
    free(table);
    joust_replay_close(&joust);
    replay_free(&replay);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_holds_the_whole_match),
        cmocka_unit_test(the_stored_samples_still_play_to_their_results),
        cmocka_unit_test(a_body_of_any_other_length_is_damaged),
        cmocka_unit_test(a_change_to_any_byte_but_a_name_is_noticed),
        cmocka_unit_test(a_summary_that_does_not_fit_its_body_is_refused),
        cmocka_unit_test(the_trace_has_the_start_and_then_a_row_for_each_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
