#include "games/joust/ui/theatre/charge_clip.h"

#include "core/base/memory.h"
#include "core/base/translate.h"
#include "core/export/export_dialog.h"
#include "core/ui/theme.h"
#include "games/joust/engine/replay.h"
#include "games/joust/ui/scores/score_view.h"
#include "games/joust/ui/theatre/chart.h"
#include "games/joust/ui/theatre/field.h"
#include "games/joust/ui/theatre/scoreboard.h"

#include <math.h>
#include <stdlib.h>

enum {
    WIDTH = SCREEN_WIDTH - 2 * THEME_MARGIN,
    FOOT_HEIGHT = FONT_SMALL_HEIGHT + THEME_MARGIN,

    ANIMATION_FIELD_HEIGHT = FIELD_HEIGHT + 20,
    ANIMATION_CHART_Y = SCOREBOARD_HEIGHT + ANIMATION_FIELD_HEIGHT + 2 + CHART_SCALE_HEIGHT,
    /* The playback holds the start for half a second, and the rest is for the winner. */
    EXTRA_SECONDS = 2,

    MAP_HEIGHT = 480,
    MAP_SCALE = 2,
    MAP_VERDICT_Y = 28,
    MAP_CHART_X = THEME_MARGIN + CHART_SCALE_WIDTH,
    MAP_CHART_Y = MAP_VERDICT_Y + FONT_SMALL_HEIGHT + THEME_MARGIN + CHART_SCALE_HEIGHT,
    MAP_NAME_WIDTH = 196,
};

static const struct rect scoreboard_area = {THEME_MARGIN, 0, WIDTH, SCOREBOARD_HEIGHT};
static const struct rect field_area = {THEME_MARGIN, SCOREBOARD_HEIGHT, WIDTH,
                                       ANIMATION_FIELD_HEIGHT};
static const struct rect chart_areas[CLIP_KINDS] = {
    [CLIP_ANIMATION] = {THEME_MARGIN + FIELD_TAPE_MARGIN, ANIMATION_CHART_Y,
                        WIDTH - 2 * FIELD_TAPE_MARGIN,
                        SCREEN_HEIGHT - FOOT_HEIGHT - ANIMATION_CHART_Y},
    [CLIP_STILL] = {MAP_CHART_X, MAP_CHART_Y, SCREEN_WIDTH - 2 * MAP_CHART_X,
                    MAP_HEIGHT - FOOT_HEIGHT - THEME_GAP - MAP_CHART_Y},
};

struct charge_clip {
    struct clip clip;
    struct match_playback *playback;
    struct field *field; /* An animation has one, once it is prepared. */
    struct chart chart;
};

/* Waiting until the playback has nothing left to find out makes every export of a charge alike. */
static bool prepare(struct clip *clip)
{
    struct charge_clip *self = (struct charge_clip *)clip;
    struct match_playback *playback = self->playback;
    match_playback_tick(playback);
    if (!match_playback_at_rest(playback)) {
        return false;
    }
    self->chart = chart_make(chart_areas[clip->kind], playback);
    if (clip->kind == CLIP_STILL) {
        match_playback_seek(playback, playback->log->cycles);
        return true;
    }
    playback->paused = false;
    self->field = field_new(field_area, playback);
    clip->frame_count =
        (int)ceil((playback->log->pace.total_seconds + EXTRA_SECONDS) * CLIP_FRAME_RATE);
    return true;
}

static void advance(struct clip *clip)
{
    struct charge_clip *self = (struct charge_clip *)clip;
    for (int tick = 0; tick < SCENE_TICK_RATE / CLIP_FRAME_RATE; tick++) {
        match_playback_tick(self->playback);
        field_update(self->field, self->playback);
    }
}

static void draw_map_heading(const struct match_playback *playback, struct canvas *canvas)
{
    struct rect name = {THEME_MARGIN, THEME_MARGIN - 2, MAP_NAME_WIDTH, FONT_LARGE_HEIGHT};
    score_view_draw_name(canvas, name, TEXT_ALIGN_LEFT, JOUST_LEFT, playback->names[JOUST_LEFT]);
    name.x += WIDTH - MAP_NAME_WIDTH;
    score_view_draw_name(canvas, name, TEXT_ALIGN_RIGHT, JOUST_RIGHT, playback->names[JOUST_RIGHT]);
    const struct joust_charge charge = playback->now->charge;
    text_printf(canvas, SCREEN_WIDTH / 2, THEME_MARGIN,
                (struct text_style){.colour = THEME_DIM, .align = TEXT_ALIGN_CENTRE},
                "%s · charge %d · %d cells%s", playback->plan.rules->name, playback->charge + 1,
                charge.length, charge.kettle ? " · kettle" : "");
    const struct caption verdict = caption_headline(playback);
    field_draw_caption(&verdict, canvas,
                       (struct rect){THEME_MARGIN, MAP_VERDICT_Y, WIDTH, FONT_SMALL_HEIGHT},
                       THEME_GOLD);
}

static void draw_foot(const struct charge_clip *self, struct canvas *canvas)
{
    const struct rect chart = self->chart.area;
    const int y = canvas->height - FOOT_HEIGHT + THEME_GAP;
    text_draw(canvas, chart.x, y, (struct text_style){.colour = THEME_FAINT},
              "Cells run across, and cycles down. The lines are the pointers.");
    text_printf(canvas, chart.x + chart.w, y,
                (struct text_style){.colour = THEME_TEXT, .align = TEXT_ALIGN_RIGHT}, "cycle %u",
                (unsigned)self->playback->now->cycle);
}

static void draw(const struct clip *clip, struct canvas *canvas)
{
    const struct charge_clip *self = (const struct charge_clip *)clip;
    canvas_fill(canvas, canvas_bounds(canvas), THEME_BACKGROUND);
    if (clip->kind == CLIP_ANIMATION) {
        scoreboard_draw(self->playback, canvas, scoreboard_area);
        field_draw(self->field, self->playback, canvas, true);
    } else {
        draw_map_heading(self->playback, canvas);
    }
    canvas_outline(canvas, rect_inset(self->chart.area, -1), THEME_LINE);
    chart_draw(&self->chart, self->playback, canvas);
    chart_draw_scale(&self->chart, self->playback, canvas);
    draw_foot(self, canvas);
}

static void destroy(struct clip *clip)
{
    struct charge_clip *self = (struct charge_clip *)clip;
    if (self->field != NULL) {
        field_free(self->field);
    }
    chart_free(&self->chart);
    match_playback_free(self->playback);
    free(self);
}

static const struct clip_type charge_clip_type = {
    .prepare = prepare,
    .advance = advance,
    .draw = draw,
    .destroy = destroy,
};

/* Becomes an owner of the warriors. */
static struct clip *charge_clip_new(struct warrior *left, struct warrior *right,
                                    const struct joust_plan *plan, int charge, enum clip_kind kind)
{
    const bool still = kind == CLIP_STILL;
    struct charge_clip *self = memory_new(1, sizeof *self);
    self->clip = (struct clip){
        .type = &charge_clip_type,
        .kind = kind,
        .width = SCREEN_WIDTH,
        .height = still ? MAP_HEIGHT : SCREEN_HEIGHT,
        .scale = still ? MAP_SCALE : 1,
        .frame_count = 1,
    };
    self->playback = match_playback_new(left, right, plan, charge);
    self->playback->paused = true;
    return &self->clip;
}

struct scene *charge_clip_export(struct services *services, const struct match_playback *playback)
{
    struct clip *clips[CLIP_KINDS];
    for (enum clip_kind kind = 0; kind < CLIP_KINDS; kind++) {
        clips[kind] =
            charge_clip_new(playback->warriors[JOUST_LEFT], playback->warriors[JOUST_RIGHT],
                            &playback->plan, playback->charge, kind);
    }
    char *title =
        memory_printf("%s vs %s", playback->names[JOUST_LEFT], playback->names[JOUST_RIGHT]);
    char *subject = memory_printf("charge %d", playback->charge + 1);
    char *heading = memory_printf(_("Exporting charge %d"), playback->charge + 1);
    struct scene *scene = export_dialog_open(services, heading, title, subject,
                                             clips[CLIP_ANIMATION], clips[CLIP_STILL]);
    free(heading);
    free(title);
    free(subject);
    return scene;
}

const struct flag charge_clip_flag = {"charge", .kind = FLAG_VALUE};

enum console_status charge_clip_open(const struct replay *replay,
                                     const struct clip_request *request, struct clip **clip,
                                     struct error *error)
{
    struct joust_replay joust;
    if (!joust_replay_open(replay, &joust, error)) {
        return CONSOLE_FAILED;
    }
    const bool exists = clip_check_request(request, (size_t)joust.plan.count, error);
    if (exists) {
        *clip = charge_clip_new(joust.warriors[JOUST_LEFT], joust.warriors[JOUST_RIGHT],
                                &joust.plan, (int)request->part - 1, request->kind);
    }
    joust_replay_close(&joust);
    return exists ? CONSOLE_DONE : CONSOLE_BAD_USAGE;
}
