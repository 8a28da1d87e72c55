#include "games/joust/ui/theatre/theatre.h"

#include "core/base/memory.h"
#include "core/scene/theme.h"
#include "games/joust/ui/contest/sounds.h"
#include "games/joust/ui/theatre/chart.h"
#include "games/joust/ui/theatre/field.h"
#include "games/joust/ui/theatre/inspector.h"
#include "games/joust/ui/theatre/scoreboard.h"
#include "games/joust/ui/theatre/summary.h"

#include "games/joust/ui/theatre/sources.h"
#include "games/joust/ui/theatre/transport.h"
#include <stdlib.h>

enum {
    LEFT = THEME_MARGIN,
    WIDTH = SCREEN_WIDTH - 2 * THEME_MARGIN,
    PANEL_Y = SCOREBOARD_HEIGHT + FIELD_HEIGHT + THEME_GAP,
    PANEL_HEIGHT = TRANSPORT_Y - THEME_GAP - PANEL_Y,
    INSPECTOR_WIDTH = 232,
    CHART_X = LEFT + INSPECTOR_WIDTH + THEME_GAP,
    CHART_WIDTH = WIDTH - 2 * (INSPECTOR_WIDTH + THEME_GAP),
    CHART_TITLE_HEIGHT = 16,
};

static const struct rect scoreboard_area = {LEFT, 0, WIDTH, SCOREBOARD_HEIGHT};
static const struct rect field_area = {LEFT, SCOREBOARD_HEIGHT, WIDTH, FIELD_HEIGHT};
static const struct rect chart_panel = {CHART_X, PANEL_Y, CHART_WIDTH, PANEL_HEIGHT};
static const struct rect chart_area = {CHART_X + THEME_GAP, PANEL_Y + CHART_TITLE_HEIGHT,
                                       CHART_WIDTH - 2 * THEME_GAP,
                                       PANEL_HEIGHT - CHART_TITLE_HEIGHT - THEME_GAP};
static const struct rect inspector_areas[2] = {
    {LEFT, PANEL_Y, INSPECTOR_WIDTH, PANEL_HEIGHT},
    {LEFT + WIDTH - INSPECTOR_WIDTH, PANEL_Y, INSPECTOR_WIDTH, PANEL_HEIGHT},
};

struct theatre {
    struct scene scene;
    struct contest *contest;
    struct field *field;
    struct chart chart;
    struct inspector inspectors[2];
    struct transport transport;
    struct sounds sounds;
    struct recorder recorder;
    bool summarised; /* The summary has been opened, and `choice` is yet to be acted on. */
    enum summary_choice choice;
};

static void refresh(struct theatre *theatre)
{
    field_update(theatre->field, theatre->contest);
    chart_update(&theatre->chart, theatre->contest);
    inspector_update(&theatre->inspectors[JOUST_LEFT], theatre->contest->now);
    inspector_update(&theatre->inspectors[JOUST_RIGHT], theatre->contest->now);
    transport_follow(&theatre->transport, theatre->contest);
}

static void control_time(struct contest *contest, const struct input *input)
{
    if (input_pressed(input, ACTION_CONFIRM) || input_clicked(input, field_area)) {
        contest->paused = !contest->paused;
    }
    if (input_pressed(input, ACTION_SWITCH)) {
        contest->backward = !contest->backward;
        contest->paused = false;
    }
    transport_step(contest, input);
    contest_change_speed(contest, input_step(input, ACTION_DOWN, ACTION_UP));
    /* A new window may lose the focus as it opens, which must not stop a match from starting. */
    contest->paused |= input->focus_lost && contest->position > 0;
}

static void turn_wheel(struct theatre *theatre, const struct mouse *mouse)
{
    for (size_t side = 0; side < COUNT_OF(inspector_areas); side++) {
        if (rect_contains(inspector_areas[side], mouse->x, mouse->y)) {
            listing_scroll(&theatre->inspectors[side].listing, -mouse->wheel);
            return;
        }
    }
    contest_stop_at(theatre->contest, (int64_t)theatre->contest->now->cycle - mouse->wheel);
}

/* Whether the user has time in hand, on the bar or on the map. */
static bool scrub(struct theatre *theatre, const struct input *input)
{
    if (!input_dragging(input, chart_panel)) {
        return transport_scrub(&theatre->transport, theatre->contest, input);
    }
    contest_seek(theatre->contest, chart_cycle_at(&theatre->chart, input->mouse.y));
    return true;
}

/* Whether the user has asked for a charge beyond the last. */
static bool choose_charge(struct contest *contest, const struct input *input)
{
    const int step = input_step(input, ACTION_PREVIOUS, ACTION_NEXT);
    const int clicked = input->mouse.clicked
                            ? scoreboard_charge_at(contest, scoreboard_area, input->mouse.press_x,
                                                   input->mouse.press_y)
                            : SCOREBOARD_NO_CHARGE;
    if (contest->charge + step == contest->plan.count) {
        return true;
    }
    if (clicked != SCOREBOARD_NO_CHARGE || step != 0) {
        contest_pick_charge(contest,
                            clicked != SCOREBOARD_NO_CHARGE ? clicked : contest->charge + step);
    }
    return false;
}

static struct scene_change summarise(struct theatre *theatre)
{
    struct contest *contest = theatre->contest;
    contest_judge_all(contest);
    contest_stop_at(contest, contest->plan.rules->cycle_limit);
    refresh(theatre);
    recorder_shelve(&theatre->recorder, theatre->scene.host, contest);
    theatre->summarised = true;
    theatre->choice = SUMMARY_STAY;
    return scene_push(
        summary_open(theatre->scene.host, contest, &theatre->recorder, &theatre->choice));
}

static struct scene_change after_summary(struct theatre *theatre)
{
    theatre->summarised = false;
    if (theatre->choice == SUMMARY_AGAIN) {
        contest_pick_charge(theatre->contest, 0);
        theatre->contest->paused = false;
        refresh(theatre);
    }
    return theatre->choice == SUMMARY_LEAVE ? scene_pop() : scene_stay();
}

static struct scene_change read_sources(struct theatre *theatre, enum joust_side side)
{
    theatre->contest->paused = true;
    host_play(theatre->scene.host, HOST_SOUND_CHOOSE);
    return scene_push(sources_open(theatre->scene.host, theatre->contest, side));
}

static struct scene_change watch(struct theatre *theatre, const struct input *input)
{
    struct contest *contest = theatre->contest;
    control_time(contest, input);
    if (input->mouse.wheel != 0) {
        turn_wheel(theatre, &input->mouse);
    }
    const bool scrubbing = scrub(theatre, input);
    if (choose_charge(contest, input)) {
        return summarise(theatre);
    }

    /* Scrubbing holds the contest, and lets it go on as it was. */
    const bool paused = contest->paused;
    contest->paused |= scrubbing;
    contest_tick(contest);
    sounds_update(&theatre->sounds, contest, &theatre->scene.host->cues);
    refresh(theatre);
    contest->paused = scrubbing ? paused : contest->paused;
    theatre->scene.still = contest_at_rest(contest) && input->held == 0;
    return contest->finished ? summarise(theatre) : scene_stay();
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct theatre *theatre = (struct theatre *)scene;
    scene->still = false;
    if (theatre->summarised) {
        return after_summary(theatre);
    }
    if (input_pressed(input, ACTION_BACK)) {
        host_play(scene->host, HOST_SOUND_BACK);
        return scene_pop();
    }
    if (input_pressed(input, ACTION_SPECIAL) && theatre->recorder.wanted) {
        recorder_toggle_keep(&theatre->recorder, scene->host, theatre->contest);
    }
    if (input_pressed(input, ACTION_START) || input_clicked(input, inspector_areas[JOUST_LEFT])) {
        return read_sources(theatre, JOUST_LEFT);
    }
    if (input_clicked(input, inspector_areas[JOUST_RIGHT])) {
        return read_sources(theatre, JOUST_RIGHT);
    }
    return watch(theatre, input);
}

static struct scene_change update_demo(struct scene *scene, const struct input *input)
{
    struct theatre *theatre = (struct theatre *)scene;
    contest_tick(theatre->contest);
    refresh(theatre);
    return input->active || theatre->contest->finished ? scene_pop() : scene_stay();
}

/* The page of sources may have moved the contest. */
static void resume(struct scene *scene)
{
    refresh((struct theatre *)scene);
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct theatre *theatre = (const struct theatre *)scene;
    const struct contest *contest = theatre->contest;
    struct canvas *canvas = &screen->canvas;
    scoreboard_draw(contest, canvas, scoreboard_area);
    field_draw(theatre->field, contest, canvas, host_is_calm(scene->host));
    inspector_draw(&theatre->inspectors[JOUST_LEFT], contest->now, canvas);
    inspector_draw(&theatre->inspectors[JOUST_RIGHT], contest->now, canvas);
    theme_panel(canvas, chart_panel);
    text_draw(canvas, chart_panel.x + chart_panel.w / 2, chart_panel.y + 2,
              (struct text_style){.colour = THEME_DIM, .align = TEXT_ALIGN_CENTRE},
              "the whole charge " TEXT_DOWN);
    chart_draw(&theatre->chart, contest, canvas);
    transport_draw(&theatre->transport, contest, canvas);
}

static void list_hints(const struct scene *scene, struct hints *hints)
{
    const struct theatre *theatre = (const struct theatre *)scene;
    hints_add(hints, ACTION_CONFIRM, theatre->contest->paused ? "play " : "pause");
    hints_add_pair(hints, ACTION_LEFT, ACTION_RIGHT, "step");
    /* The bar has room for only one of these, though both always work. */
    if (theatre->contest->paused) {
        hints_add(hints, ACTION_START, "code");
    } else {
        hints_add_pair(hints, ACTION_UP, ACTION_DOWN, "speed");
    }
    hints_add_pair(hints, ACTION_PREVIOUS, ACTION_NEXT, "charge");
    hints_add_pair(hints, ACTION_REWIND, ACTION_FORWARD, "scrub");
    hints_add(hints, ACTION_EXTRA, "event");
    hints_add(hints, ACTION_SWITCH, "reverse");
    recorder_add_hint(&theatre->recorder, hints);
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
    recorder_shelve(&theatre->recorder, scene->host, theatre->contest);
    inspector_free(&theatre->inspectors[JOUST_LEFT]);
    inspector_free(&theatre->inspectors[JOUST_RIGHT]);
    chart_free(&theatre->chart);
    field_free(theatre->field);
    contest_free(theatre->contest);
    free(theatre);
}

static const struct scene_type theatre_type = {
    .name = "theatre",
    .update = update,
    .draw = draw,
    .hints = list_hints,
    .destroy = destroy,
    .resume = resume,
};

static const struct scene_type demo_type = {
    .name = "joust demo",
    .update = update_demo,
    .draw = draw,
    .hints = list_demo_hints,
    .destroy = destroy,
};

static struct theatre *theatre_new(struct host *host, const struct scene_type *type,
                                   struct contest *contest)
{
    struct theatre *theatre = memory_new(1, sizeof *theatre);
    theatre->scene = (struct scene){.type = type, .host = host};
    theatre->contest = contest;
    theatre->field = field_new(field_area, contest);
    theatre->chart = chart_make(chart_area, contest);
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        theatre->inspectors[side] = inspector_make(inspector_areas[side], contest->now, side);
    }
    theatre->transport = transport_make();
    transport_follow(&theatre->transport, contest);
    return theatre;
}

struct scene *theatre_open(struct host *host, struct warrior *left, struct warrior *right,
                           const struct joust_plan *plan, int charge)
{
    struct theatre *theatre =
        theatre_new(host, &theatre_type, contest_new(left, right, plan, charge));
    theatre->recorder.wanted = true;
    return &theatre->scene;
}

struct scene *theatre_open_replay(struct host *host, struct warrior *left, struct warrior *right,
                                  const struct joust_plan *plan)
{
    return &theatre_new(host, &theatre_type, contest_new(left, right, plan, 0))->scene;
}

struct scene *theatre_open_demo(struct host *host, struct warrior *left, struct warrior *right,
                                const struct joust_plan *plan)
{
    return &theatre_new(host, &demo_type, contest_new(left, right, plan, 0))->scene;
}
