#include "games/joust/ui/title/replay_preview.h"

#include "core/base/memory.h"
#include "core/ui/theme.h"
#include "games/joust/analysis/tape.h"
#include "games/joust/engine/replay.h"
#include "games/joust/ui/art/knight.h"
#include "games/joust/ui/scores/score_view.h"
#include "games/joust/ui/theatre/chart.h"

#include <stdlib.h>

enum { TAPE_MARGIN = 22, GROUND = FONT_SMALL_HEIGHT + KNIGHT_HEIGHT + 2 * THEME_MARGIN };

struct replay_preview {
    struct scene scene;
    struct rect area;
    struct knight_art *art;
    int ticks;
    struct match_playback *playback; /* NULL until the replay is open, and so is the chart. */
    struct chart chart;

    struct job *job; /* Which owns the rest while it runs. */
    struct replay replay;
    struct joust_replay joust;
    bool opened;
    struct error error;
};

static bool open_replay(struct job *job, void *context)
{
    struct replay_preview *preview = context;
    (void)job;
    preview->opened = joust_replay_open(&preview->replay, &preview->joust, &preview->error);
    return true;
}

static struct rect chart_area(struct rect area)
{
    return (struct rect){area.x + TAPE_MARGIN, area.y + GROUND, area.w - 2 * TAPE_MARGIN,
                         area.h - GROUND - THEME_MARGIN};
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct replay_preview *preview = (struct replay_preview *)scene;
    (void)input;
    if (!job_is_done(preview->job) || !preview->opened) {
        return scene_stay();
    }
    if (preview->playback == NULL) {
        const struct joust_replay *joust = &preview->joust;
        preview->playback = match_playback_new(joust->warriors[JOUST_LEFT],
                                               joust->warriors[JOUST_RIGHT], &joust->plan, 0);
        preview->chart = chart_make(chart_area(preview->area), preview->playback);
    }
    match_playback_tick(preview->playback);
    if (preview->playback->finished) {
        match_playback_pick_charge(preview->playback, 0);
        preview->playback->paused = false;
    }
    chart_update(&preview->chart, preview->playback);
    preview->ticks++;
    return scene_stay();
}

static void draw_side(const struct replay_preview *preview, struct canvas *canvas,
                      enum joust_side side)
{
    const struct stepper *now = preview->playback->now;
    const struct rect tape = chart_area(preview->area);
    const struct rect names = rect_inset(preview->area, THEME_GAP);
    const enum knight_pose at_end =
        now->sides[side].loss != STEPPER_NOT_LOST ? KNIGHT_UNHORSED : KNIGHT_STAND;
    const enum knight_pose moving = tape_to_go(now, side) == 0 ? KNIGHT_THRUST : KNIGHT_GALLOP;
    const int x = tape.x + tape.w * (2 * tape_cell(now, side) + 1) / (2 * now->charge.length);
    knight_draw(
        preview->art, canvas, x, tape.y,
        (struct knight){side, now->over ? at_end : moving, tape_forward(side), preview->ticks, 1});
    const bool left = side == JOUST_LEFT;
    text_draw(canvas, left ? names.x : names.x + names.w, names.y,
              (struct text_style){theme_side_colour((int)side),
                                  .align = left ? TEXT_ALIGN_LEFT : TEXT_ALIGN_RIGHT},
              score_view_short_name(
                  preview->playback->names[side],
                  int_min(MATCH_PLAYBACK_NAME_LENGTH, names.w / FONT_SMALL_WIDTH / 2 - 1))
                  .text);
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct replay_preview *preview = (const struct replay_preview *)scene;
    struct canvas *canvas = &screen->canvas;
    const struct rect old_clip = canvas_clip(canvas, preview->area);
    theme_panel(canvas, preview->area);
    if (preview->playback != NULL) {
        chart_draw(&preview->chart, preview->playback, canvas);
        draw_side(preview, canvas, JOUST_RIGHT);
        draw_side(preview, canvas, JOUST_LEFT);
    } else if (job_is_done(preview->job) && !preview->opened) {
        text_draw_wrapped(canvas, rect_inset(preview->area, THEME_MARGIN),
                          (struct text_style){.colour = THEME_BAD}, preview->error.message);
    }
    canvas->clip = old_clip;
}

static void destroy(struct scene *scene)
{
    struct replay_preview *preview = (struct replay_preview *)scene;
    job_free(preview->job);
    if (preview->playback != NULL) {
        chart_free(&preview->chart);
        match_playback_free(preview->playback);
    }
    joust_replay_close(&preview->joust);
    replay_free(&preview->replay);
    free(preview->art);
    free(preview);
}

static const struct scene_type preview_type = {
    .name = "joust replay preview",
    .update = update,
    .draw = draw,
    .destroy = destroy,
};

struct scene *joust_replay_preview_open(struct services *services, const struct replay *replay,
                                        struct rect area)
{
    struct replay_preview *preview = memory_new(1, sizeof *preview);
    preview->scene = (struct scene){.type = &preview_type, .services = services};
    preview->area = area;
    preview->art = knight_art_new();
    preview->replay = *replay;
    preview->replay.body = (struct buffer){0};
    buffer_append(&preview->replay.body, buffer_text(&replay->body), replay->body.size);
    preview->job = job_spawn(open_replay, preview, 1);
    return &preview->scene;
}
