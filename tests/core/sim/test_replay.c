#include "core/base/wire.h"
#include "core/sim/match.h"
#include "core/sim/playback.h"
#include "support/autoplay.h"
#include "support/testing.h"
#include "tug/tug.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

/* Places in a recording's body, and in the file. */
enum { BODY_SEATS = 0, BODY_OPTIONS = 2, BODY_PLAYER = 3, BODY_INPUTS = 17 };
enum { FILE_VERSION = 8, FILE_HEADER_SUM = 14 };

static const struct sim *sim(void)
{
    return tug_game.action->sim;
}

static struct replay small_replay(void)
{
    const struct sim_setup setup = sim_default_setup(sim(), 5);
    struct match *match = match_new(sim(), &setup, (enum sim_player[]){SIM_HARD, SIM_NORMAL});
    match_run(match, RECORDING_MAX_TICKS);
    assert_true(match->recording.ticks > RECORDING_CHECK_INTERVAL);
    const struct replay replay = match_replay(match, tug_game.id);
    match_free(match);
    return replay;
}

static struct buffer small_file(void)
{
    struct replay replay = small_replay();
    struct buffer file = {0};
    replay_encode(&replay, &file);
    replay_free(&replay);
    return file;
}

static void assert_file_refused(const struct buffer *file, size_t size, const char *cause)
{
    struct replay replay;
    struct error error;
    assert_false(replay_decode(file->data, size, &replay, &error));
    assert_contains(error.message, cause);
}

/* Frees the replay. */
static void assert_refused(struct replay *replay, const char *cause)
{
    struct error error;
    assert_null(playback_open(sim(), replay, &error));
    assert_contains(error.message, cause);
    replay_free(replay);
}

TEST(a_file_gives_back_what_went_into_it)
{
    struct replay replay = small_replay();
    struct replay read;
    struct buffer file = {0};
    struct error error;
    replay.summary.date = 1798000000;
    replay_encode(&replay, &file);
    assert_true(replay_decode(file.data, file.size, &read, &error));
    assert_int_equal(read.summary.date, 1798000000);
    assert_int_equal(read.summary.seed, 5);
    assert_string_equal(read.summary.players[1], "normal");
    assert_true(replay_check_result(&replay.summary, &read.summary, &error));
    assert_int_equal(read.body.size, replay.body.size);
    assert_memory_equal(read.body.data, replay.body.data, read.body.size);
    replay_free(&replay);
    replay_free(&read);
    buffer_free(&file);
}

TEST(every_truncation_is_called_cut)
{
    struct buffer file = small_file();
    assert_file_refused(&file, 0, "empty");
    for (size_t size = 1; size < file.size; size++) {
        assert_file_refused(&file, size, "cut short");
    }
    buffer_free(&file);
}

TEST(every_changed_bit_and_an_added_byte_are_called_damage)
{
    struct buffer file = small_file();
    uint8_t *bytes = (uint8_t *)file.data;
    for (size_t bit = 0; bit < 8 * file.size; bit++) {
        bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
        assert_file_refused(&file, file.size, "damaged");
        bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
    assert_file_refused(&file, file.size + 1, "damaged");
    buffer_free(&file);
}

TEST(a_newer_format_or_newer_rules_are_called_newer)
{
    struct buffer file = small_file();
    file.data[FILE_VERSION]++;
    struct buffer sum = {0};
    wire_put_u32(&sum, (uint32_t)crc32(0, (const Bytef *)file.data, FILE_HEADER_SUM));
    buffer_splice(&file, FILE_HEADER_SUM, sum.size, sum.data, sum.size);
    assert_file_refused(&file, file.size, "is from a newer Ringside: its format version is 3");
    buffer_free(&sum);
    buffer_free(&file);

    struct replay replay = small_replay();
    replay.summary.rules_version++;
    assert_refused(&replay, "newer Ringside: its rules version is 2");
}

TEST(a_replay_with_a_good_checksum_must_still_play_as_it_says)
{
    struct replay replay = small_replay();
    memset(replay.body.data + BODY_INPUTS, 0, 100);
    assert_refused(&replay, "by tick 256 it no longer plays as it was recorded");

    replay = small_replay();
    replay.summary.score[1]++;
    assert_refused(&replay, "does not play to the result");

    replay = small_replay();
    buffer_splice(&replay.body, BODY_INPUTS + (size_t)2 * replay.summary.ticks, 0, "", 1);
    buffer_splice(&replay.body, BODY_INPUTS + replay.summary.ticks++, 0, "", 1);
    assert_refused(&replay, "goes on after the match is over");
}

TEST(a_body_that_the_rules_could_not_have_made_is_refused)
{
    static const struct {
        size_t at;
        char value;
        const char *cause;
    } cases[] = {
        {BODY_SEATS, 4, "cannot be played by 4"},
        {BODY_OPTIONS, 1, "options cannot be read"},
        {BODY_PLAYER, SIM_PLAYER_COUNT, "players cannot be read"},
        {BODY_INPUTS, SIM_LEFT, "inputs cannot be read"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct replay replay = small_replay();
        replay.body.data[cases[i].at] = cases[i].value;
        assert_refused(&replay, cases[i].cause);
    }
    struct replay replay = small_replay();
    replay.summary.ticks = RECORDING_MAX_TICKS + 1;
    assert_refused(&replay, "longer than the limit of 2160000 ticks");
}

/* No one can play less predictably than this. */
TEST(five_minutes_of_pure_noise_take_under_16_kb)
{
    enum { TICKS = 5 * 60 * SIM_TICK_RATE };
    struct rng rng = rng_make(1, 0);
    const struct sim_setup setup = sim_default_setup(sim(), 0);
    struct recording noise = recording_make(&setup, (enum sim_player[2]){0}, TICKS);
    void *state = sim_new_state(sim(), &setup);
    for (; noise.ticks < TICKS; noise.ticks++) {
        noise.inputs[noise.ticks][0] = (uint8_t)rng_range(&rng, 0, 7);
        noise.inputs[noise.ticks][1] = (uint8_t)rng_range(&rng, 0, 7);
    }
    for (int i = 0; i < TICKS / RECORDING_CHECK_INTERVAL; i++) {
        noise.checks[i] = rng_next(&rng);
    }
    struct replay replay = recording_encode(&noise, sim(), state, tug_game.id);
    struct buffer file = {0};
    replay_encode(&replay, &file);
    assert_in_range(file.size, TICKS * 6 / 8, 15999);
    buffer_free(&file);
    replay_free(&replay);
    recording_free(&noise);
    free(state);
}

TEST(a_field_of_later_rules_or_of_an_empty_seat_is_not_in_a_hash)
{
    static const struct sim_field fields[] = {
        {.offset = 0}, {.offset = 4, .since = 2}, {.offset = 8, .seat = 2}};
    const struct sim old = {.fields = fields, .field_count = 1};
    const struct sim retuned = {.fields = fields, .field_count = 3};
    const struct sim_setup first = {.rules_version = 1, .seat_count = 2};
    const struct sim_setup second = {.rules_version = 2, .seat_count = 2};
    const struct sim_setup doubles = {.rules_version = 1, .seat_count = 4};
    const int32_t state[] = {3, 4, 5};
    const uint32_t hash = sim_hash(&old, &first, state);
    assert_int_equal(sim_hash(&retuned, &first, state), hash);
    assert_int_not_equal(sim_hash(&retuned, &second, state), hash);
    assert_int_not_equal(sim_hash(&retuned, &doubles, state), hash);
}

TEST(options_are_stored_by_key_so_that_a_game_can_gain_more)
{
    static const struct sim_option options[] = {{"wind", .most = 9, .fallback = 4},
                                                {"rope", .least = 1, .most = 3, .fallback = 1}};
    struct sim before = *sim();
    before.options = &options[1];
    before.option_count = 1;
    struct sim after = before;
    after.options = options;
    after.option_count = 2;

    struct sim_setup setup = sim_default_setup(&before, 0);
    setup.options[0] = 3;
    struct match *match = match_new(&before, &setup, (enum sim_player[]){SIM_EASY, SIM_PERSON});
    match->recording.labels =
        (struct recording_labels){.names = {"", "Zoë"}, .characters = {"ox"}, .court = "field"};
    struct replay replay = match_replay(match, tug_game.id);
    struct error error;
    struct playback *playback = playback_open(&after, &replay, &error);
    assert_int_equal(playback->recording.setup.options[0], 4);
    assert_int_equal(playback->recording.setup.options[1], 3);
    assert_memory_equal(&playback->recording.labels, &match->recording.labels,
                        sizeof match->recording.labels);
    playback_free(playback);
    assert_refused(&replay, "from a newer Ringside: this one has no option 'rope'");

    match->recording.setup.options[0] = 4;
    replay = match_replay(match, tug_game.id);
    assert_null(playback_open(&after, &replay, &error));
    assert_contains(error.message, "the option 'rope' has no value 4");
    replay_free(&replay);
    match_free(match);
}

TEST(a_body_of_format_1_is_read_and_checked_as_it_was)
{
    static const struct {
        uint8_t body[9];
        const char *cause;
    } cases[] = {
        {{1, 0, 0, 0, 0, SIM_PERSON, SIM_IDLE, SIM_JUMP, SIM_JUMP << 4}, NULL},
        {{2}, "option"},
        {{0, 1}, "option"},
        {{0, 0, 0, 0, 0, SIM_OUTSIDE}, "option"},
        {{0, 0, 0, 0, 0, 0, 0, SIM_LEFT}, "inputs cannot be read"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct replay replay = {.summary = {.rules_version = 1, .ticks = 2}, .format_1 = true};
        buffer_append(&replay.body, cases[i].body, sizeof cases[i].body);
        if (cases[i].cause != NULL) {
            assert_refused(&replay, cases[i].cause);
            continue;
        }
        struct recording read;
        struct error error;
        assert_true(recording_decode(sim(), &replay, &read, &error));
        assert_true(read.setup.versus && read.players[1] == SIM_IDLE);
        assert_memory_equal(read.inputs, ((uint8_t[]){SIM_JUMP, 0, 0, 0, 0, SIM_JUMP, 0, 0}), 8);
        recording_free(&read);
        replay_free(&replay);
    }
}

TEST(a_blend_glides_over_small_changes_and_jumps_over_large_ones)
{
    static const struct sim_field fields[] = {{.offset = 0, .glide = 10},
                                              {.offset = 4, .glide = 10}};
    const struct sim two = {.state_size = 8, .fields = fields, .field_count = 2};
    int32_t blended[2];
    sim_blend(&two, (int32_t[]){0, 0}, (int32_t[]){-8, 100}, 0.25, blended);
    assert_true(blended[0] == -2 && blended[1] == 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_gives_back_what_went_into_it),
        cmocka_unit_test(every_truncation_is_called_cut),
        cmocka_unit_test(every_changed_bit_and_an_added_byte_are_called_damage),
        cmocka_unit_test(a_newer_format_or_newer_rules_are_called_newer),
        cmocka_unit_test(a_replay_with_a_good_checksum_must_still_play_as_it_says),
        cmocka_unit_test(a_body_that_the_rules_could_not_have_made_is_refused),
        cmocka_unit_test(five_minutes_of_pure_noise_take_under_16_kb),
        cmocka_unit_test(a_field_of_later_rules_or_of_an_empty_seat_is_not_in_a_hash),
        cmocka_unit_test(options_are_stored_by_key_so_that_a_game_can_gain_more),
        cmocka_unit_test(a_body_of_format_1_is_read_and_checked_as_it_was),
        cmocka_unit_test(a_blend_glides_over_small_changes_and_jumps_over_large_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
