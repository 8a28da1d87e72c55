#include "core/shell/match/viewer.h"

#include "core/base/memory.h"
#include "core/export/export_dialog.h"
#include "core/game/lineup.h"
#include "core/runner/replay.h"
#include "core/scene/share.h"
#include "core/shell/match/court.h"
#include "core/shell/match/seat_card.h"
#include "core/shell/match/takeover.h"
#include "core/shell/variants/announcement.h"

#include <math.h>
#include <stdlib.h>

enum {
    MAX_DOUBLINGS = 3,   /* From 1/8x to 8x. */
    HEARD_DOUBLINGS = 1, /* Any faster, and the sounds would be a clatter. */
    GRACE_STEPS = 45,    /* Going back this soon after a point goes to the one before. */
    CONTROL_LINES = 4,   /* About what the time and the bar at the foot take. */
    CARD_LINES = 2,
    SPEED_COLUMNS = 6,
};

struct viewer {
    struct scene scene;
    struct playback *playback;
    enum match_answer *answer;
    struct seats *takers;
    struct match_view view;
    struct ui_mark *marks; /* One for each point. */
    bool paused;
    int doublings;     /* Of the speed. */
    bool moved;        /* By the user in this tick, which therefore does not play. */
    enum device taker; /* Who is being asked about taking over, or DEVICE_NONE. */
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

static void hold_still(struct viewer *viewer)
{
    viewer->paused = true;
    match_view_hold(&viewer->view);
}

/* The point on screen, which is the one just ended until the next is under way. */
static struct scene_change export_point(struct viewer *viewer)
{
    struct playback *playback = viewer->playback;
    if (playback->point_count == 0) {
        services_refuse(viewer->scene.services, _("This match has no point to export."));
        return scene_stay();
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

static struct scene_change offer_take_over(struct viewer *viewer, struct ui *ui)
{
    const struct playback *playback = viewer->playback;
    if (playback->sim->outcome(playback->state).over || playback->tick == RECORDING_MAX_TICKS) {
        services_refuse(viewer->scene.services,
                        _("The match is over here. Go back a little to take over."));
        return scene_stay();
    }
    hold_still(viewer);
    viewer->taker = ui_device(ui);
    return scene_stay();
}

static struct scene_change close_with(const struct viewer *viewer, enum match_answer answer)
{
    *viewer->answer = answer;
    return scene_pop();
}

static void add_cards(const struct viewer *viewer, struct ui *ui, int team, struct ui_box box)
{
    box.centred = true;
    ui_column(ui, box);
    for (int seat = team; seat < viewer->playback->recording.setup.seat_count; seat += SIM_TEAMS) {
        seat_card_add_inputs(ui, &viewer->view, seat);
    }
    ui_end(ui);
}

static struct ui_event add_court(const struct viewer *viewer, struct ui *ui)
{
    const int cards = viewer->playback->recording.setup.seat_count / SIM_TEAMS;
    const struct court_needs needs = {
        ui_cells(ui, SEAT_CARD_COLUMNS), ui_lines(ui, cards * CARD_LINES),
        .taken = int_max(ui_lines(ui, CONTROL_LINES), 2 * ui_room(ui).target)};
    const int side = court_side_width(ui, &viewer->view, needs);
    const struct ui_box beside = {.width = side};
    ui_row(ui, (struct ui_box){.grow = 1, .tight = true, .stacked = side == 0});
    if (side > 0) {
        add_cards(viewer, ui, 0, beside);
    }
    const struct ui_event event =
        ui_custom(ui, match_view_box(&viewer->view, (struct ui_box){.id = "court", .grow = 1}),
                  (struct ui_control){.drags = true, .pointer_only = true});
    if (side > 0) {
        add_cards(viewer, ui, 1, beside);
    } else {
        ui_row(ui, (struct ui_box){.tight = true});
        add_cards(viewer, ui, 0, (struct ui_box){.width = 1, .grow = 1});
        add_cards(viewer, ui, 1, (struct ui_box){.width = 1, .grow = 1});
        ui_end(ui);
    }
    ui_end(ui);
    return event;
}

static const char *time_of(const struct viewer *viewer, struct ui *ui, uint32_t tick)
{
    const int seconds = (int)tick / match_view_tick_rate(&viewer->view);
    return ui_format(ui, "%d:%02d", seconds / 60, seconds % 60);
}

/* As wide as the longest that it can be, so that nothing beside it moves. */
static void add_steady(struct ui *ui, uint32_t colour, const char *text, const char *longest)
{
    const int width = text_width(ui_room(ui).text, longest) + ui_cells(ui, 1);
    ui_text(ui, (struct ui_look){.colour = colour, .align = TEXT_ALIGN_CENTRE, .width = width},
            text);
}

static void add_state(const struct viewer *viewer, struct ui *ui)
{
    const char *const states[] = {_("playing"), _("paused"), _("the end")};
    const char *longest = "";
    for (size_t i = 0; i < COUNT_OF(states); i++) {
        longest = text_width(ui_room(ui).text, states[i]) > text_width(ui_room(ui).text, longest)
                      ? states[i]
                      : longest;
    }
    ui_text(ui,
            (struct ui_look){.colour = THEME_GOLD,
                             .align = TEXT_ALIGN_RIGHT,
                             .width = ui_cells(ui, SPEED_COLUMNS + 1)},
            ui_format(ui, "%s %s%dx", viewer->paused ? TEXT_PAUSE : TEXT_PLAY,
                      viewer->doublings < 0 ? "1/" : "", 1 << abs(viewer->doublings)));
    add_steady(ui, THEME_DIM, states[at_end(viewer) ? 2 : viewer->paused], longest);
}

static void add_tick(const struct viewer *viewer, struct ui *ui)
{
    const int ticks = (int)viewer->playback->recording.ticks;
    const char *longest = ui_format(ui, _("tick %d of %d"), ticks, ticks);
    add_steady(ui, THEME_DIM, ui_format(ui, _("tick %d of %d"), (int)viewer->playback->tick, ticks),
               longest);
}

static void paint_band(const void *context, const struct ui_place *place)
{
    (void)context;
    canvas_fill(place->canvas, place->rect, THEME_BACKGROUND);
}

static void add_timeline(struct viewer *viewer, struct ui *ui)
{
    const struct playback *playback = viewer->playback;
    const bool narrow = ui_room(ui).narrow;
    const char *length = time_of(viewer, ui, playback->recording.ticks);
    int64_t position = playback->tick;
    ui_column(ui, (struct ui_box){.tight = true, .paint = paint_band});
    ui_row(ui, (struct ui_box){.height = ui_lines(ui, 3) / 2});
    if (!narrow) {
        add_state(viewer, ui);
    }
    add_steady(ui, THEME_TEXT, time_of(viewer, ui, playback->tick), length);
    if (ui_scrubber(ui,
                    (struct ui_scrubber){"time", playback->recording.ticks, viewer->marks,
                                         playback->point_count},
                    &position)) {
        match_view_seek(&viewer->view, position);
        viewer->moved = true;
    }
    add_steady(ui, THEME_TEXT, length, length);
    if (narrow) {
        ui_end(ui);
        ui_flow(ui, (struct ui_box){.centred = true});
        add_state(viewer, ui);
    }
    add_tick(viewer, ui);
    ui_end(ui);
    const char *variants =
        announcement_names(ui, viewer->view.game->action, &playback->recording.setup);
    if (variants != NULL) {
        ui_text(ui, UI_CENTRED_IN(THEME_GOOD), variants);
    }
    ui_end(ui);
}

static void add_playing_commands(struct viewer *viewer, struct ui *ui, struct ui_event court)
{
    const char *toggle = viewer->paused ? _("Play") : _("Pause");
    const bool toggled =
        ui_action(ui, "play", ACTION_CONFIRM, at_end(viewer) ? _("Again") : toggle) ||
        ui_command(ui, (struct ui_command){"play-now", toggle, action_bit(ACTION_START),
                                           .unlisted = true}) != 0 ||
        court.chosen;
    const int points = ui_action_pair(ui, "point", ACTION_PREVIOUS, ACTION_NEXT, _("Point"));
    const int faster =
        ui_action_pair(ui, "speed", ACTION_DOWN, ACTION_UP, _("Speed")) + int_sign(court.wheel);
    const int steps = ui_action_pair(ui, "step", ACTION_LEFT, ACTION_RIGHT, _("Step"));
    viewer->doublings = int_clamp(viewer->doublings + faster, -MAX_DOUBLINGS, MAX_DOUBLINGS);
    if (toggled) {
        toggle_pause(viewer);
    } else if (steps != 0) {
        step(viewer, steps);
    } else if (points != 0) {
        jump_to_point(viewer, points);
    }
    viewer->moved = viewer->moved || toggled || steps != 0 || points != 0;
    if (viewer->moved || faster != 0) {
        ui_play(ui, UI_SOUND_NONE); /* It would be taken for one of the match's. */
    }
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct viewer *viewer = (struct viewer *)scene;
    court_begin(ui, (struct ui_page){0});
    ui_column(ui, (struct ui_box){.grow = 1, .tight = true});
    const struct ui_event court = add_court(viewer, ui);
    add_playing_commands(viewer, ui, court);
    add_timeline(viewer, ui);
    ui_end(ui);
    if (ui_action(ui, "take-over", ACTION_SPECIAL, _("Take over"))) {
        return offer_take_over(viewer, ui);
    }
    if (ui_action(ui, "export", ACTION_EXTRA, _("Export"))) {
        return export_point(viewer);
    }
    if (share_is_offered(scene->services) && ui_action(ui, "link", ACTION_SWITCH, _("Copy link"))) {
        copy_link(viewer);
    }
    if (ui_back(ui)) {
        return close_with(viewer, MATCH_BACK);
    }
    const enum takeover_answer answer =
        viewer->taker != DEVICE_NONE
            ? takeover_add(ui, &viewer->view, viewer->taker, viewer->takers)
            : TAKEOVER_UNANSWERED;
    if (answer == TAKEOVER_CANCELLED) {
        viewer->taker = DEVICE_NONE;
    }
    return answer == TAKEOVER_CHOSEN ? close_with(viewer, MATCH_TAKE_OVER) : scene_stay();
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct viewer *viewer = (struct viewer *)scene;
    if (!viewer->paused && !viewer->moved) {
        play(viewer);
    }
    scene->music =
        viewer->paused || viewer->doublings != 0 ? NULL : match_view_music(&viewer->view);
    scene->keeps_awake = !viewer->paused && !at_end(viewer);
    scene->still = viewer->paused && !viewer->moved && input->held == 0;
    viewer->moved = false;
    return scene_stay();
}

static void destroy(struct scene *scene)
{
    struct viewer *viewer = (struct viewer *)scene;
    runner_free(viewer->view.runner);
    match_view_free(&viewer->view);
    free(viewer->marks);
    free(viewer);
}

static const struct scene_type viewer_type = {
    .name = "viewer",
    .frame = frame,
    .update = update,
    .destroy = destroy,
};

struct scene *viewer_new(struct services *services, const struct game *game,
                         struct playback *playback, enum match_answer *answer, struct seats *takers)
{
    struct viewer *viewer = scene_new(&viewer_type, services, sizeof *viewer);
    viewer->playback = playback;
    viewer->answer = answer;
    viewer->takers = takers;
    viewer->view = match_view_make(services, game);
    match_view_attach(&viewer->view, replay_runner_new(playback, 0, playback->recording.ticks));
    char missing[RECORDING_LABEL_SIZE];
    if (lineup_missing(viewer->view.art, &playback->recording.labels, missing)) {
        services_notify(services, _("The pack '%s' is not installed, so another stands in."),
                        missing);
    }
    viewer->taker = DEVICE_NONE;
    viewer->marks = memory_new(playback->point_count, sizeof *viewer->marks);
    for (size_t i = 0; i < playback->point_count; i++) {
        viewer->marks[i] = (struct ui_mark){playback->points[i].end, .colour = THEME_GOLD};
    }
    return &viewer->scene;
}
