#include "core/shell/match/viewer.h"

#include "core/base/memory.h"
#include "core/export/export_dialog.h"
#include "core/game/lineup.h"
#include "core/runner/replay.h"
#include "core/scene/scrubber.h"
#include "core/scene/share.h"
#include "core/shell/match/seat_card.h"
#include "core/shell/match/takeover.h"
#include "core/ui/theme.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

enum {
    MAX_DOUBLINGS = 3,    /* From 1/8x to 8x. */
    HEARD_DOUBLINGS = 1,  /* Any faster, and the sounds would be a clatter. */
    GRACE_STEPS = 45,     /* Going back this soon after a point goes to the one before. */
    CONTROLS_TICKS = 150, /* For which they stay in view while it plays. */
    BAR_HEIGHT = 16,
    BAR_Y = THEME_CONTENT_HEIGHT - BAR_HEIGHT,
    TRACK_X = 142,
    TRACK_WIDTH = 330,
};

struct viewer {
    struct scene scene;
    struct playback *playback;
    enum match_answer *answer;
    struct seats *takers;
    struct match_view view;
    struct scrubber scrubber;
    bool paused;
    int doublings;   /* Of the speed. */
    int shown_ticks; /* For how much longer the controls show. */
    struct takeover takeover;
};

static bool at_end(const struct viewer *viewer)
{
    return viewer->view.runner->over;
}

static void play(struct viewer *viewer)
{
    const struct view_feedback feedback =
        match_view_tick(&viewer->view, ldexp(1, viewer->doublings), NULL);
    if (viewer->doublings <= HEARD_DOUBLINGS) {
        match_view_sound(&viewer->view, &feedback);
    }
}

static void step(struct viewer *viewer, int direction)
{
    viewer->paused = true;
    if (direction < 0) {
        match_view_seek(&viewer->view, (int64_t)viewer->playback->tick - 1);
    } else {
        match_view_step(&viewer->view);
    }
}

static void jump_to_point(struct viewer *viewer, int direction)
{
    const struct playback *playback = viewer->playback;
    const int64_t now = playback->tick;
    const int64_t grace = viewer->paused || at_end(viewer) ? 0 : GRACE_STEPS;
    int64_t target = direction < 0 ? 0 : playback->recording.ticks;
    for (size_t i = 0; i < playback->point_count; i++) {
        const int64_t point = playback->points[i].end;
        if (direction < 0 ? point < now - grace : point > now && point < target) {
            target = point;
        }
    }
    match_view_seek(&viewer->view, target);
}

static void toggle_pause(struct viewer *viewer)
{
    if (at_end(viewer)) {
        match_view_seek(&viewer->view, 0);
        viewer->paused = false;
    } else {
        viewer->paused = !viewer->paused;
        match_view_hold(&viewer->view);
    }
}

static void work_transport(struct viewer *viewer, const struct input *input)
{
    const int steps = input_step(input, ACTION_LEFT, ACTION_RIGHT);
    const int points = input_step(input, ACTION_PREVIOUS, ACTION_NEXT);
    viewer->doublings += input_step(input, ACTION_DOWN, ACTION_UP) + int_sign(input->mouse.wheel);
    viewer->doublings = int_clamp(viewer->doublings, -MAX_DOUBLINGS, MAX_DOUBLINGS);
    int64_t position = viewer->playback->tick;

    if (scrubber_update(&viewer->scrubber, input, &position)) {
        match_view_seek(&viewer->view, position);
    } else if (input_pressed(input, ACTION_CONFIRM) || input_pressed(input, ACTION_START) ||
               input_clicked(input, (struct rect){0, 0, SCREEN_WIDTH, BAR_Y})) {
        toggle_pause(viewer);
    } else if (steps != 0) {
        step(viewer, steps);
    } else if (points != 0) {
        jump_to_point(viewer, points);
    } else if (!viewer->paused) {
        play(viewer);
    }
    const bool in_use = input->active || input->held != 0 || viewer->paused || at_end(viewer) ||
                        !viewer->view.game->action->view->spare_foot;
    viewer->shown_ticks = in_use ? CONTROLS_TICKS : int_max(0, viewer->shown_ticks - 1);
    viewer->scene.hints_faded = theme_faded(viewer->shown_ticks);
    viewer->scene.music =
        viewer->paused || viewer->doublings != 0 ? NULL : match_view_music(&viewer->view);
    viewer->scene.keeps_awake = !viewer->paused && !at_end(viewer);
    viewer->scene.still = viewer->paused && input->held == 0;
}

static void hold_still(struct viewer *viewer)
{
    viewer->paused = true;
    match_view_hold(&viewer->view);
}

static struct scene_change refuse(const struct viewer *viewer, const char *why)
{
    services_notify(viewer->scene.services, "%s", why);
    services_play(viewer->scene.services, UI_SOUND_REFUSE);
    return scene_stay();
}

/* The point on screen, which is the one just ended until the next is under way. */
static struct scene_change export_point(struct viewer *viewer)
{
    struct playback *playback = viewer->playback;
    if (playback->point_count == 0) {
        return refuse(viewer, "This match has no point to export.");
    }
    size_t index = 0;
    while (index + 1 < playback->point_count &&
           playback->tick > playback->points[index].end + GRACE_STEPS) {
        index++;
    }
    hold_still(viewer);
    return scene_push(
        export_dialog_open_point(viewer->scene.services, viewer->view.game, playback, index));
}

static void copy_link(const struct viewer *viewer)
{
    struct playback *playback = viewer->playback;
    const uint32_t tick = playback->tick;
    playback_seek(playback, playback->recording.ticks);
    struct replay replay = recording_encode(&playback->recording, playback->sim, playback->state,
                                            viewer->view.game->id);
    playback_seek(playback, tick);
    share_link(viewer->scene.services, &replay, (struct replay_moment){0});
    replay_free(&replay);
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct viewer *viewer = (struct viewer *)scene;
    const struct playback *playback = viewer->playback;
    if (takeover_answered(&viewer->takeover, viewer->takers)) {
        *viewer->answer = MATCH_TAKE_OVER;
        return scene_pop();
    }
    if (input_pressed(input, ACTION_BACK)) {
        services_play(scene->services, UI_SOUND_BACK);
        *viewer->answer = MATCH_BACK;
        return scene_pop();
    }
    if (input_pressed(input, ACTION_SPECIAL)) {
        if (playback->sim->outcome(playback->state).over || playback->tick == RECORDING_MAX_TICKS) {
            return refuse(viewer, "The match is over here. Go back a little to take over.");
        }
        hold_still(viewer);
        return scene_push(takeover_ask(&viewer->takeover, &viewer->view, input));
    }
    if (input_pressed(input, ACTION_EXTRA)) {
        return export_point(viewer);
    }
    if (input_pressed(input, ACTION_SWITCH) && share_is_offered(scene->services)) {
        copy_link(viewer);
    }
    work_transport(viewer, input);
    return scene_stay();
}

static void draw_time(const struct viewer *viewer, struct canvas *canvas, int x,
                      enum text_align align, uint32_t tick)
{
    const uint32_t seconds = tick / (uint32_t)match_view_tick_rate(&viewer->view);
    text_printf(canvas, x, BAR_Y + THEME_GAP,
                (struct text_style){.colour = THEME_TEXT, .align = align}, "%" PRIu32 ":%02" PRIu32,
                seconds / 60, seconds % 60);
}

static void draw_bar(const struct viewer *viewer, struct canvas *canvas)
{
    const struct playback *playback = viewer->playback;
    const int y = BAR_Y + THEME_GAP;
    const struct text_style dim = {.colour = THEME_DIM};
    canvas_fill(canvas, (struct rect){0, BAR_Y, SCREEN_WIDTH, BAR_HEIGHT}, THEME_BACKGROUND);
    const int x = text_printf(canvas, THEME_MARGIN, y, (struct text_style){.colour = THEME_GOLD},
                              "%s %s%dx", viewer->paused ? TEXT_PAUSE : TEXT_PLAY,
                              viewer->doublings < 0 ? "1/" : "", 1 << abs(viewer->doublings));
    const char *state = viewer->paused ? "paused" : "playing";
    text_draw(canvas, x + THEME_MARGIN, y, dim, at_end(viewer) ? "the end" : state);
    for (size_t i = 0; i < playback->point_count; i++) {
        scrubber_draw_mark(&viewer->scrubber, canvas, playback->points[i].end, THEME_GOLD);
    }
    scrubber_draw(&viewer->scrubber, canvas, playback->tick);
    draw_time(viewer, canvas, TRACK_X - THEME_MARGIN, TEXT_ALIGN_RIGHT, playback->tick);
    draw_time(viewer, canvas, TRACK_X + TRACK_WIDTH + THEME_MARGIN, TEXT_ALIGN_LEFT,
              playback->recording.ticks);
    text_printf(canvas, SCREEN_WIDTH - THEME_MARGIN, y,
                (struct text_style){.colour = THEME_DIM, .align = TEXT_ALIGN_RIGHT},
                "tick %" PRIu32 " of %" PRIu32, playback->tick, playback->recording.ticks);
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct viewer *viewer = (const struct viewer *)scene;
    struct canvas *canvas = &screen->canvas;
    if (viewer->view.game->action->view->spare_foot) {
        match_view_draw_full(&viewer->view, screen);
    } else {
        match_view_draw(&viewer->view, screen, (struct rect){0, 0, SCREEN_WIDTH, BAR_Y});
    }
    if (viewer->shown_ticks > 0) {
        draw_bar(viewer, canvas);
        theme_dissolve(screen, (struct rect){0, BAR_Y, SCREEN_WIDTH, BAR_HEIGHT},
                       scene->hints_faded);
    }
    seat_card_draw_inputs(canvas, &viewer->view);
    seat_card_draw_caption(canvas, "Replay");
}

static void hints(const struct scene *scene, struct hints *hints)
{
    const struct viewer *viewer = (const struct viewer *)scene;
    const char *toggle = viewer->paused ? "play" : "pause";
    hints_add(hints, ACTION_CONFIRM, at_end(viewer) ? "again" : toggle);
    hints_add_pair(hints, ACTION_LEFT, ACTION_RIGHT, "step");
    hints_add_pair(hints, ACTION_DOWN, ACTION_UP, "speed");
    hints_add_pair(hints, ACTION_PREVIOUS, ACTION_NEXT, "point");
    if (share_is_offered(scene->services)) {
        hints_add(hints, ACTION_SWITCH, "link");
    } else {
        hints_add_pair(hints, ACTION_REWIND, ACTION_FORWARD, "scrub");
    }
    hints_add(hints, ACTION_EXTRA, "export");
    hints_add(hints, ACTION_SPECIAL, "take over");
    hints_add(hints, ACTION_BACK, "back");
}

static void destroy(struct scene *scene)
{
    struct viewer *viewer = (struct viewer *)scene;
    runner_free(viewer->view.runner);
    match_view_free(&viewer->view);
    free(viewer);
}

static const struct scene_type viewer_type = {
    .name = "viewer",
    .update = update,
    .draw = draw,
    .hints = hints,
    .destroy = destroy,
};

struct scene *viewer_new(struct services *services, const struct game *game,
                         struct playback *playback, enum match_answer *answer, struct seats *takers)
{
    struct viewer *viewer = memory_new(1, sizeof *viewer);
    viewer->scene = (struct scene){.type = &viewer_type, .services = services};
    viewer->playback = playback;
    viewer->answer = answer;
    viewer->takers = takers;
    viewer->view = match_view_make(services, game);
    match_view_attach(&viewer->view, replay_runner_new(playback, 0, playback->recording.ticks));
    const char *missing = lineup_missing(viewer->view.art, &playback->recording.labels);
    if (missing != NULL) {
        services_notify(services, "The pack '%s' is not installed, so another stands in.", missing);
    }
    viewer->shown_ticks = CONTROLS_TICKS;
    viewer->scrubber = (struct scrubber){.area = {TRACK_X, BAR_Y + 1, TRACK_WIDTH, SCRUBBER_HEIGHT},
                                         .length = playback->recording.ticks};
    return &viewer->scene;
}
