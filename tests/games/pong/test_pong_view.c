/* The text that the game fills, and what the view asks to be heard and felt. */
#include "core/audio/tune.h"
#include "core/base/hash.h"
#include "core/game/lineup.h"
#include "core/gfx/screen.h"
#include "games/pong/court.h"
#include "games/pong/game.h"
#include "games/pong/view/splash.h"
#include "games/pong/view/tube.h"
#include "games/pong/view/view.h"
#include "support/testing.h"

#include <string.h>

static struct view_art *art;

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
    struct pong_state state = court_solo(1);
    state.paddles[PONG_BOTTOM].start = 0;
    state.paddles[PONG_TOP].start = 36;
    state.balls[0] = (struct pong_ball){.x = 44, .y = 1};
    const struct pong_grid grid = pong_grid_court(&state);
    assert_string_equal(grid.lines[0], "                                    =========");
    assert_string_equal(grid.lines[1], "                                            o");
    assert_string_equal(grid.lines[24], "=========                                    ");
}

TEST(the_grid_shows_every_variant_and_all_four_paddles)
{
    struct pong_state state =
        court_variant(1, SIM_MAX_SEATS, "balls=2 paddles=shrinking bricks=on");
    state.court.bricks[1] = 1 << 1 | 1 << 13;
    state.paddles[PONG_RIGHT] = (struct pong_paddle){.start = 12, .length = 2};
    const struct pong_grid grid = pong_grid_court(&state);
    assert_string_equal(grid.lines[0], "                  >=======<                  ");
    assert_string_equal(grid.lines[4], "#      .                                    #");
    assert_string_equal(grid.lines[11], "H                   . o                      ");
    assert_string_equal(grid.lines[12], "H  [#]                .                [#]  v");
    assert_string_equal(grid.lines[13], "H                     o .                   ^");
    assert_int_equal(grid.inks[12][0], PONG_LEFT);
    assert_int_equal(grid.inks[12][44], PONG_RIGHT);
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
    void *looks = pong_view.create(art);
    const struct sim_events events = court_step(&state, 0, 0);
    pong_view.step(looks, &state, &events, &(struct view_context){.confirmed = &state}, &feedback);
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
    assert_true(feedback.cues.pans[0] > 50);
    assert_string_equal(feedback.cues.effects[1]->name, "over.mml");
    assert_int_equal(feedback.rumble[PONG_BOTTOM], VIEW_RUMBLE_HEAVY);
}

/* Whether the picture differs from the calm one. */
static bool flashes(const void *looks, const struct pong_state *state)
{
    struct canvas canvases[2];
    for (int i = 0; i < 2; i++) {
        const struct view_context context = {.confirmed = state, .calm = i == 1};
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
    void *looks = pong_view.create(art);
    pong_view.step(looks, &state, &events, &(struct view_context){.confirmed = &state},
                   &(struct view_feedback){0});
    assert_true(flashes(looks, &state));
    pong_view.reset(looks);
    assert_false(flashes(looks, &state));
    pong_view.destroy(looks);
}

TEST(the_grid_takes_nine_tenths_of_the_height_of_any_room_that_is_not_upright)
{
    static const int windows[][2] = {{1280, 720},  {1920, 1080}, {1366, 768}, {1024, 768},
                                     {2560, 1440}, {3440, 1440}, {1280, 680}, {640, 360}};
    for (size_t i = 0; i < COUNT_OF(windows); i++) {
        struct screen screen = screen_make(NULL);
        screen_show_on(&screen, (struct display){windows[i][0], windows[i][1], .density = 100});
        struct canvas *stage =
            screen_stage(&screen, canvas_bounds(&screen.canvas), pong_view.width, pong_view.height);
        const struct pong_tube tube = pong_tube_on(stage, screen.picture, PONG_GREEN);
        const int height =
            pong_tube_spot(&tube, 0, PONG_ROWS, 1).y - pong_tube_spot(&tube, 0, 0, 1).y;
        assert_true(10 * height >= 9 * stage->height);
        screen_free(&screen);
    }
}

static const struct sprite *block_glyph(void *context, enum font font, uint32_t character)
{
    (void)context;
    (void)font;
    (void)character;
    static const struct sprite block = {8, 8, {[5] = {0xF0}, [6] = {0xF0}, [7] = {0xF0}}};
    return &block;
}

/* Each character has a pattern of its own. */
static const struct sprite *coded_glyph(void *context, enum font font, uint32_t character)
{
    struct sprite *glyph = context;
    (void)font;
    *glyph = (struct sprite){
        8,
        8,
        {[4] = {(uint8_t)((character - ' ') << 4)}, [5] = {(uint8_t)((character - ' ') & 0xF0)}}};
    return glyph;
}

static uint32_t hash_of_portrait(int character, struct view_act act, int scale)
{
    struct sprite glyph;
    const struct fonts fonts = {.glyph = coded_glyph, .context = &glyph};
    const int size = scale * VIEW_CHARACTER_SIZE;
    struct canvas canvas = canvas_make(size, size, &fonts);
    const struct view_seat seat = {.name = "", .character = character, .colour = 0xFFFFFF};
    pong_view.draw_character(art, &seat, 0, act, &canvas, 0, 0, scale);
    const uint32_t hash =
        hash_bytes(HASH_START, canvas.pixels, (size_t)size * (size_t)size * sizeof *canvas.pixels);
    canvas_free(&canvas);
    return hash;
}

TEST(every_character_looks_different_in_every_mood_at_either_size)
{
    enum { MOST = 16 };
    assert_in_range(art->character_count, 1, MOST);
    for (int scale = 1; scale <= 2; scale++) {
        uint32_t hashes[MOST * (VIEW_ENTERING + 1)];
        /* In the small one, an entrance has little to show. */
        const int moods = VIEW_ENTERING + (scale > 1);
        for (int i = 0; i < art->character_count * moods; i++) {
            const enum view_mood mood = (enum view_mood)(i % moods);
            hashes[i] = hash_of_portrait(
                i / moods, (struct view_act){mood, mood == VIEW_ENTERING ? 55 : 0}, scale);
            for (int earlier = 0; earlier < i; earlier++) {
                assert_int_not_equal(hashes[earlier], hashes[i]);
            }
        }
    }
}

TEST(each_rival_has_a_portrait_to_be_won_and_no_name_is_given_one)
{
    for (size_t i = 0; i < pong_game.action->rival_count; i++) {
        const struct game_rival *rival = &pong_game.action->rivals[i];
        const int character =
            lineup_find(art->characters, art->character_count, rival->character, -1);
        assert_true(character >= art->faces);
        assert_string_equal(art->characters[character].rival, rival->id);
    }
}

TEST(a_name_that_has_chosen_no_face_has_the_same_one_in_either_seat)
{
    const struct recording_labels labels = {.names = {"Ada", "Ada", "Alan", "Alan"}};
    const struct view_context context =
        lineup_context(art, (const enum sim_player[SIM_MAX_SEATS]){0}, SIM_MAX_SEATS, &labels);
    assert_int_equal(context.seats[0].character, context.seats[1].character);
    assert_int_equal(context.seats[2].character, context.seats[3].character);
    assert_int_not_equal(context.seats[0].character, context.seats[2].character);
}

TEST(a_canvas_of_any_shape_is_covered_and_shows_colours_names_and_the_confirmed_score)
{
    static const int sizes[][2] = {{384, 324}, {640, 360}, {1920, 324}, {384, 1620},
                                   {513, 325}, {280, 388}, {383, 900}};
    struct pong_state confirmed = court_solo(1);
    confirmed.versus = true;
    confirmed.scoring = (struct scoring){.points_to_win = 7, .sets_to_win = 2, .lead_to_win = 1};
    confirmed.score[PONG_TOP] = 6;
    struct pong_state guess = confirmed;
    guess.score[PONG_TOP] = 7;
    const struct view_context context = {
        .seats = {{.name = "Ada", .colour = 0x112233}, {.name = "Zoë", .colour = 0x445566}},
        .confirmed = &confirmed};
    void *looks = pong_view.create(art);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        struct buffer text = {0};
        const struct fonts fonts = {.glyph = block_glyph, .transcript = &text};
        struct canvas canvas = canvas_make(sizes[i][0], sizes[i][1], &fonts);
        canvas_fill(&canvas, canvas_bounds(&canvas), CANVAS_CLEAR);
        pong_view.draw(looks, &guess, &context, &canvas);
        uint32_t all = 0;
        for (int at = 0; at < canvas.width * canvas.height; at++) {
            all |= canvas.pixels[at];
        }
        assert_int_equal(all & CANVAS_CLEAR, 0);
        const struct pong_tube tube = pong_tube_on(&canvas, context.room, PONG_WHITE);
        for (int seat = 0; seat < SIM_TEAMS; seat++) {
            const struct rect spot = pong_tube_spot(&tube, 22, seat == PONG_TOP ? 0 : 24, 1);
            assert_int_equal(canvas_row(&canvas, spot.y + 1)[spot.x], context.seats[seat].colour);
            assert_contains(buffer_text(&text), context.seats[seat].name);
        }
        assert_contains(buffer_text(&text), "score: 0 - 6");
        assert_contains(buffer_text(&text), "SET");
        assert_contains(buffer_text(&text), "POINT");
        canvas_free(&canvas);
        buffer_free(&text);
    }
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
        cmocka_unit_test(the_grid_takes_nine_tenths_of_the_height_of_any_room_that_is_not_upright),
        cmocka_unit_test(
            a_canvas_of_any_shape_is_covered_and_shows_colours_names_and_the_confirmed_score),
        cmocka_unit_test(every_sound_parses_and_the_voices_of_the_title_tune_end_together),
        cmocka_unit_test(the_grid_shows_every_variant_and_all_four_paddles),
        cmocka_unit_test(every_character_looks_different_in_every_mood_at_either_size),
        cmocka_unit_test(each_rival_has_a_portrait_to_be_won_and_no_name_is_given_one),
        cmocka_unit_test(a_name_that_has_chosen_no_face_has_the_same_one_in_either_seat),
    };
    art = pong_view.load_art(NULL);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    pong_view.free_art(art);
    return failures;
}
