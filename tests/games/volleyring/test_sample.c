/* The sample was recorded under the first rules. It must play the same for ever. */
#include "core/os/file.h"
#include "core/sim/playback.h"
#include "games/volleyring/rules/rules.h"
#include "support/testing.h"

TEST(the_stored_replay_plays_to_its_result_and_hash)
{
    struct error error;
    struct buffer bytes = {0};
    struct replay replay;
    assert_true(
        file_read(TEST_SOURCE_DIR "/samples/rules-1.replay", REPLAY_MAX_SIZE, &bytes, &error));
    assert_true(replay_decode(bytes.data, bytes.size, &replay, &error));
    struct playback *playback = playback_open(&volley_sim, &replay, &error);
    assert_non_null(playback);

    playback_seek(playback, INT32_MAX);
    const struct sim_outcome outcome = volley_sim.outcome(playback->state);
    assert_int_equal(playback->tick, 23565);
    assert_int_equal(outcome.score[0], 15);
    assert_int_equal(outcome.score[1], 5);
    assert_int_equal(sim_hash(&volley_sim, &playback->recording.setup, playback->state),
                     0x92C96F4A);

    playback_free(playback);
    replay_free(&replay);
    buffer_free(&bytes);
}

TEST(the_trace_opens_with_the_documented_columns)
{
    static const char *const names[] = {"ring_x",   "ring_y",  "ring_vx", "ring_vy",
                                        "p1_x",     "p1_jump", "p2_x",    "p2_jump",
                                        "contacts", "strikes", "score1",  "score2"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_string_equal(volley_sim.fields[i].name, names[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stored_replay_plays_to_its_result_and_hash),
        cmocka_unit_test(the_trace_opens_with_the_documented_columns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
