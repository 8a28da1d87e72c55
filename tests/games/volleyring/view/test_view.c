#include "core/audio/tune.h"
#include "core/base/utf8.h"
#include "core/game/lineup.h"
#include "core/sim/match.h"
#include "core/sim/variants.h"
#include "games/volleyring/rules/rules.h"
#include "games/volleyring/view/looks.h"
#include "games/volleyring/view/palette.h"
#include "games/volleyring/view/poses.h"
#include "games/volleyring/view/view.h"
#include "games/volleyring/view/vignette.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

enum { WIDE = 342, COURTS = 9 };

/* A match with its view, drawn in a font whose every glyph is a dot. */
struct stage {
    struct match *match;
    struct volley_state *state;
    struct view_art *art;
    struct volley_looks *looks;
    struct view_context context;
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

static void open_match(struct stage *stage, struct sim_setup setup, enum sim_player left,
                       enum sim_player right)
{
    const enum sim_player players[] = {left, right, left, right};
    *stage = (struct stage){
        .match = match_new(&volley_sim, &setup, players),
        .art = volley_view.load_art(NULL),
        .glyph = {.width = 1, .height = 1, .rows = {{0x80}}},
        .fonts = {.glyph = dot_glyph, .context = &stage->glyph, .transcript = &stage->text},
        .canvas = canvas_make(WIDE, volley_view.height, &stage->fonts),
    };
    stage->state = stage->match->state;
    stage->looks = volley_view.create(stage->art);
    stage->context =
        lineup_context(stage->art, players, setup.seat_count, &stage->match->recording.labels);
    stage->context.confirmed = stage->state;
}

static void open_stage(struct stage *stage, enum sim_player left, enum sim_player right)
{
    open_match(stage, sim_default_setup(&volley_sim, 1), left, right);
}

static void close_stage(struct stage *stage)
{
    canvas_free(&stage->canvas);
    buffer_free(&stage->text);
    volley_view.destroy(stage->looks);
    volley_view.free_art(stage->art);
    match_free(stage->match);
}

static void show(struct stage *stage, const struct sim_events *events)
{
    stage->feedback = (struct view_feedback){0};
    volley_view.step(stage->looks, stage->state, events, &stage->context, &stage->feedback);
}

static void run(struct stage *stage, int ticks, uint8_t held)
{
    for (int i = 0; i < ticks; i++) {
        stage->match->events.count = 0;
        if (!match_over(stage->match)) {
            match_step(stage->match, (const uint8_t[]){held, held, held, held});
        }
        show(stage, &stage->match->events);
    }
}

/* As if the seat had just struck the ring, at that x. */
static void strike(struct stage *stage, int seat, enum volley_shot shot,
                   enum volley_quality quality, int x)
{
    stage->state->phase = VOLLEY_RALLY;
    stage->state->rally = 2;
    stage->state->shot = (int32_t)shot;
    stage->state->quality = (int32_t)quality;
    stage->state->ring.x = x;
    const struct sim_event event = {
        .kind = VOLLEY_EVENT_STRIKE, .seat = seat, .x = x, .detail = (int)shot};
    show(stage, &(struct sim_events){{event}, 1});
}

/* Returns the text that was drawn. */
static const char *draw(struct stage *stage)
{
    buffer_resize(&stage->text, 0);
    canvas_fill(&stage->canvas, canvas_bounds(&stage->canvas), CANVAS_CLEAR);
    volley_view.draw(stage->looks, stage->state, &stage->context, &stage->canvas);
    return buffer_text(&stage->text);
}

static uint32_t pixel(struct stage *stage, int x, int y)
{
    const struct volley_pen pen = volley_pen_on(&stage->canvas);
    return canvas_row(&stage->canvas, pen.y + y)[pen.x + x];
}

/* Of a part of the court, newly drawn. */
static uint32_t look_at(struct stage *stage, struct rect part)
{
    draw(stage);
    uint32_t hash = 0;
    for (int i = 0; i < part.w * part.h; i++) {
        hash = hash * 31 + pixel(stage, part.x + i % part.w, part.y + i / part.w);
    }
    return hash;
}

#define COURT ((struct rect){0, 0, VOLLEY_WIDTH, VOLLEY_HEIGHT})

static void assert_covered(const struct canvas *canvas)
{
    uint32_t all = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        all |= canvas->pixels[i];
    }
    assert_int_equal(all & CANVAS_CLEAR, 0);
}

static const struct asset *sound(const char *name)
{
    return asset_get(&volleyring_assets, name);
}

TEST(each_court_and_the_splash_cover_a_canvas_of_any_shape)
{
    static const int sizes[][2] = {{256, 192}, {342, 192}, {1280, 192}, {256, 960}, {257, 193}};
    struct stage stage;
    open_stage(&stage, SIM_IDLE, SIM_IDLE);
    assert_int_equal(stage.art->court_count, COURTS);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        canvas_free(&stage.canvas);
        stage.canvas = canvas_make(sizes[i][0], sizes[i][1], &stage.fonts);
        for (stage.context.court = 0; stage.context.court < COURTS; stage.context.court++) {
            stage.looks->effects.shake = 2;
            draw(&stage);
            assert_covered(&stage.canvas);
            canvas_fill(&stage.canvas, canvas_bounds(&stage.canvas), CANVAS_CLEAR);
            volley_view.draw_splash(stage.looks, 0, &stage.context, &stage.canvas);
            assert_covered(&stage.canvas);
            assert_contains(buffer_text(&stage.text), "Nick Shcherbyna");
        }
    }
    close_stage(&stage);
}

TEST(scenery_is_painted_once_for_a_size)
{
    struct stage stage;
    open_stage(&stage, SIM_IDLE, SIM_IDLE);
    draw(&stage);
    stage.looks->cache->scenery.still.pixels[0] = 0x123456;
    draw(&stage);
    assert_int_equal(stage.canvas.pixels[0], 0x123456);
    stage.context.court = 1;
    draw(&stage);
    assert_int_not_equal(stage.canvas.pixels[0], 0x123456);
    close_stage(&stage);
}

/* Every pixel of every player who stands alone is that player's own. */
static void assert_players_are_uncovered(struct stage *stage)
{
    draw(stage);
    for (int seat = 0; seat < SIM_TEAMS; seat++) {
        const struct volley_sheet *sheet =
            volley_pack_sheet(stage->looks->catalogue->character_packs[seat]);
        const struct volley_figure figure =
            volley_poses_playing(sheet, stage->state, stage->state, seat, stage->looks->ticks);
        const struct volley_planes planes = volley_planes_facing(
            volley_sheet_frame(sheet, figure.pose, figure.frame), figure.facing);
        for (int i = 0; i < planes.count * 32 * 32; i++) {
            const int x = i % 32;
            const int y = i / 32 % 32;
            if (sprite_pixel(&planes.sprites[i / (32 * 32)], x, y)) {
                assert_int_equal(pixel(stage, figure.x - 16 + x, figure.y - 32 + y),
                                 planes.colours[i / (32 * 32)]);
            }
        }
    }
}

TEST(under_both_rules_the_ring_never_covers_a_player_and_a_win_is_not_put_in_words)
{
    for (int version = 1; version <= volley_sim.rules_version; version++) {
        struct sim_setup setup = sim_default_setup(&volley_sim, 1);
        setup.rules_version = (uint16_t)version;
        struct stage stage;
        open_match(&stage, setup, SIM_HARD, SIM_EASY);
        stage.context.calm = true;
        int overlaps = 0;
        while (!match_over(stage.match)) {
            run(&stage, 1, 0);
            const struct volley_player *player = &stage.state->players[stage.state->side];
            const int above = VOLLEY_FLOOR_Y - player->jump - stage.state->ring.y;
            if (abs(player->x - stage.state->ring.x) < 16 && above > 0 && above < 28 &&
                overlaps++ < 60) {
                assert_players_are_uncovered(&stage);
            }
        }
        assert_true(overlaps > 0);
        run(&stage, 200, 0);
        assert_int_equal(stage.looks->effects.celebration, 201);
        assert_lacks(draw(&stage), "win");
        assert_lacks(draw(&stage), "Point");
        assert_null(volley_view.music(stage.state));
        close_stage(&stage);
    }
}

TEST(banners_name_each_fault_and_what_is_at_stake)
{
    struct stage stage;
    open_stage(&stage, SIM_PERSON, SIM_PERSON);
    struct volley_state *state = stage.state;
    state->server = state->striker_seat = 1;
    assert_contains(draw(&stage), "Skerry, jump to serve");
    assert_ptr_equal(volley_view.music(state), sound("match.mml"));
    state->score[0] = 14;
    assert_contains(draw(&stage), "MATCH POINT");
    assert_ptr_equal(volley_view.music(state), sound("match-lift.mml"));
    state->scoring.sets_to_win = 2;
    assert_contains(draw(&stage), "SET POINT");
    assert_ptr_equal(volley_view.music(state), sound("match.mml"));
    state->phase = VOLLEY_PAUSE;
    state->fault = VOLLEY_GROUNDED;
    assert_contains(draw(&stage), "GROUND! Point to Skerry");
    state->fault = VOLLEY_THIRD_CONTACT;
    assert_contains(draw(&stage), "THIRD TOUCH!");
    state->fault = VOLLEY_NETTED;
    state->score[1] = 15;
    state->scoring.sets[1] = 1;
    stage.context.seats[1].name = "Zoë";
    assert_contains(draw(&stage), "NET! Set to Zoë");
    assert_ptr_equal(volley_view.music(state), sound("match.mml"));
    close_stage(&stage);
}

TEST(a_guessed_point_is_not_shown_or_celebrated)
{
    struct stage stage;
    open_stage(&stage, SIM_PERSON, SIM_PERSON);
    stage.state->phase = VOLLEY_RALLY;
    stage.state->score[0] = 14;
    const struct volley_state confirmed = *stage.state;
    stage.context.confirmed = &confirmed;
    stage.state->score[0] = 15;
    stage.state->fault = VOLLEY_GROUNDED;
    for (int phase = VOLLEY_PAUSE; phase <= VOLLEY_OVER; phase++) {
        stage.state->phase = phase;
        show(&stage, &(struct sim_events){0});
        assert_contains(draw(&stage), "14");
        assert_lacks(draw(&stage), "15");
        assert_lacks(draw(&stage), "GROUND");
        assert_int_equal(stage.looks->effects.celebration, 0);
    }
    close_stage(&stage);
}

TEST(the_mark_and_the_shots_name_are_only_for_an_aided_team)
{
    struct stage stage;
    open_stage(&stage, SIM_PERSON, SIM_PERSON);
    strike(&stage, 0, VOLLEY_LOB, VOLLEY_GOOD, 60);
    stage.state->mark_x = 90;
    const struct rect mark = {90, VOLLEY_GROUND, VOLLEY_RING_SIZE, 4};
    const uint32_t bare = look_at(&stage, mark);
    stage.context.seats[1].aided = true;
    strike(&stage, 0, VOLLEY_LOB, VOLLEY_GOOD, 60);
    assert_int_equal(look_at(&stage, mark), bare);
    assert_lacks(draw(&stage), "Lob");
    stage.context.seats[0].aided = true;
    strike(&stage, 0, VOLLEY_LOB, VOLLEY_POOR, 60);
    assert_int_not_equal(look_at(&stage, mark), bare);
    assert_contains(draw(&stage), "Mishit Lob");
    close_stage(&stage);
}

TEST(a_hard_hit_freezes_flashes_trails_and_shakes_unless_calm)
{
    struct stage stage;
    open_stage(&stage, SIM_PERSON, SIM_PERSON);
    strike(&stage, 0, VOLLEY_SPIKE, VOLLEY_POOR, 60);
    assert_int_equal(stage.feedback.freeze, 0);
    assert_int_equal(stage.feedback.rumble[0], VIEW_RUMBLE_LIGHT);
    strike(&stage, 0, VOLLEY_SPIKE, VOLLEY_GOOD, 60);
    assert_in_range(stage.feedback.freeze, 1, 8);
    assert_int_equal(stage.feedback.rumble[0], VIEW_RUMBLE_HEAVY);
    assert_int_equal(stage.feedback.rumble[1], VIEW_RUMBLE_NONE);

    const struct volley_effects effects[] = {
        {.flash = stage.looks->effects.flash},
        {.trails = {{{{90, 60}, {80, 60}, {70, 60}}, 3}}},
        {.shake = 2},
    };
    volley_view.reset(stage.looks);
    const uint32_t quiet = look_at(&stage, COURT);
    for (size_t i = 0; i < COUNT_OF(effects); i++) {
        stage.looks->effects = effects[i];
        stage.context.calm = false;
        assert_int_not_equal(look_at(&stage, COURT), quiet);
        stage.context.calm = true;
        assert_int_equal(look_at(&stage, COURT), quiet);
    }
    strike(&stage, 0, VOLLEY_SPIKE, VOLLEY_PERFECT, 60);
    assert_int_equal(stage.feedback.freeze, 0);
    close_stage(&stage);
}

TEST(a_strike_is_heard_from_its_side_and_higher_as_the_pace_rises)
{
    struct stage stage;
    open_stage(&stage, SIM_PERSON, SIM_PERSON);
    const struct cues *cues = &stage.feedback.cues;
    for (int shot = 0; shot < VOLLEY_SHOT_COUNT; shot++) {
        strike(&stage, shot % 2, (enum volley_shot)shot, VOLLEY_GOOD, shot % 2 == 0 ? 20 : 220);
        assert_int_equal(cues->count, 1);
        assert_true(cues->pans[0] * volley_facing(shot % 2) < -40);
    }
    int last_pitch = 0;
    for (stage.state->ring.pace = 1; stage.state->ring.pace <= 10; stage.state->ring.pace++) {
        strike(&stage, 0, VOLLEY_RETURN, VOLLEY_GOOD, 20);
        assert_int_equal(cues->count, 2);
        struct tune tune;
        struct error error;
        assert_true(tune_parse(cues->effects[1]->data, &tune, &error));
        assert_true(tune.voices[0].notes[0].pitch > last_pitch);
        last_pitch = tune.voices[0].notes[0].pitch;
        tune_free(&tune);
    }
    assert_contains(draw(&stage), "Rally 2!!!");
    close_stage(&stage);
}

static void open_varied(struct stage *stage, const char *variants, enum sim_player players)
{
    struct sim_setup setup = sim_default_setup(&volley_sim, 1);
    assert_true(variants_set(&volley_sim, &setup, variants));
    open_match(stage, setup, players, players);
}

TEST(each_variant_can_be_seen_before_the_serve_and_has_a_picture_that_moves)
{
    static const char *const variants[VOLLEY_VIGNETTE_COUNT + 1] = {
        "rings=2", "gravity=low", "net=low",   "net=high",    "net=moving",
        "wind=on", "floor=ice",   "touches=1", "specials=on", ""};
    uint32_t courts[COUNT_OF(variants)];
    for (int i = 0; i < (int)COUNT_OF(variants); i++) {
        struct stage stage;
        open_varied(&stage, variants[i], SIM_PERSON);
        courts[i] = look_at(&stage, COURT);
        for (int other = 0; other < i; other++) {
            assert_int_not_equal(courts[i], courts[other]);
        }
        struct canvas frames[2];
        for (int frame = 0; frame < 2 && i < VOLLEY_VIGNETTE_COUNT; frame++) {
            frames[frame] = canvas_make(VIEW_VARIANT_WIDTH, VIEW_VARIANT_HEIGHT, NULL);
            canvas_fill(&frames[frame], canvas_bounds(&frames[frame]), CANVAS_CLEAR);
            volley_view.draw_variant(stage.art, i, 65 * frame, &frames[frame]);
            assert_covered(&frames[frame]);
        }
        if (i < VOLLEY_VIGNETTE_COUNT) {
            assert_memory_not_equal(frames[0].pixels, frames[1].pixels,
                                    sizeof(uint32_t) * VIEW_VARIANT_WIDTH * VIEW_VARIANT_HEIGHT);
            canvas_free(&frames[0]);
            canvas_free(&frames[1]);
        }
        close_stage(&stage);
    }
}

TEST(the_flags_fly_with_the_wind_and_the_second_ring_has_its_own_mark)
{
    struct stage stage;
    open_varied(&stage, "wind=on rings=2", SIM_PERSON);
    for (int way = -1; way <= 1; way += 2) {
        stage.state->ring.conditions.wind = way;
        draw(&stage);
        assert_int_equal(pixel(&stage, 78 + 3 * way, 86), VOLLEY_GOLD);
        assert_int_not_equal(pixel(&stage, 78 - 3 * way, 86), VOLLEY_GOLD);
    }
    stage.state->phase = VOLLEY_RALLY;
    stage.state->other.mark_x = 10;
    stage.context.seats[0].aided = true;
    draw(&stage);
    assert_int_equal(pixel(&stage, 11, VOLLEY_GROUND + 1), VOLLEY_BLUE);
    close_stage(&stage);
}

TEST(a_full_meter_says_how_to_use_it_and_a_special_how_to_answer_it)
{
    static const char *const words[VOLLEY_SPECIAL_END][2] = {
        [VOLLEY_COMET] = {"Comet!", "Jump backward!"},
        [VOLLEY_ANCHOR] = {"Anchor!", "Dive!"},
        [VOLLEY_BOOMERANG] = {"Boomerang!", "Jump forward!"},
    };
    struct stage stage;
    open_varied(&stage, "specials=on", SIM_PERSON);
    stage.context.seats[0].aided = true;
    strike(&stage, 0, VOLLEY_RETURN, VOLLEY_GOOD, 60);
    assert_null(strstr(draw(&stage), "Dive in a jump"));
    stage.state->meters[0] = VOLLEY_FULL_METER;
    assert_contains(draw(&stage), "Dive in a jump");
    for (int special = VOLLEY_COMET; special < VOLLEY_SPECIAL_END; special++) {
        stage.state->ring.special = special;
        strike(&stage, 1, VOLLEY_LOB, VOLLEY_GOOD, 160);
        assert_contains(draw(&stage), words[special][0]);
        assert_contains(draw(&stage), words[special][1]);
        const struct sim_event swoop = {.kind = VOLLEY_EVENT_SWOOP, .detail = special};
        show(&stage, &(struct sim_events){{swoop}, 1});
        assert_int_equal(stage.feedback.cues.count, 1);
    }
    close_stage(&stage);
}

TEST(each_stance_has_its_pose)
{
    static const struct {
        struct volley_player player;
        enum volley_pose pose;
    } cases[] = {
        {{.stance = VOLLEY_JUMPING}, VOLLEY_POSE_JUMP},
        {{.stance = VOLLEY_BLOCKING}, VOLLEY_POSE_BLOCK},
        {{.stance = VOLLEY_STRIKING, .shot = VOLLEY_LOB}, VOLLEY_POSE_STRIKE},
        {{.stance = VOLLEY_STRIKING, .shot = VOLLEY_SPIKE}, VOLLEY_POSE_SPIKE},
        {{.stance = VOLLEY_LANDING}, VOLLEY_POSE_LAND},
        {{.stance = VOLLEY_DIVING}, VOLLEY_POSE_DIVE},
        {{.stance = VOLLEY_RECOVERING, .delay = 20}, VOLLEY_POSE_DIVE},
        {{.stance = VOLLEY_RECOVERING, .delay = 2}, VOLLEY_POSE_LAND},
    };
    struct stage stage;
    open_stage(&stage, SIM_PERSON, SIM_PERSON);
    const struct volley_sheet *sheet =
        volley_pack_sheet(stage.looks->catalogue->character_packs[0]);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        stage.state->players[0] = cases[i].player;
        assert_int_equal(volley_poses_playing(sheet, stage.state, stage.state, 0, 0).pose,
                         cases[i].pose);
    }
    close_stage(&stage);
}

TEST(a_tired_player_sweats)
{
    struct stage stage;
    open_stage(&stage, SIM_PERSON, SIM_PERSON);
    const uint32_t fresh = look_at(&stage, COURT);
    stage.state->players[0].fatigue = 20;
    assert_int_equal(look_at(&stage, COURT), fresh);
    stage.state->players[0].fatigue = 70;
    assert_int_not_equal(look_at(&stage, COURT), fresh);
    close_stage(&stage);
}

TEST(four_players_of_one_character_all_look_different)
{
    struct stage stage;
    open_stage(&stage, SIM_PERSON, SIM_PERSON);
    for (int character = 0; character < stage.art->character_count; character++) {
        const enum sim_player people[SIM_MAX_SEATS] = {SIM_PERSON};
        struct recording_labels labels = {0};
        for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
            utf8_copy(labels.characters[seat], RECORDING_LABEL_SIZE,
                      stage.art->characters[character].id);
        }
        stage.context = lineup_context(stage.art, people, SIM_MAX_SEATS, &labels);
        const struct volley_cast cast = volley_cast_of(stage.looks->catalogue, &stage.context);
        struct canvas shown[SIM_MAX_SEATS];
        for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
            shown[seat] = canvas_make(32, 32, NULL);
            volley_cast_draw(&cast.actors[seat], (struct volley_figure){.x = 16, .y = 32}, 1,
                             (struct volley_pen){.canvas = &shown[seat]});
            for (int other = 0; other < seat; other++) {
                int differences = 0;
                for (int i = 0; i < 32 * 32; i++) {
                    differences += shown[seat].pixels[i] != shown[other].pixels[i];
                }
                assert_true(differences > 60);
            }
        }
        for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
            canvas_free(&shown[seat]);
        }
    }
    close_stage(&stage);
}

TEST(three_quick_rings_of_a_bell_call_the_whale_and_slow_ones_do_not)
{
    struct stage stage;
    open_stage(&stage, SIM_PERSON, SIM_IDLE);
    const struct volley_bells *bells = &stage.looks->effects.bells;
    run(&stage, 30, SIM_LEFT);
    for (int ring = 0; ring < 6; ring++) {
        run(&stage, 20, SIM_JUMP);
        run(&stage, ring < 4 ? 130 : 40, 0);
    }
    assert_int_equal(bells->whale, 0);
    run(&stage, 25, SIM_JUMP);
    assert_true(bells->whale > 0);
    run(&stage, 200, 0);
    const uint32_t with_whale = look_at(&stage, (struct rect){140, 116, 30, 16});
    volley_view.reset(stage.looks);
    assert_int_not_equal(look_at(&stage, (struct rect){140, 116, 30, 16}), with_whale);
    close_stage(&stage);
}

TEST(every_sound_parses_and_the_voices_of_each_looping_tune_end_together)
{
    int loops = 0;
    for (size_t i = 0; i < volleyring_assets.count; i++) {
        const struct asset *asset = &volleyring_assets.files[i];
        if (strstr(asset->name, ".mml") == NULL) {
            continue;
        }
        struct tune tune;
        struct error error;
        assert_true(tune_parse(asset->data, &tune, &error));
        if (tune.length > 18 * TUNE_SAMPLE_RATE) {
            loops++;
            for (int voice = 0; voice < TUNE_VOICES; voice++) {
                assert_int_equal(tune.voices[voice].length, tune.length);
            }
        }
        tune_free(&tune);
    }
    assert_int_equal(loops, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_court_and_the_splash_cover_a_canvas_of_any_shape),
        cmocka_unit_test(scenery_is_painted_once_for_a_size),
        cmocka_unit_test(
            under_both_rules_the_ring_never_covers_a_player_and_a_win_is_not_put_in_words),
        cmocka_unit_test(banners_name_each_fault_and_what_is_at_stake),
        cmocka_unit_test(a_guessed_point_is_not_shown_or_celebrated),
        cmocka_unit_test(the_mark_and_the_shots_name_are_only_for_an_aided_team),
        cmocka_unit_test(a_hard_hit_freezes_flashes_trails_and_shakes_unless_calm),
        cmocka_unit_test(a_strike_is_heard_from_its_side_and_higher_as_the_pace_rises),
        cmocka_unit_test(each_variant_can_be_seen_before_the_serve_and_has_a_picture_that_moves),
        cmocka_unit_test(the_flags_fly_with_the_wind_and_the_second_ring_has_its_own_mark),
        cmocka_unit_test(a_full_meter_says_how_to_use_it_and_a_special_how_to_answer_it),
        cmocka_unit_test(each_stance_has_its_pose),
        cmocka_unit_test(a_tired_player_sweats),
        cmocka_unit_test(four_players_of_one_character_all_look_different),
        cmocka_unit_test(three_quick_rings_of_a_bell_call_the_whale_and_slow_ones_do_not),
        cmocka_unit_test(every_sound_parses_and_the_voices_of_each_looping_tune_end_together),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
