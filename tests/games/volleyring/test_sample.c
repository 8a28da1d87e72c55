/* Each sample was recorded under released rules. It must play the same for ever. */
#include "core/os/file.h"
#include "core/sim/playback.h"
#include "games/volleyring/rules/rules.h"
#include "support/testing.h"

struct sample {
    const char *path;
    uint16_t rules_version;
    uint32_t ticks;
    int32_t score[SIM_TEAMS];
    uint32_t hash;
};

static const struct sample samples[] = {
    {TEST_SOURCE_DIR "/samples/rules-1.replay", 1, 23565, {15, 5}, 0x92C96F4A},
    {TEST_SOURCE_DIR "/samples/rules-1-sets.replay", 1, 7680, {0, 2}, 0x67859666},
    {TEST_SOURCE_DIR "/samples/rules-2.replay", 2, 11873, {15, 7}, 0x62446BBC},
    {TEST_SOURCE_DIR "/samples/rules-2-doubles.replay", 2, 20813, {1, 2}, 0xB357E23C},
    {TEST_SOURCE_DIR "/samples/rules-2-circus.replay", 2, 4719, {7, 3}, 0x489E05B9},
    {TEST_SOURCE_DIR "/samples/rules-2-one-touch.replay", 2, 4909, {7, 4}, 0x258A0E8C},
    {TEST_SOURCE_DIR "/samples/rules-2-specials.replay", 2, 10738, {6, 7}, 0x6B66F4EB},
    {TEST_SOURCE_DIR "/samples/rules-2-low-gravity.replay", 2, 9433, {5, 7}, 0x06A3AC30},
};

static void check_sample(const struct sample *sample)
{
    struct error error;
    struct buffer bytes = {0};
    struct replay replay;
    assert_true(file_read(sample->path, REPLAY_MAX_SIZE, &bytes, &error));
    assert_true(replay_decode(bytes.data, bytes.size, &replay, &error));
    struct playback *playback = playback_open(&volley_sim, &replay, &error);
    assert_non_null(playback);

    playback_seek(playback, INT32_MAX);
    const struct sim_setup *setup = &playback->recording.setup;
    const struct sim_outcome outcome = volley_sim.outcome(playback->state);
    assert_int_equal(setup->rules_version, sample->rules_version);
    /* The oldest has no option that says Relaxed, and a rematch of it must yet set no record. */
    assert_true(volley_way_of(setup->rules_version) == VOLLEY_STANDARD ||
                !sim_has_default_rules(&volley_sim, setup));
    assert_int_equal(playback->tick, sample->ticks);
    assert_int_equal(outcome.score[0], sample->score[0]);
    assert_int_equal(outcome.score[1], sample->score[1]);
    assert_int_equal(sim_hash(&volley_sim, setup, playback->state), sample->hash);

    playback_free(playback);
    replay_free(&replay);
    buffer_free(&bytes);
}

TEST(each_stored_replay_plays_to_its_result_and_hash)
{
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        check_sample(&samples[i]);
    }
}

TEST(a_released_version_keeps_its_way_and_a_new_match_has_the_newest_of_its_own)
{
    assert_int_equal(volley_way_of(1), VOLLEY_RELAXED);
    assert_int_equal(volley_way_of(2), VOLLEY_STANDARD);
    for (int version = 1; version <= VOLLEY_RULES_VERSION; version++) {
        struct sim_setup setup = sim_default_setup(&volley_sim, 0);
        setup.options[VOLLEY_OPTION_WAY] = (uint8_t)volley_way_of(version);
        sim_choose_rules(&volley_sim, &setup);
        assert_true(setup.rules_version >= version);
        assert_int_equal(volley_way_of(setup.rules_version), volley_way_of(version));
    }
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
        cmocka_unit_test(each_stored_replay_plays_to_its_result_and_hash),
        cmocka_unit_test(
            a_released_version_keeps_its_way_and_a_new_match_has_the_newest_of_its_own),
        cmocka_unit_test(the_trace_opens_with_the_documented_columns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
