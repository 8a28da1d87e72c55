#include "core/export/point_clip.h"
#include "core/sim/match.h"
#include "games/registry.h"
#include "support/autoplay.h"
#include "support/testing.h"

/* The clips are of real matches, with a view that draws only the hash of the state. */
static const struct playback *watched;

static void step(void *looks, const void *state, const struct sim_events *events,
                 const struct view_context *context, struct view_feedback *feedback)
{
    (void)looks;
    (void)events;
    (void)feedback;
    assert_ptr_equal(context->confirmed, state);
}

static uint32_t hash_of(const void *state)
{
    return sim_hash(watched->sim, &watched->recording.setup, state);
}

static void draw(const void *looks, const void *state, const struct view_context *context,
                 struct canvas *canvas)
{
    (void)looks;
    (void)context;
    canvas->pixels[canvas->width - 1] = hash_of(state);
}

static struct playback *record(const struct game *game)
{
    static const enum sim_player players[SIM_MAX_SEATS] = {SIM_HARD, SIM_HARD};
    const struct sim *sim = game->action->sim;
    const struct sim_setup setup = sim_default_setup(sim, 0);
    struct match *match = match_new(sim, &setup, players);
    match_run(match, 20000);
    struct replay replay = match_replay(match, game->id);
    struct error error;
    struct playback *playback = playback_open(sim, &replay, &error);
    assert_non_null(playback);
    replay_free(&replay);
    match_free(match);
    return playback;
}

static struct clip *open_clip(struct playback *playback, size_t point, enum clip_kind kind)
{
    static const struct view view = {.width = 200, .height = 100, .step = step, .draw = draw};
    static const struct action_game action = {.view = &view};
    static const struct game game = {.action = &action};
    static const struct view_art art = {0};
    watched = playback;
    return point_clip_new(NULL, &game, &art, playback, point, kind);
}

static void assert_shows_tick(struct clip *clip, struct playback *playback, uint32_t tick)
{
    struct canvas canvas = canvas_make(clip->width, clip->height, NULL);
    clip->type->draw(clip, &canvas);
    playback_seek(playback, tick);
    assert_int_equal(canvas.pixels[canvas.width - 1], hash_of(playback->state));
    canvas_free(&canvas);
}

static void skip_frames(struct clip *clip, int frames)
{
    for (int frame = 0; frame < frames; frame++) {
        clip->type->advance(clip);
    }
}

TEST(a_clip_runs_from_the_point_before_to_its_end_and_leaves_the_playback_alone)
{
    struct playback *playback = record(game_find(&registry_games, "pong"));
    const struct playback_point point = playback->points[3];
    playback_seek(playback, 77);
    struct clip *clip = open_clip(playback, 3, CLIP_ANIMATION);
    struct clip *still = open_clip(playback, 3, CLIP_STILL);
    assert_int_equal(playback->tick, 77);
    assert_shows_tick(clip, playback, point.start);
    skip_frames(clip, clip->frame_count - 1);
    assert_shows_tick(clip, playback, point.end);
    assert_shows_tick(still, playback, point.end);
    clip_free(clip);
    clip_free(still);
    playback_free(playback);
}

TEST(a_very_long_point_is_hurried_at_first_and_ends_at_its_own_speed)
{
    struct playback *playback = record(game_find(&registry_games, "volleyring"));
    const uint32_t end = playback->recording.ticks;
    const uint32_t minute = 60 * (uint32_t)sim_tick_rate(playback->sim, &playback->recording.setup);
    assert_true(end > 2 * minute);
    playback->points[0].end = end; /* As if the whole match were one point. */
    struct clip *clip = open_clip(playback, 0, CLIP_ANIMATION);
    assert_int_equal(clip->frame_count, POINT_CLIP_MAX_SECONDS * CLIP_FRAME_RATE);
    assert_shows_tick(clip, playback, 0);
    skip_frames(clip, clip->frame_count - 1 - 60 * CLIP_FRAME_RATE);
    assert_shows_tick(clip, playback, end - minute);
    skip_frames(clip, 60 * CLIP_FRAME_RATE);
    assert_shows_tick(clip, playback, end);
    clip_free(clip);
    playback_free(playback);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_clip_runs_from_the_point_before_to_its_end_and_leaves_the_playback_alone),
        cmocka_unit_test(a_very_long_point_is_hurried_at_first_and_ends_at_its_own_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
