#include "games/joust/ui/theatre/theatre.h"

#include "core/base/memory.h"
#include "core/scene/scrubber.h"
#include "core/scene/theme.h"
#include "games/joust/ui/theatre/chart.h"
#include "games/joust/ui/theatre/field.h"
#include "games/joust/ui/theatre/inspector.h"
#include "games/joust/ui/theatre/scoreboard.h"
#include "games/joust/ui/theatre/sounds.h"
#include "games/joust/ui/theatre/summary.h"

#include <stdlib.h>

enum {
    LEFT = THEME_MARGIN,
    WIDTH = SCREEN_WIDTH - 2 * THEME_MARGIN,
    PANEL_Y = SCOREBOARD_HEIGHT + FIELD_HEIGHT + THEME_GAP,
    TRANSPORT_Y = THEME_CONTENT_HEIGHT - SCRUBBER_HEIGHT,
    PANEL_HEIGHT = TRANSPORT_Y - THEME_GAP - PANEL_Y,
    INSPECTOR_WIDTH = 232,
    CHART_X = LEFT + INSPECTOR_WIDTH + THEME_GAP,
    CHART_WIDTH = WIDTH - 2 * (INSPECTOR_WIDTH + THEME_GAP),
    CHART_TITLE_HEIGHT = 16,
    SPEED_WIDTH = 15 * FONT_SMALL_WIDTH,
    COUNTER_WIDTH = 21 * FONT_SMALL_WIDTH,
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
static const struct rect scrubber_area = {LEFT + SPEED_WIDTH, TRANSPORT_Y,
                                          WIDTH - SPEED_WIDTH - COUNTER_WIDTH, SCRUBBER_HEIGHT};

struct theatre {
    struct scene scene;
    struct show *show;
    struct field *field;
    struct chart chart;
    struct inspector inspectors[2];
    struct scrubber scrubber;
    struct sounds sounds;
    struct recorder recorder;
    bool summarised; /* The summary has been opened, and `choice` is yet to be acted on. */
    enum summary_choice choice;
};

static void refresh(struct theatre *theatre)
{
    field_update(theatre->field, theatre->show);
    chart_update(&theatre->chart, theatre->show);
    inspector_update(&theatre->inspectors[JOUST_LEFT], theatre->show->now);
    inspector_update(&theatre->inspectors[JOUST_RIGHT], theatre->show->now);
    theatre->scrubber.length = theatre->show->story->cycles;
}

static void stop_at(struct show *show, int64_t cycle)
{
    show->paused = true;
    show_seek(show, cycle);
}

static void control_time(struct show *show, const struct input *input)
{
    if (input_pressed(input, ACTION_CONFIRM) || input_pressed(input, ACTION_PAUSE) ||
        input_clicked(input, field_area)) {
        show->paused = !show->paused;
    }
    if (input_pressed(input, ACTION_SWITCH)) {
        show->backward = !show->backward;
        show->paused = false;
    }
    if (input_repeated(input, ACTION_EXTRA)) {
        stop_at(show, story_next_event(show->story, show->now->cycle, show->backward ? -1 : 1));
    }
    const int step = input_step(input, ACTION_LEFT, ACTION_RIGHT);
    if (step != 0) {
        stop_at(show, (int64_t)show->now->cycle + step);
    }
    show_change_speed(show, input_step(input, ACTION_DOWN, ACTION_UP));
    show->paused |= input->focus_lost;
}

static void turn_wheel(struct theatre *theatre, const struct mouse *mouse)
{
    for (size_t side = 0; side < COUNT_OF(inspector_areas); side++) {
        if (rect_contains(inspector_areas[side], mouse->x, mouse->y)) {
            listing_scroll(&theatre->inspectors[side].listing, -mouse->wheel);
            return;
        }
    }
    stop_at(theatre->show, (int64_t)theatre->show->now->cycle - mouse->wheel);
}

/* Whether the user has time in hand, on the bar or on the map. */
static bool scrub(struct theatre *theatre, const struct input *input)
{
    int64_t cycle = theatre->show->now->cycle;
    if (input_dragging(input, chart_panel)) {
        cycle = chart_cycle_at(&theatre->chart, input->mouse.y);
    } else if (!scrubber_update(&theatre->scrubber, input, &cycle)) {
        return false;
    }
    show_seek(theatre->show, cycle);
    return true;
}

/* Whether the user has asked for a charge beyond the last. */
static bool choose_charge(struct show *show, const struct input *input)
{
    const int step = input_step(input, ACTION_PREVIOUS, ACTION_NEXT);
    const int clicked = input->mouse.clicked
                            ? scoreboard_charge_at(show, scoreboard_area, input->mouse.press_x,
                                                   input->mouse.press_y)
                            : SCOREBOARD_NO_CHARGE;
    if (show->charge + step == show->plan.count) {
        return true;
    }
    if (clicked != SCOREBOARD_NO_CHARGE || step != 0) {
        show_pick_charge(show, clicked != SCOREBOARD_NO_CHARGE ? clicked : show->charge + step);
    }
    return false;
}

static struct scene_change summarise(struct theatre *theatre)
{
    struct show *show = theatre->show;
    show_judge_all(show);
    stop_at(show, show->story->cycles);
    refresh(theatre);
    recorder_shelve(&theatre->recorder, theatre->scene.host, show);
    theatre->summarised = true;
    theatre->choice = SUMMARY_STAY;
    return scene_push(
        summary_open(theatre->scene.host, show, &theatre->recorder, &theatre->choice));
}

static struct scene_change after_summary(struct theatre *theatre)
{
    theatre->summarised = false;
    if (theatre->choice == SUMMARY_AGAIN) {
        show_pick_charge(theatre->show, 0);
        theatre->show->paused = false;
        refresh(theatre);
    }
    return theatre->choice == SUMMARY_LEAVE ? scene_pop() : scene_stay();
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct theatre *theatre = (struct theatre *)scene;
    struct show *show = theatre->show;
    scene->still = false;
    if (theatre->summarised) {
        return after_summary(theatre);
    }
    if (input_pressed(input, ACTION_BACK)) {
        host_play(scene->host, HOST_SOUND_BACK);
        return scene_pop();
    }
    if (input_pressed(input, ACTION_SPECIAL) && theatre->recorder.wanted) {
        recorder_toggle_keep(&theatre->recorder, scene->host, show);
    }
    control_time(show, input);
    if (input->mouse.wheel != 0) {
        turn_wheel(theatre, &input->mouse);
    }
    const bool scrubbing = scrub(theatre, input);
    if (choose_charge(show, input)) {
        return summarise(theatre);
    }

    /* Scrubbing holds the show, and lets it go on as it was. */
    const bool paused = show->paused;
    show->paused |= scrubbing;
    show_tick(show);
    sounds_update(&theatre->sounds, show, &scene->host->cues);
    refresh(theatre);
    show->paused = scrubbing ? paused : show->paused;
    scene->still = show->paused && input->held == 0 && show->judged == show->plan.count;
    return show->finished ? summarise(theatre) : scene_stay();
}

static struct scene_change update_demo(struct scene *scene, const struct input *input)
{
    struct theatre *theatre = (struct theatre *)scene;
    show_tick(theatre->show);
    refresh(theatre);
    return input->active || theatre->show->finished ? scene_pop() : scene_stay();
}

static void draw_transport(const struct theatre *theatre, struct canvas *canvas)
{
    static const uint32_t event_colours[STORY_EVENT_KINDS] = {
        [STORY_LEFT_ATTACKS] = THEME_FIRST,
        [STORY_RIGHT_ATTACKS] = THEME_SECOND,
        [STORY_MEETING] = THEME_DIM,
        [STORY_END] = THEME_GOLD,
    };
    const struct show *show = theatre->show;
    const char *way = show->backward ? TEXT_PLAY_BACK : TEXT_PLAY;
    const int y = TRANSPORT_Y + 2;
    struct text_style style = {.colour = show->paused ? THEME_GOLD : THEME_TEXT};
    text_printf(canvas, LEFT, y, style, "%s%s %s", show->paused ? TEXT_PAUSE : "",
                show->paused && !show->backward ? "" : way, show_speed_name(show));
    for (size_t i = 0; i < show->story->event_count; i++) {
        const struct story_event *event = &show->story->events[i];
        scrubber_draw_mark(&theatre->scrubber, canvas, event->cycle, event_colours[event->kind]);
    }
    scrubber_draw(&theatre->scrubber, canvas, show->now->cycle);
    style = (struct text_style){.colour = THEME_TEXT, .align = TEXT_ALIGN_RIGHT};
    text_printf(canvas, LEFT + WIDTH, y, style, "cycle %u/%u", (unsigned)show->now->cycle,
                (unsigned)show->story->cycles);
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct theatre *theatre = (const struct theatre *)scene;
    const struct show *show = theatre->show;
    struct canvas *canvas = &screen->canvas;
    scoreboard_draw(show, canvas, scoreboard_area);
    field_draw(theatre->field, show, canvas, host_is_calm(scene->host));
    inspector_draw(&theatre->inspectors[JOUST_LEFT], show->now, canvas);
    inspector_draw(&theatre->inspectors[JOUST_RIGHT], show->now, canvas);
    theme_panel(canvas, chart_panel);
    text_draw(canvas, chart_panel.x + chart_panel.w / 2, chart_panel.y + 2,
              (struct text_style){.colour = THEME_DIM, .align = TEXT_ALIGN_CENTRE},
              "the whole charge " TEXT_DOWN);
    chart_draw(&theatre->chart, show, canvas);
    draw_transport(theatre, canvas);
}

static void list_hints(const struct scene *scene, struct hints *hints)
{
    const struct theatre *theatre = (const struct theatre *)scene;
    hints_add(hints, ACTION_CONFIRM, theatre->show->paused ? "play " : "pause");
    hints_add_pair(hints, ACTION_LEFT, ACTION_RIGHT, "step");
    hints_add_pair(hints, ACTION_UP, ACTION_DOWN, "speed");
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
    recorder_shelve(&theatre->recorder, scene->host, theatre->show);
    inspector_free(&theatre->inspectors[JOUST_LEFT]);
    inspector_free(&theatre->inspectors[JOUST_RIGHT]);
    chart_free(&theatre->chart);
    field_free(theatre->field);
    show_free(theatre->show);
    free(theatre);
}

static const struct scene_type theatre_type = {
    .name = "theatre",
    .update = update,
    .draw = draw,
    .hints = list_hints,
    .destroy = destroy,
};

static const struct scene_type demo_type = {
    .name = "joust demo",
    .update = update_demo,
    .draw = draw,
    .hints = list_demo_hints,
    .destroy = destroy,
};

static struct theatre *theatre_new(struct host *host, const struct scene_type *type,
                                   struct show *show)
{
    struct theatre *theatre = memory_new(1, sizeof *theatre);
    theatre->scene = (struct scene){.type = type, .host = host};
    theatre->show = show;
    theatre->field = field_new(field_area, show);
    theatre->chart = chart_make(chart_area, show);
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        theatre->inspectors[side] = inspector_make(inspector_areas[side], show->now, side);
    }
    theatre->scrubber = (struct scrubber){.area = scrubber_area, .length = show->story->cycles};
    return theatre;
}

struct scene *theatre_open(struct host *host, struct warrior *left, struct warrior *right,
                           const struct joust_plan *plan, int charge)
{
    struct theatre *theatre = theatre_new(host, &theatre_type, show_new(left, right, plan, charge));
    theatre->recorder.wanted = true;
    return &theatre->scene;
}

struct scene *theatre_open_replay(struct host *host, struct warrior *left, struct warrior *right,
                                  const struct joust_plan *plan)
{
    return &theatre_new(host, &theatre_type, show_new(left, right, plan, 0))->scene;
}

struct scene *theatre_open_demo(struct host *host, struct warrior *left, struct warrior *right,
                                const struct joust_plan *plan)
{
    return &theatre_new(host, &demo_type, show_new(left, right, plan, 0))->scene;
}
