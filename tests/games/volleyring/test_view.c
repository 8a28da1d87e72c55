#include "core/audio/tune.h"
#include "core/gfx/text.h"
#include "core/sim/match.h"
#include "games/volleyring/rules/rules.h"
#include "games/volleyring/view/looks.h"
#include "games/volleyring/view/palette.h"
#include "games/volleyring/view/view.h"
#include "support/testing.h"

#include <string.h>

/* A match with its view, drawn in a font whose every glyph is a dot. */
struct stage {
    struct match *match;
    struct volley_looks *looks;
    struct sprite glyph;
    struct buffer text;
    struct fonts fonts;
    struct canvas canvas;
    struct view_feedback feedback;
};

static const struct sprite *dot_glyph(void *context, enum font font, uint32_t character)
{
    (void)font;
    (void)character;
    return context;
}

static void open_stage(struct stage *stage, enum sim_player left, enum sim_player right)
{
    struct sim_setup setup = sim_default_setup(&volley_sim, 0);
    setup.rules_version = 1;
    *stage = (struct stage){
        .match = match_new(&volley_sim, &setup, (enum sim_player[]){left, right}),
        .looks = volley_view.create(NULL),
        .glyph = {.width = 1, .height = 1, .rows = {{0x80}}},
        .fonts = {.glyph = dot_glyph, .context = &stage->glyph, .transcript = &stage->text},
        .canvas = canvas_make(volley_view.width, volley_view.height, &stage->fonts),
    };
}

static void close_stage(struct stage *stage)
{
    canvas_free(&stage->canvas);
    buffer_free(&stage->text);
    volley_view.destroy(stage->looks);
    match_free(stage->match);
}

static void run(struct stage *stage, int ticks, uint8_t held)
{
    for (int i = 0; i < ticks; i++) {
        stage->match->events.count = 0;
        if (!match_over(stage->match)) {
            match_step(stage->match, (const uint8_t[]){held, held});
        }
        stage->feedback = (struct view_feedback){0};
        volley_view.step(stage->looks, stage->match->state, &stage->match->events,
                         &(struct view_context){0}, &stage->feedback);
    }
}

/* Returns the text that was drawn. */
static const char *draw(struct stage *stage, const struct volley_state *state, bool calm)
{
    buffer_resize(&stage->text, 0);
    canvas_fill(&stage->canvas, canvas_bounds(&stage->canvas), CANVAS_CLEAR);
    volley_view.draw(stage->looks, state, &(struct view_context){.calm = calm}, &stage->canvas);
    return buffer_text(&stage->text);
}

static void assert_in_palette(const struct canvas *canvas)
{
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        int number = 0;
        while (number < MSX_COLOURS && msx_colour(number) != canvas->pixels[i]) {
            number++;
        }
        assert_true(number < MSX_COLOURS);
    }
}

static void assert_mirrored(const struct sprite *sprite, const struct sprite *image)
{
    assert_int_equal(sprite->width, 16);
    assert_int_equal(sprite->height, 16);
    for (int y = 0; y < 16; y++) {
        assert_int_equal(image->rows[y][0], sprite_reverse_bits(sprite->rows[y][1]));
        for (int x = 0; x < 16; x++) {
            assert_int_equal(sprite_pixel(sprite, x, y), sprite_pixel(image, 15 - x, y));
        }
    }
}

TEST(the_right_player_is_the_left_one_bit_reversed_in_other_colours)
{
    struct volley_cast cast;
    volley_cast_load(&cast);
    for (int pose = 0; pose < VOLLEY_POSE_COUNT; pose++) {
        for (int plane = 0; plane < VOLLEY_PLANES; plane++) {
            assert_mirrored(&cast.rightward[pose].planes[plane],
                            &cast.leftward[pose].planes[plane]);
        }
    }
    assert_int_not_equal(volley_cast_colour(0), volley_cast_colour(1));
}

TEST(the_running_frames_share_ten_rows_that_are_stored_once)
{
    struct volley_cast cast;
    volley_cast_load(&cast);
    const struct asset *sheet = asset_get(&volleyring_assets, "player.txt");
    const struct sprite head = sprite_load(sheet, "head.back");
    const struct sprite *first = &cast.rightward[VOLLEY_RUN_1].planes[0];
    const struct sprite *second = &cast.rightward[VOLLEY_RUN_2].planes[0];
    assert_int_equal(head.height, 10);
    assert_int_equal(sprite_load(sheet, "run1.back").height, 6);
    assert_memory_equal(first->rows, head.rows, 10 * sizeof head.rows[0]);
    assert_memory_equal(second->rows, head.rows, 10 * sizeof head.rows[0]);
    assert_memory_not_equal(first->rows, second->rows, sizeof first->rows);
}

TEST(the_ring_is_its_quarter_mirrored_both_ways_and_the_net_is_one_row)
{
    struct volley_art art;
    volley_art_load(&art);
    const struct sprite quarter = sprite_load(asset_get(&volleyring_assets, "props.txt"), "ring");
    for (int y = 0; y < VOLLEY_RING_SIZE; y++) {
        for (int x = 0; x < VOLLEY_RING_SIZE; x++) {
            assert_int_equal(sprite_pixel(&art.ring, x, y),
                             sprite_pixel(&quarter, int_min(x, 15 - x), int_min(y, 15 - y)));
        }
    }
    assert_int_equal(quarter.width * quarter.height, 64);
    assert_int_equal(art.net_row.height, 1);
}

TEST(a_match_and_the_splash_cover_the_canvas_in_msx_colours)
{
    struct stage stage;
    open_stage(&stage, SIM_HARD, SIM_EASY);
    while (stage.looks->effects.celebration < 300) {
        run(&stage, 199, 0);
        draw(&stage, stage.match->state, false);
        assert_in_palette(&stage.canvas);
    }
    assert_contains(buffer_text(&stage.text), "Pip wins!");
    volley_view.draw_splash(stage.looks, 0, &(struct view_context){0}, &stage.canvas);
    assert_in_palette(&stage.canvas);
    assert_contains(buffer_text(&stage.text), "Nick Shcherbyna");
    close_stage(&stage);
}

TEST(banners_name_each_fault_and_match_point_from_the_state_alone)
{
    struct stage stage;
    open_stage(&stage, SIM_IDLE, SIM_IDLE);
    struct volley_state state = *(const struct volley_state *)stage.match->state;
    state.server = 1;
    assert_contains(draw(&stage, &state, false), "Skerry, jump to serve");
    state.score[0] = 14;
    assert_contains(draw(&stage, &state, false), "MATCH POINT");
    state.phase = VOLLEY_PAUSE;
    state.fault = VOLLEY_GROUNDED;
    assert_contains(draw(&stage, &state, false), "GROUND! Point to Skerry");
    state.fault = VOLLEY_NETTED;
    assert_contains(draw(&stage, &state, false), "NET!");
    state.fault = VOLLEY_THIRD_CONTACT;
    assert_contains(draw(&stage, &state, false), "THIRD TOUCH!");
    close_stage(&stage);
}

TEST(a_strike_sounds_and_rumbles_for_the_striker)
{
    struct stage stage;
    open_stage(&stage, SIM_PERSON, SIM_PERSON);
    const struct volley_state *state = stage.match->state;
    while (state->strikes == 0) {
        run(&stage, 1, SIM_JUMP);
    }
    assert_ptr_equal(stage.feedback.cues.effects[0], asset_get(&volleyring_assets, "return.mml"));
    assert_int_equal(stage.feedback.rumble[state->server], VIEW_RUMBLE_LIGHT);
    assert_int_equal(stage.feedback.rumble[volley_opponent(state->server)], VIEW_RUMBLE_NONE);
    close_stage(&stage);
}

TEST(calm_keeps_the_pier_from_shaking)
{
    struct stage stage;
    open_stage(&stage, SIM_IDLE, SIM_IDLE);
    const uint32_t *shown = canvas_row(&stage.canvas, 181);
    const uint32_t *still = canvas_row(&stage.looks->harbour, 181);
    stage.looks->effects.shake = 2;
    draw(&stage, stage.match->state, false);
    assert_memory_not_equal(shown, still, VOLLEY_WIDTH * sizeof *shown);
    draw(&stage, stage.match->state, true);
    assert_memory_equal(shown, still, VOLLEY_WIDTH * sizeof *shown);
    close_stage(&stage);
}

TEST(three_quick_rings_of_a_bell_call_the_whale_and_slow_ones_do_not)
{
    struct stage stage;
    open_stage(&stage, SIM_PERSON, SIM_IDLE);
    const struct volley_bells *bells = &stage.looks->effects.bells;
    run(&stage, 30, SIM_LEFT);
    for (int ring = 0; ring < 4; ring++) {
        run(&stage, 1, SIM_JUMP);
        run(&stage, 150, 0);
    }
    run(&stage, 80, SIM_JUMP);
    assert_int_equal(bells->whale, 0);
    run(&stage, 40, SIM_JUMP);
    assert_true(bells->whale > 0);
    run(&stage, 200, 0);
    draw(&stage, stage.match->state, false);
    assert_in_palette(&stage.canvas);
    volley_view.reset(stage.looks);
    assert_int_equal(bells->whale, 0);
    close_stage(&stage);
}

TEST(every_sound_parses_and_the_title_tunes_voices_end_together)
{
    for (size_t i = 0; i < volleyring_assets.count; i++) {
        const struct asset *asset = &volleyring_assets.files[i];
        if (strstr(asset->name, ".mml") == NULL) {
            continue;
        }
        struct tune tune;
        struct error error;
        assert_true(tune_parse(asset->data, &tune, &error));
        if (strcmp(asset->name, "title.mml") == 0) {
            assert_in_range(tune.length, 18 * TUNE_SAMPLE_RATE, 22 * TUNE_SAMPLE_RATE);
            for (int voice = 0; voice < TUNE_VOICES; voice++) {
                assert_int_equal(tune.voices[voice].length, tune.length);
            }
        }
        tune_free(&tune);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_right_player_is_the_left_one_bit_reversed_in_other_colours),
        cmocka_unit_test(the_running_frames_share_ten_rows_that_are_stored_once),
        cmocka_unit_test(the_ring_is_its_quarter_mirrored_both_ways_and_the_net_is_one_row),
        cmocka_unit_test(a_match_and_the_splash_cover_the_canvas_in_msx_colours),
        cmocka_unit_test(banners_name_each_fault_and_match_point_from_the_state_alone),
        cmocka_unit_test(a_strike_sounds_and_rumbles_for_the_striker),
        cmocka_unit_test(calm_keeps_the_pier_from_shaking),
        cmocka_unit_test(three_quick_rings_of_a_bell_call_the_whale_and_slow_ones_do_not),
        cmocka_unit_test(every_sound_parses_and_the_title_tunes_voices_end_together),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
