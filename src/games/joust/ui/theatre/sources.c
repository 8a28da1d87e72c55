#include "games/joust/ui/theatre/sources.h"

#include "core/base/memory.h"
#include "games/joust/analysis/tape.h"
#include "games/joust/ui/art/scenery.h"
#include "games/joust/ui/theatre/bars.h"
#include "games/joust/ui/theatre/field.h"
#include "games/joust/ui/theatre/inspector.h"
#include "games/joust/ui/theatre/scoreboard.h"
#include "games/joust/ui/theatre/time_bar.h"

enum {
    WIDTH = SCREEN_WIDTH - 2 * THEME_MARGIN,
    CAPTION_HEIGHT = FONT_SMALL_HEIGHT + THEME_GAP,
    BARS_HEIGHT = 45,
    TAPE_HEIGHT = CAPTION_HEIGHT + BARS_HEIGHT + 1,
    PANEL_Y = SCOREBOARD_HEIGHT + TAPE_HEIGHT + THEME_GAP,
    PANEL_WIDTH = (WIDTH - THEME_GAP) / 2,
    PANEL_HEIGHT = TIME_BAR_Y - THEME_GAP - PANEL_Y,
};

static const struct rect tape_panel = {THEME_MARGIN, SCOREBOARD_HEIGHT, WIDTH, TAPE_HEIGHT};
static const struct rect bars_area = {THEME_MARGIN + FIELD_TAPE_MARGIN,
                                      SCOREBOARD_HEIGHT + CAPTION_HEIGHT,
                                      WIDTH - 2 * FIELD_TAPE_MARGIN, BARS_HEIGHT};
static const struct rect panels[2] = {
    {THEME_MARGIN, PANEL_Y, PANEL_WIDTH, PANEL_HEIGHT},
    {THEME_MARGIN + WIDTH - PANEL_WIDTH, PANEL_Y, PANEL_WIDTH, PANEL_HEIGHT},
};

struct sources {
    struct scene scene;
    struct match_playback *playback;
    struct inspector inspectors[2];
    struct time_bar time_bar;
    enum joust_side focus;
};

static void scroll(struct sources *sources, const struct input *input)
{
    if (input_pressed(input, ACTION_CONFIRM)) {
        sources->focus = tape_enemy(sources->focus);
        services_play(sources->scene.services, UI_SOUND_MOVE);
    }
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        if (source_view_follow_mouse(&sources->inspectors[side].source, input) ||
            input_clicked(input, panels[side])) {
            sources->focus = side;
        }
    }
    struct source_view *source = &sources->inspectors[sources->focus].source;
    source_view_scroll(source, input_step(input, ACTION_UP, ACTION_DOWN) * SOURCE_VIEW_STEP_ROWS);
    source_view_page(source, input_step(input, ACTION_PREVIOUS, ACTION_NEXT));
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct sources *sources = (struct sources *)scene;
    struct match_playback *playback = sources->playback;
    if (input_pressed(input, ACTION_BACK) || input_pressed(input, ACTION_START)) {
        services_play(scene->services, UI_SOUND_BACK);
        return scene_pop();
    }
    scroll(sources, input);
    time_bar_step(playback, input);
    time_bar_scrub(&sources->time_bar, playback, input);
    match_playback_tick(playback);
    time_bar_follow(&sources->time_bar, playback);
    inspector_update(&sources->inspectors[JOUST_LEFT], playback->now);
    inspector_update(&sources->inspectors[JOUST_RIGHT], playback->now);
    scene->still = match_playback_at_rest(playback) && input->held == 0;
    return scene_stay();
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct sources *sources = (const struct sources *)scene;
    const struct match_playback *playback = sources->playback;
    struct canvas *canvas = &screen->canvas;
    scoreboard_draw(playback, canvas, (struct rect){THEME_MARGIN, 0, WIDTH, SCOREBOARD_HEIGHT});
    theme_box(canvas, tape_panel, SCENERY_EARTH);
    const struct caption headline = caption_headline(playback);
    field_draw_caption(&headline, canvas, rect_inset(tape_panel, 2),
                       playback->now->over ? THEME_GOLD : THEME_TEXT);
    bars_draw(canvas, bars_area, playback->now);
    theme_box(canvas, rect_inset(panels[sources->focus], -1),
              theme_side_colour((int)sources->focus));
    inspector_draw(&sources->inspectors[JOUST_LEFT], playback->now, canvas);
    inspector_draw(&sources->inspectors[JOUST_RIGHT], playback->now, canvas);
    time_bar_draw(&sources->time_bar, playback, canvas);
}

static void list_hints(const struct scene *scene, struct hints *hints)
{
    (void)scene;
    hints_add_pair(hints, ACTION_UP, ACTION_DOWN, "scroll");
    hints_add_pair(hints, ACTION_PREVIOUS, ACTION_NEXT, "page");
    hints_add(hints, ACTION_CONFIRM, "other side");
    hints_add_pair(hints, ACTION_LEFT, ACTION_RIGHT, "step");
    hints_add_pair(hints, ACTION_REWIND, ACTION_FORWARD, "scrub");
    hints_add(hints, ACTION_EXTRA, "event");
    hints_add(hints, ACTION_BACK, "back");
}

static void destroy(struct scene *scene)
{
    struct sources *sources = (struct sources *)scene;
    inspector_free(&sources->inspectors[JOUST_LEFT]);
    inspector_free(&sources->inspectors[JOUST_RIGHT]);
    free(sources);
}

static const struct scene_type sources_type = {
    .name = "sources",
    .update = update,
    .draw = draw,
    .hints = list_hints,
    .destroy = destroy,
};

struct scene *sources_open(struct services *services, struct match_playback *playback,
                           enum joust_side side)
{
    struct sources *sources = memory_new(1, sizeof *sources);
    sources->scene = (struct scene){.type = &sources_type, .services = services};
    sources->playback = playback;
    sources->focus = side;
    sources->time_bar = time_bar_make();
    time_bar_follow(&sources->time_bar, playback);
    for (enum joust_side each = JOUST_LEFT; each <= JOUST_RIGHT; each++) {
        sources->inspectors[each] = inspector_make(panels[each], playback->now, each);
    }
    return &sources->scene;
}
