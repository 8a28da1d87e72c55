#include "games/joust/ui/theatre/sources.h"

#include "core/base/memory.h"
#include "games/joust/analysis/tape.h"
#include "games/joust/ui/art/caption_view.h"
#include "games/joust/ui/art/scenery.h"
#include "games/joust/ui/theatre/bars.h"
#include "games/joust/ui/theatre/commentary.h"
#include "games/joust/ui/theatre/inspector.h"
#include "games/joust/ui/theatre/scoreboard.h"
#include "games/joust/ui/theatre/time_bar.h"

enum {
    PADDING = 2,
    SCALE_CELLS = 3,    /* At each end of the tape. */
    LINES_FOR_TWO = 44, /* In a narrow window with fewer, one source shows at a time. */
};

struct sources {
    struct scene scene;
    struct match_playback *playback;
    struct inspector inspectors[2];
    enum joust_side outlined;
};

/* The box's index is the height of the bars. */
static void paint_tape(const void *context, const struct ui_place *place)
{
    const struct match_playback *playback = context;
    const struct rect area = rect_inset(place->rect, PADDING);
    struct text_style text = place->room.text;
    const int margin = SCALE_CELLS * text_cell_width(text);
    const struct rect bars = {area.x + margin, area.y + area.h - place->index, area.w - 2 * margin,
                              place->index};
    theme_box(place->canvas, place->rect, SCENERY_EARTH);
    bars_draw(place->canvas, bars, text, playback->now);
    bars_draw_scale(place->canvas, bars, text, area.x + margin / 2);
    const struct caption headline = caption_headline(playback);
    text.colour = playback->now->over ? THEME_GOLD : THEME_TEXT;
    caption_view_draw(&headline, place->canvas,
                      (struct rect){area.x, area.y, area.w, bars.y - area.y}, text);
}

static void add_tape(struct ui *ui, const struct match_playback *playback)
{
    const struct ui_room room = ui_room(ui);
    const int width = ui_cells(ui, room.columns - 2 * SCALE_CELLS);
    const int caption =
        int_max(commentary_headline_room(playback, room.text, width),
                text_wrapped_height(width, room.text, caption_headline(playback).text));
    const int bars = ui_lines(ui, room.low ? 3 : 4);
    ui_picture(ui, (struct ui_box){.height = caption + bars + 2 * PADDING,
                                   .paint = paint_tape,
                                   .context = playback,
                                   .index = bars});
}

static void add_sources(struct ui *ui, struct sources *sources, bool both)
{
    const struct ui_room room = ui_room(ui);
    ui_row(ui, (struct ui_box){.grow = 1, .stacked = room.narrow && !room.low});
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        const struct inspector_look look = {
            1, .lens = !room.low, .outlined = both && side == sources->outlined, .large = true};
        if (both || side == sources->outlined) {
            const struct ui_event event = inspector_add(ui, &sources->inspectors[side], look);
            sources->outlined = event.held || event.wheel != 0 ? side : sources->outlined;
        }
    }
    ui_end(ui);
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct sources *sources = (struct sources *)scene;
    struct match_playback *playback = sources->playback;
    const struct ui_room room = ui_room(ui);
    const bool both = !room.narrow || room.low || room.lines >= LINES_FOR_TWO;
    ui_begin(ui, NULL);
    time_bar_offer_steps(ui, playback, false);
    if (ui_command(ui, (struct ui_command){"side", _("Other side"), action_bit(ACTION_CONFIRM),
                                           .shortcut = both}) != 0) {
        sources->outlined = tape_enemy(sources->outlined);
    }
    struct source_view *source = &sources->inspectors[sources->outlined].source;
    const int rows = ui_command(
        ui, (struct ui_command){"scroll", _("Scroll"), action_bit(ACTION_DOWN),
                                action_bit(ACTION_UP), .repeats = true, .shortcut = true});
    const int pages =
        ui_command(ui, (struct ui_command){"page", _("Page"), action_bit(ACTION_NEXT),
                                           action_bit(ACTION_PREVIOUS), .repeats = true,
                                           .shortcut = true, .unlisted = room.low});
    if (rows != 0 || pages != 0) {
        source_view_scroll(source, rows * SHEET_STEP_ROWS);
        source_view_page(source, pages);
    }

    if (!room.low) {
        scoreboard_add_brief(ui, playback);
    }
    add_tape(ui, playback);
    add_sources(ui, sources, both);
    time_bar_add(ui, playback);
    const bool closed =
        ui_command(ui, (struct ui_command){"close", _("Back"), action_bit(ACTION_START),
                                           .unlisted = true}) != 0;
    return ui_back(ui) || closed ? scene_pop() : scene_stay();
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct sources *sources = (struct sources *)scene;
    match_playback_tick(sources->playback);
    scene->still = match_playback_at_rest(sources->playback) && input->held == 0;
    return scene_stay();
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
    .frame = frame,
    .update = update,
    .destroy = destroy,
};

struct scene *sources_open(struct services *services, struct match_playback *playback,
                           enum joust_side side)
{
    struct sources *sources = memory_new(1, sizeof *sources);
    *sources = (struct sources){
        .scene = {.type = &sources_type, .services = services},
        .playback = playback,
        .inspectors = {inspector_make(playback, JOUST_LEFT), inspector_make(playback, JOUST_RIGHT)},
        .outlined = side,
    };
    return &sources->scene;
}
