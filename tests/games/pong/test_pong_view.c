/* The text that the game fills, and what the view asks to be heard and felt. */
#include "core/audio/tune.h"
#include "games/pong/court.h"
#include "games/pong/game.h"
#include "games/pong/view/splash.h"
#include "games/pong/view/view.h"
#include "support/testing.h"

#include <string.h>

#define BLANK "                                             "
#define PADDLE "                  =========                  "
#define BALL "                      o                      "

TEST(the_first_frame_is_two_paddles_a_ball_and_a_score_of_nought)
{
    static const char *const expected[PONG_LINES] = {
        [0] = PADDLE, [12] = BALL, [24] = PADDLE, [25] = "score: 0"};
    for (uint64_t seed = 0; seed < 10; seed++) {
        const struct pong_state state = court_solo(seed);
        const struct pong_grid grid = pong_grid_of(&state, PONG_BOTTOM);
        for (int row = 0; row < PONG_LINES; row++) {
            assert_string_equal(grid.lines[row], expected[row] != NULL ? expected[row] : BLANK);
        }
    }
}

TEST(paddles_and_ball_reach_the_very_edges_of_the_grid)
{
    const struct pong_grid grid = pong_grid_court(0, 36, 44, 1);
    assert_string_equal(grid.lines[0], "                                    =========");
    assert_string_equal(grid.lines[1], "                                            o");
    assert_string_equal(grid.lines[24], "=========                                    ");
}

static void check_result(const struct pong_state *state, enum sim_player bottom,
                         enum sim_player top, const char *expected)
{
    char text[64];
    pong_game.action->describe_result(state, (const enum sim_player[SIM_MAX_SEATS]){bottom, top},
                                      text, sizeof text);
    assert_string_equal(text, expected);
}

TEST(the_score_shown_is_the_persons_whichever_seat_that_is)
{
    struct pong_state state = court_solo(1);
    state.score[PONG_BOTTOM] = 6;
    state.score[PONG_TOP] = 7;
    check_result(&state, SIM_PERSON, SIM_HARD, "score: 6");
    check_result(&state, SIM_HARD, SIM_PERSON, "score: 7");
    check_result(&state, SIM_HARD, SIM_EASY, "score: 6");
    state.versus = true;
    check_result(&state, SIM_PERSON, SIM_PERSON, "score: 6 - 7");
}

TEST(the_paddles_of_the_splash_never_miss)
{
    int meetings = 0;
    for (int ticks = 0; ticks < 2000; ticks++) {
        const struct pong_grid grid = pong_splash("", ticks);
        for (int row = 1; row <= 23; row += 22) {
            const char *ball = strchr(grid.lines[row], 'o');
            if (ball != NULL) {
                assert_int_equal(grid.lines[row == 1 ? 0 : 24][ball - grid.lines[row]], '=');
                meetings++;
            }
        }
    }
    assert_true(meetings > 10);
}

static struct view_feedback feedback_of_step(struct pong_state state)
{
    struct view_feedback feedback = {0};
    void *looks = pong_view.create(NULL);
    const struct sim_events events = court_step(&state, 0, 0);
    pong_view.step(looks, &state, &events, &(struct view_context){0}, &feedback);
    pong_view.destroy(looks);
    return feedback;
}

TEST(a_hit_sounds_and_lightly_rumbles_the_hitter)
{
    const struct view_feedback feedback =
        feedback_of_step(court_approach(PONG_TOP, 18, 22, 1, PONG_CELL));
    assert_int_equal(feedback.cues.count, 1);
    assert_string_equal(feedback.cues.effects[0]->name, "pong.mml");
    assert_int_equal(feedback.rumble[PONG_TOP], VIEW_RUMBLE_LIGHT);
    assert_int_equal(feedback.rumble[PONG_BOTTOM], VIEW_RUMBLE_NONE);
}

TEST(a_miss_in_a_corner_sounds_the_wall_and_the_end_and_rumbles_hard)
{
    const struct view_feedback feedback =
        feedback_of_step(court_approach(PONG_BOTTOM, 18, 44, 1, PONG_CELL));
    assert_int_equal(feedback.cues.count, 2);
    assert_string_equal(feedback.cues.effects[0]->name, "wall.mml");
    assert_string_equal(feedback.cues.effects[1]->name, "over.mml");
    assert_int_equal(feedback.rumble[PONG_BOTTOM], VIEW_RUMBLE_HEAVY);
}

/* Whether the picture differs from the calm one. */
static bool flashes(const void *looks, const struct pong_state *state)
{
    struct canvas canvases[2];
    for (int i = 0; i < 2; i++) {
        const struct view_context context = {.calm = i == 1};
        canvases[i] = canvas_make(pong_view.width, pong_view.height, NULL);
        pong_view.draw(looks, state, &context, &canvases[i]);
    }
    const size_t size = (size_t)pong_view.width * (size_t)pong_view.height * sizeof(uint32_t);
    const bool differs = memcmp(canvases[0].pixels, canvases[1].pixels, size) != 0;
    canvas_free(&canvases[0]);
    canvas_free(&canvases[1]);
    return differs;
}

TEST(a_hit_flashes_unless_the_picture_is_calm_and_a_seek_puts_the_flash_out)
{
    struct pong_state state = court_approach(PONG_BOTTOM, 18, 22, 1, PONG_CELL);
    const struct sim_events events = court_step(&state, 0, 0);
    void *looks = pong_view.create(NULL);
    pong_view.step(looks, &state, &events, &(struct view_context){0}, &(struct view_feedback){0});
    assert_true(flashes(looks, &state));
    pong_view.reset(looks);
    assert_false(flashes(looks, &state));
    pong_view.destroy(looks);
}

TEST(every_sound_parses_and_the_voices_of_the_title_tune_end_together)
{
    for (size_t i = 0; i < pong_assets.count; i++) {
        const struct asset *asset = &pong_assets.files[i];
        if (strstr(asset->name, ".mml") == NULL) {
            continue;
        }
        struct tune tune;
        struct error error;
        assert_true(tune_parse(asset->data, &tune, &error));
        if (strcmp(asset->name, pong_game.action->title_tune) == 0) {
            for (int voice = 0; voice < TUNE_VOICES; voice++) {
                assert_in_range(tune.length - tune.voices[voice].length, 0, TUNE_SAMPLE_RATE / 100);
            }
        } else {
            assert_in_range(tune.length, 1, TUNE_SAMPLE_RATE);
        }
        tune_free(&tune);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_frame_is_two_paddles_a_ball_and_a_score_of_nought),
        cmocka_unit_test(paddles_and_ball_reach_the_very_edges_of_the_grid),
        cmocka_unit_test(the_score_shown_is_the_persons_whichever_seat_that_is),
        cmocka_unit_test(the_paddles_of_the_splash_never_miss),
        cmocka_unit_test(a_hit_sounds_and_lightly_rumbles_the_hitter),
        cmocka_unit_test(a_miss_in_a_corner_sounds_the_wall_and_the_end_and_rumbles_hard),
        cmocka_unit_test(a_hit_flashes_unless_the_picture_is_calm_and_a_seek_puts_the_flash_out),
        cmocka_unit_test(every_sound_parses_and_the_voices_of_the_title_tune_end_together),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
