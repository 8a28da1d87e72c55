#include "games/joust/ui/theatre/theatre.h"

#include "core/base/memory.h"
#include "core/scene/popup.h"
#include "core/scene/share.h"
#include "core/ui/theme.h"
#include "games/joust/ui/theatre/charge_clip.h"
#include "games/joust/ui/theatre/chart.h"
#include "games/joust/ui/theatre/field.h"
#include "games/joust/ui/theatre/inspector.h"
#include "games/joust/ui/theatre/scoreboard.h"
#include "games/joust/ui/theatre/sounds.h"
#include "games/joust/ui/theatre/sources.h"
#include "games/joust/ui/theatre/summary.h"
#include "games/joust/ui/theatre/time_bar.h"

#include <stdlib.h>

enum {
    LEFT = THEME_MARGIN,
    WIDTH = SCREEN_WIDTH - 2 * THEME_MARGIN,
    PANEL_Y = SCOREBOARD_HEIGHT + FIELD_HEIGHT + THEME_GAP,
    PANEL_HEIGHT = TIME_BAR_Y - THEME_GAP - PANEL_Y,
    INSPECTOR_WIDTH = 224,
    CHART_X = LEFT + INSPECTOR_WIDTH + THEME_GAP,
    CHART_WIDTH = WIDTH - 2 * (INSPECTOR_WIDTH + THEME_GAP),
    CHART_TOP = 2 + CHART_SCALE_HEIGHT,
};

static const struct rect scoreboard_area = {LEFT, 0, WIDTH, SCOREBOARD_HEIGHT};
static const struct rect field_area = {LEFT, SCOREBOARD_HEIGHT, WIDTH, FIELD_HEIGHT};
static const struct rect chart_panel = {CHART_X, PANEL_Y, CHART_WIDTH, PANEL_HEIGHT};
static const struct rect chart_area = {CHART_X + 2 + CHART_SCALE_WIDTH, PANEL_Y + CHART_TOP,
                                       CHART_WIDTH - 2 - CHART_SCALE_WIDTH - THEME_GAP,
                                       PANEL_HEIGHT - CHART_TOP - THEME_GAP};
static const struct rect inspector_areas[2] = {
    {LEFT, PANEL_Y, INSPECTOR_WIDTH, PANEL_HEIGHT},
    {LEFT + WIDTH - INSPECTOR_WIDTH, PANEL_Y, INSPECTOR_WIDTH, PANEL_HEIGHT},
};

/* What has no button of its own is in a menu. */
enum command {
    COMMAND_CODE,
    COMMAND_HIGHLIGHTS,
    COMMAND_RESULT,
    COMMAND_REVEAL,
    COMMAND_NAME,
    COMMAND_DOWNLOAD,
    COMMAND_LINK,
};

/* What the next update must act on. */
enum pending { PENDING_NOTHING, PENDING_MENU, PENDING_SUMMARY, PENDING_HIGHLIGHTS };

struct theatre {
    struct scene scene;
    struct match_playback *playback;
    struct field *field;
    struct chart chart;
    struct inspector inspectors[2];
    struct time_bar time_bar;
    struct sounds sounds;
    struct recorder recorder;
    struct analysis *analysis; /* NULL in a demo. */
    enum pending pending;
    int command; /* Chosen from the menu. */
    struct summary_answer answer;
};

static void refresh(struct theatre *theatre)
{
    const struct match_playback *playback = theatre->playback;
    struct caption introduction = {0};
    if (playback->highlights != 0) {
        introduction = caption_highlight(
            playback, reasons_of_charge(analysis_reasons(theatre->analysis), playback->charge));
    }
    field_introduce(theatre->field, introduction);
    field_update(theatre->field, theatre->playback);
    chart_update(&theatre->chart, theatre->playback);
    inspector_update(&theatre->inspectors[JOUST_LEFT], theatre->playback->now);
    inspector_update(&theatre->inspectors[JOUST_RIGHT], theatre->playback->now);
    time_bar_follow(&theatre->time_bar, theatre->playback);
}

static void control_time(struct match_playback *playback, const struct input *input)
{
    if (input_pressed(input, ACTION_CONFIRM) || input_clicked(input, field_area)) {
        playback->paused = !playback->paused;
    }
    if (input_pressed(input, ACTION_SWITCH)) {
        playback->backward = !playback->backward;
        playback->paused = false;
    }
    time_bar_step(playback, input);
    match_playback_change_speed(playback, input_step(input, ACTION_DOWN, ACTION_UP));
    /* A new window may lose the focus as it opens, which must not stop a match from starting. */
    playback->paused |= input->focus_lost && playback->position > 0;
}

static void turn_wheel(struct theatre *theatre, const struct mouse *mouse)
{
    for (size_t side = 0; side < COUNT_OF(inspector_areas); side++) {
        if (rect_contains(inspector_areas[side], mouse->x, mouse->y)) {
            source_view_scroll(&theatre->inspectors[side].source, -mouse->wheel);
            return;
        }
    }
    match_playback_stop_at(theatre->playback,
                           (int64_t)theatre->playback->now->cycle - mouse->wheel);
}

/* Whether the user is scrubbing, on the bar or on the map. */
static bool scrub(struct theatre *theatre, const struct input *input)
{
    if (!input_dragging(input, chart_panel)) {
        return time_bar_scrub(&theatre->time_bar, theatre->playback, input);
    }
    match_playback_seek(theatre->playback, chart_cycle_at(&theatre->chart, input->mouse.y));
    return true;
}

/* Whether the user has asked for a charge beyond the last. */
static bool choose_charge(struct match_playback *playback, const struct input *input)
{
    const int step = input_step(input, ACTION_PREVIOUS, ACTION_NEXT);
    const int clicked = input->mouse.clicked
                            ? scoreboard_charge_at(playback, scoreboard_area, input->mouse.press_x,
                                                   input->mouse.press_y)
                            : SCOREBOARD_NO_CHARGE;
    if (clicked != SCOREBOARD_NO_CHARGE) {
        match_playback_pick_charge(playback, clicked);
    } else if (step != 0) {
        const int charge = match_playback_neighbour(playback, step);
        if (charge == playback->plan.count) {
            return true;
        }
        match_playback_pick_charge(playback, charge < 0 ? playback->charge : charge);
    }
    return false;
}

static struct scene_change summarise(struct theatre *theatre)
{
    struct match_playback *playback = theatre->playback;
    match_playback_judge_all(playback);
    playback->paused = true;
    playback->revealed = true;
    refresh(theatre);
    recorder_shelve(&theatre->recorder, theatre->scene.services, playback);
    theatre->pending = PENDING_SUMMARY;
    return scene_push(summary_open(theatre->scene.services, playback, theatre->analysis,
                                   &theatre->recorder, &theatre->answer));
}

static struct scene_change after_summary(struct theatre *theatre)
{
    struct match_playback *playback = theatre->playback;
    const enum summary_choice choice = theatre->answer.choice;
    match_playback_leave_highlights(playback);
    if (choice == SUMMARY_HIGHLIGHTS) {
        theatre->pending = PENDING_HIGHLIGHTS;
    } else if (choice == SUMMARY_EXAMPLE) {
        /* A single highlight, so that it is introduced, and the reasons come back after it. */
        match_playback_play_highlights(playback, reasons_bit(theatre->answer.charge));
    } else if (choice == SUMMARY_AGAIN) {
        match_playback_pick_charge(playback, 0);
        playback->paused = false;
        playback->revealed = false;
    }
    refresh(theatre);
    return choice == SUMMARY_LEAVE ? scene_pop() : scene_stay();
}

/* They start as soon as the analysis has chosen them. */
static void await_highlights(struct theatre *theatre)
{
    const struct reasons *reasons = analysis_reasons(theatre->analysis);
    if (reasons == NULL) {
        theatre->pending = PENDING_HIGHLIGHTS;
    } else {
        match_playback_play_highlights(theatre->playback, reasons->highlights);
        refresh(theatre);
    }
}

static struct scene_change read_sources(struct theatre *theatre, enum joust_side side)
{
    theatre->playback->paused = true;
    return scene_push(sources_open(theatre->scene.services, theatre->playback, side));
}

static struct scene_change open_menu(struct theatre *theatre)
{
    struct services *services = theatre->scene.services;
    struct popup popup = {.focus = theatre->playback->paused ? COMMAND_CODE : COMMAND_HIGHLIGHTS};
    popup_add(&popup, COMMAND_CODE, "Read the code", NULL);
    popup_add(&popup, COMMAND_HIGHLIGHTS, "Highlights", "under a minute");
    popup_add(&popup, COMMAND_RESULT, "Result and reasons", NULL);
    popup_add(&popup, COMMAND_REVEAL,
              theatre->playback->revealed ? "Hide the winners to come" : "Show the winners to come",
              NULL);
    if (theatre->recorder.wanted) {
        popup_add(&popup, COMMAND_NAME, saved_replay_name_label(&theatre->recorder.file), NULL);
    }
    if (theatre->recorder.wanted && share_is_offered(services)) {
        popup_add(&popup, COMMAND_DOWNLOAD, "Download the replay", NULL);
    }
    if (share_is_offered(services)) {
        popup_add(&popup, COMMAND_LINK, "Copy link", "to this moment");
    }
    services_play(services, UI_SOUND_CHOOSE);
    theatre->pending = PENDING_MENU;
    return scene_push(popup_open(services, "This match", &popup, &theatre->command));
}

static struct scene_change after_menu(struct theatre *theatre)
{
    struct match_playback *playback = theatre->playback;
    switch (theatre->command) {
    case COMMAND_CODE:
        return read_sources(theatre, JOUST_LEFT);
    case COMMAND_RESULT:
        return summarise(theatre);
    case COMMAND_HIGHLIGHTS:
        await_highlights(theatre);
        break;
    case COMMAND_REVEAL:
        playback->revealed = !playback->revealed;
        break;
    case COMMAND_NAME:
        return scene_push(recorder_ask_name(&theatre->recorder, theatre->scene.services, playback));
    case COMMAND_DOWNLOAD:
        recorder_download(&theatre->recorder, theatre->scene.services, playback);
        break;
    case COMMAND_LINK:
        recorder_share_link(theatre->scene.services, playback);
        break;
    default:
        break;
    }
    return scene_stay();
}

static struct scene_change watch(struct theatre *theatre, const struct input *input)
{
    struct match_playback *playback = theatre->playback;
    control_time(playback, input);
    if (input->mouse.wheel != 0) {
        turn_wheel(theatre, &input->mouse);
    }
    const bool scrubbing = scrub(theatre, input);
    if (choose_charge(playback, input)) {
        match_playback_stop_at(playback, playback->plan.rules->cycle_limit);
        return summarise(theatre);
    }

    /* Scrubbing holds the playback, and lets it go on as it was. */
    const bool paused = playback->paused;
    playback->paused |= scrubbing;
    match_playback_tick(playback);
    sounds_update(&theatre->sounds, playback, &theatre->scene.services->cues);
    refresh(theatre);
    playback->paused = scrubbing ? paused : playback->paused;
    theatre->scene.keeps_awake = !playback->paused;
    theatre->scene.still =
        match_playback_at_rest(playback) && input->held == 0 && theatre->pending == PENDING_NOTHING;
    return playback->finished ? summarise(theatre) : scene_stay();
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct theatre *theatre = (struct theatre *)scene;
    const enum pending pending = theatre->pending;
    theatre->pending = PENDING_NOTHING;
    scene->still = false;
    if (pending == PENDING_MENU || pending == PENDING_SUMMARY) {
        return pending == PENDING_MENU ? after_menu(theatre) : after_summary(theatre);
    }
    if (pending == PENDING_HIGHLIGHTS) {
        await_highlights(theatre);
    }
    if (input_pressed(input, ACTION_BACK)) {
        services_play(scene->services, UI_SOUND_BACK);
        return scene_pop();
    }
    if (input_pressed(input, ACTION_SPECIAL)) {
        return scene_push(charge_clip_export(scene->services, theatre->playback));
    }
    if (input_pressed(input, ACTION_START)) {
        return open_menu(theatre);
    }
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        if (input_clicked(input, inspector_areas[side])) {
            services_play(scene->services, UI_SOUND_CHOOSE);
            return read_sources(theatre, side);
        }
    }
    return watch(theatre, input);
}

static struct scene_change update_demo(struct scene *scene, const struct input *input)
{
    struct theatre *theatre = (struct theatre *)scene;
    match_playback_tick(theatre->playback);
    refresh(theatre);
    return input->active || theatre->playback->finished ? scene_pop() : scene_stay();
}

/* The page of sources may have moved the playback. */
static void resume(struct scene *scene)
{
    refresh((struct theatre *)scene);
}

/* The moment may come from a link, so it is taken as the nearest that exists. */
static void go_to(struct scene *scene, struct replay_moment moment)
{
    struct theatre *theatre = (struct theatre *)scene;
    const uint32_t part = moment.part < JOUST_MAX_CHARGES ? moment.part : JOUST_MAX_CHARGES;
    match_playback_pick_charge(theatre->playback, (int)part - 1);
    match_playback_stop_at(theatre->playback, moment.tick);
    refresh(theatre);
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct theatre *theatre = (const struct theatre *)scene;
    const struct match_playback *playback = theatre->playback;
    struct canvas *canvas = &screen->canvas;
    scoreboard_draw(playback, canvas, scoreboard_area);
    field_draw(theatre->field, playback, canvas, services_is_calm(scene->services));
    inspector_draw(&theatre->inspectors[JOUST_LEFT], playback->now, canvas);
    inspector_draw(&theatre->inspectors[JOUST_RIGHT], playback->now, canvas);
    theme_panel(canvas, chart_panel);
    chart_draw(&theatre->chart, playback, canvas);
    chart_draw_scale(&theatre->chart, playback, canvas);
    time_bar_draw(&theatre->time_bar, playback, canvas);
}

static void list_hints(const struct scene *scene, struct hints *hints)
{
    const struct theatre *theatre = (const struct theatre *)scene;
    hints_add(hints, ACTION_CONFIRM, theatre->playback->paused ? "play " : "pause");
    /* The bar has room for only one of these sets, though both always work. */
    if (theatre->playback->paused) {
        hints_add_pair(hints, ACTION_LEFT, ACTION_RIGHT, "step");
        hints_add_pair(hints, ACTION_REWIND, ACTION_FORWARD, "scrub");
    } else {
        hints_add_pair(hints, ACTION_UP, ACTION_DOWN, "speed");
        hints_add(hints, ACTION_SWITCH, "reverse");
    }
    hints_add_pair(hints, ACTION_PREVIOUS, ACTION_NEXT, "charge");
    hints_add(hints, ACTION_EXTRA, "event");
    hints_add(hints, ACTION_SPECIAL, "export");
    hints_add(hints, ACTION_START, theatre->playback->paused ? "more" : "highlights" TEXT_ELLIPSIS);
    hints_add(hints, ACTION_BACK, "back");
}

static void list_demo_hints(const struct scene *scene, struct hints *hints)
{
    (void)scene;
    hints_add_note(hints, "Demo", "press anything");
}

static void destroy(struct scene *scene)
{
    struct theatre *theatre = (struct theatre *)scene;
    recorder_shelve(&theatre->recorder, scene->services, theatre->playback);
    analysis_free(theatre->analysis);
    inspector_free(&theatre->inspectors[JOUST_LEFT]);
    inspector_free(&theatre->inspectors[JOUST_RIGHT]);
    chart_free(&theatre->chart);
    field_free(theatre->field);
    match_playback_free(theatre->playback);
    free(theatre);
}

static const struct scene_type theatre_type = {
    .name = "theatre",
    .update = update,
    .draw = draw,
    .hints = list_hints,
    .destroy = destroy,
    .resume = resume,
    .go_to = go_to,
};

static const struct scene_type demo_type = {
    .name = "joust demo",
    .update = update_demo,
    .draw = draw,
    .hints = list_demo_hints,
    .destroy = destroy,
};

static struct theatre *theatre_new(struct services *services, const struct scene_type *type,
                                   struct match_playback *playback)
{
    struct theatre *theatre = memory_new(1, sizeof *theatre);
    theatre->scene = (struct scene){.type = type, .services = services};
    theatre->playback = playback;
    if (type != &demo_type) {
        theatre->analysis = analysis_start(playback->warriors[JOUST_LEFT],
                                           playback->warriors[JOUST_RIGHT], &playback->plan);
    }
    theatre->field = field_new(field_area, playback);
    theatre->chart = chart_make(chart_area, playback);
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        theatre->inspectors[side] = inspector_make(inspector_areas[side], playback->now, side);
    }
    theatre->time_bar = time_bar_make();
    time_bar_follow(&theatre->time_bar, playback);
    return theatre;
}

struct scene *theatre_open(struct services *services, struct warrior *left, struct warrior *right,
                           const struct joust_plan *plan, int charge)
{
    struct theatre *theatre =
        theatre_new(services, &theatre_type, match_playback_new(left, right, plan, charge));
    theatre->recorder.wanted = true;
    return &theatre->scene;
}

struct scene *theatre_open_paused(struct services *services, struct warrior *left,
                                  struct warrior *right, const struct joust_plan *plan, int charge,
                                  uint32_t cycle)
{
    struct theatre *theatre = (struct theatre *)theatre_open(services, left, right, plan, charge);
    match_playback_stop_at(theatre->playback, cycle);
    refresh(theatre);
    return &theatre->scene;
}

struct scene *theatre_open_replay(struct services *services, struct warrior *left,
                                  struct warrior *right, const struct joust_plan *plan)
{
    return &theatre_new(services, &theatre_type, match_playback_new(left, right, plan, 0))->scene;
}

struct scene *theatre_open_demo(struct services *services, struct warrior *left,
                                struct warrior *right, const struct joust_plan *plan)
{
    return &theatre_new(services, &demo_type, match_playback_new(left, right, plan, 0))->scene;
}
