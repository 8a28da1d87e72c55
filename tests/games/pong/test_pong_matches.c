/* Whole matches, watched tick by tick, and the stored replays that must always play the same. */
#include "core/os/file.h"
#include "core/sim/playback.h"
#include "games/pong/court.h"
#include "games/pong/rules/sim.h"
#include "support/autoplay.h"
#include "support/testing.h"

#include <stdlib.h>

static void check_paddle(const struct pong_state *before, const struct pong_state *after,
                         enum pong_seat seat, uint8_t held)
{
    const int x = after->paddles[seat].start;
    const int move = x - before->paddles[seat].start;
    assert_in_range(x, 0, 36);
    assert_true(move == 0 || (move == -1 && held == SIM_LEFT) || (move == 1 && held == SIM_RIGHT));

    const bool arrived = after->balls[0].y != before->balls[0].y &&
                         after->balls[0].y == (seat == PONG_BOTTOM ? 23 : 1);
    const bool hit = arrived && after->balls[0].x >= x && after->balls[0].x <= x + 8;
    assert_int_equal(after->score[seat] - before->score[seat], hit);
    if (arrived) {
        assert_int_equal(after->phase == PONG_OVER, !hit);
        assert_int_equal(int_sign(after->balls[0].vy) != int_sign(before->balls[0].vy), hit);
    }
}

static void check_ball(struct pong_ball before, struct pong_ball after)
{
    assert_in_range(after.x, 0, 44);
    assert_in_range(after.y, 1, 23);
    assert_true(after.vx != 0 && after.vy != 0);
    assert_true(abs(after.vy) >= abs(before.vy));
    if (after.y == before.y) {
        assert_int_equal(after.x, before.x);
    } else {
        assert_int_equal(after.y - before.y, int_sign(before.vy));
        assert_in_range((after.x - before.x) * int_sign(before.vx), 1, 3);
    }
    if (after.y != 1 && after.y != 23) {
        const bool reached_wall = after.x != before.x && (after.x == 0 || after.x == 44);
        assert_int_equal(after.vx, reached_wall ? -before.vx : before.vx);
        assert_int_equal(after.vy, before.vy);
    }
}

static void watch(struct match *match)
{
    const struct pong_state *state = match->state;
    while (!match_over(match)) {
        const struct pong_state before = *state;
        const uint32_t tick = match->recording.ticks;
        assert_in_range(tick, 0, 2 * 60 * SIM_TICK_RATE);
        match_step(match, (const uint8_t[SIM_MAX_SEATS]){0});
        check_ball(before.balls[0], state->balls[0]);
        check_paddle(&before, state, PONG_BOTTOM, match->recording.inputs[tick][PONG_BOTTOM]);
        check_paddle(&before, state, PONG_TOP, match->recording.inputs[tick][PONG_TOP]);
    }
}

TEST(every_pairing_keeps_the_rules_at_every_tick_and_ends_within_two_minutes)
{
    for (enum sim_player bottom = SIM_EASY; bottom <= SIM_IDLE; bottom++) {
        for (enum sim_player top = SIM_EASY; top <= SIM_IDLE; top++) {
            for (uint64_t seed = 0; seed < 20; seed++) {
                struct match *match = court_match(bottom, top, seed);
                watch(match);
                match_free(match);
            }
        }
    }
}

TEST(the_computer_can_take_over_in_mid_flight)
{
    struct match *past = court_match(SIM_HARD, SIM_HARD, 5);
    match_run(past, 500);
    const int32_t rally = pong_outcome(past->state).rally;
    struct match *match = match_resume(&pong_sim, &past->recording, 500, past->recording.players);
    watch(match);
    assert_true(pong_outcome(match->state).rally > rally + 10);
    match_free(match);
    match_free(past);
}

TEST(the_trace_begins_with_the_documented_columns)
{
    static const char *const names[] = {"ball_x", "ball_y", "ball_vx", "ball_vy",
                                        "p1_x",   "p2_x",   "score1",  "score2"};
    const struct pong_state state = {.balls = {{.x = 1, .y = 2, .vx = 3, .vy = 4}},
                                     .paddles = {{.start = 5}, {.start = 6}},
                                     .score = {7, 8}};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_string_equal(pong_sim.fields[i].name, names[i]);
        assert_int_equal(sim_field_value(&pong_sim.fields[i], &state), i + 1);
    }
}

/* Opening a replay plays it through, against the hashes that it holds. */
static void check_sample(const char *path, int bottom_score, int top_score, uint32_t hash)
{
    struct error error = {0};
    struct buffer bytes = {0};
    struct replay replay = {0};
    assert_true(file_read(path, REPLAY_MAX_SIZE, &bytes, &error));
    assert_true(replay_decode(bytes.data, bytes.size, &replay, &error));
    struct playback *playback = playback_open(&pong_sim, &replay, &error);
    assert_string_equal(error.message, "");

    playback_seek(playback, replay.summary.ticks);
    const struct sim_outcome outcome = pong_outcome(playback->state);
    assert_true(outcome.over);
    assert_int_equal(outcome.score[PONG_BOTTOM], bottom_score);
    assert_int_equal(outcome.score[PONG_TOP], top_score);
    assert_int_equal(sim_hash(&pong_sim, &playback->recording.setup, playback->state), hash);
    playback_free(playback);
    replay_free(&replay);
    buffer_free(&bytes);
}

TEST(the_replays_of_the_first_release_still_play)
{
    check_sample(TEST_SOURCE_DIR "/samples/solo.replay", 21, 21, 0x1B03BB5C);
    check_sample(TEST_SOURCE_DIR "/samples/versus.replay", 5, 7, 0xEC7D30B6);
    check_sample(TEST_SOURCE_DIR "/samples/still.replay", 4, 5, 0x5B3794DB);
}

TEST(a_replay_of_each_variant_and_of_four_with_them_all_still_plays)
{
    check_sample(TEST_SOURCE_DIR "/samples/balls.replay", 3, 1, 0xA14523BA);
    check_sample(TEST_SOURCE_DIR "/samples/shrinking.replay", 0, 3, 0xB1215675);
    check_sample(TEST_SOURCE_DIR "/samples/bricks.replay", 0, 3, 0xCC1AB4F3);
    check_sample(TEST_SOURCE_DIR "/samples/four.replay", 3, 2, 0x0FC3C0D0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pairing_keeps_the_rules_at_every_tick_and_ends_within_two_minutes),
        cmocka_unit_test(the_computer_can_take_over_in_mid_flight),
        cmocka_unit_test(the_trace_begins_with_the_documented_columns),
        cmocka_unit_test(the_replays_of_the_first_release_still_play),
        cmocka_unit_test(a_replay_of_each_variant_and_of_four_with_them_all_still_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
