#include "games/joust/ui/theatre/charge_clip.h"

#include "core/base/memory.h"
#include "core/base/translate.h"
#include "core/export/export_dialog.h"
#include "core/ui/theme.h"
#include "games/joust/analysis/tape.h"
#include "games/joust/engine/replay.h"
#include "games/joust/ui/art/caption_view.h"
#include "games/joust/ui/scores/score_view.h"
#include "games/joust/ui/theatre/chart.h"
#include "games/joust/ui/theatre/field.h"
#include "games/joust/ui/theatre/scoreboard.h"

#include <math.h>
#include <stdlib.h>

enum {
    WIDTH = 640,
    ANIMATION_HEIGHT = 360,
    MAP_HEIGHT = 480,
    MAP_SCALE = 2,

    /* From the top: */
    NAMES_Y = 4,
    SECOND_LINE_Y = 22, /* The strip, or the verdict. */
    BODY_Y = 38,
    FIELD_HEIGHT = 190,
    FOOT_HEIGHT = 20,

    NAME_WIDTH = 160,
    SCORE_OFFSET = 132, /* From the middle. */
    MARK_SIZE = 9,

    /* The playback holds the start for half a second, and the rest is for the winner. */
    EXTRA_SECONDS = 2,
};

static const struct text_style plain = {.colour = THEME_TEXT, .font = FONT_SMALL};

struct charge_clip {
    struct clip clip;
    struct field *field;
    struct match_playback *playback; /* The field's. */
    struct chart *chart;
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
    if (clip->kind == CLIP_STILL) {
        match_playback_seek(playback, playback->log->cycles);
        return true;
    }
    field_update(self->field);
    playback->paused = false;
    clip->frame_count =
        (int)ceil((playback->log->pace.total_seconds + EXTRA_SECONDS) * CLIP_FRAME_RATE);
    return true;
}

static void advance(struct clip *clip)
{
    struct charge_clip *self = (struct charge_clip *)clip;
    for (int tick = 0; tick < SCENE_TICK_RATE / CLIP_FRAME_RATE; tick++) {
        match_playback_tick(self->playback);
        field_update(self->field);
    }
}

static void draw_side(const struct charge_clip *self, struct canvas *canvas, enum joust_side side)
{
    const char *name = self->playback->names[side];
    const int inward = tape_forward(side);
    const int edge = WIDTH / 2 - inward * (WIDTH / 2 - THEME_MARGIN);
    struct text_style style = {theme_side_colour((int)side), FONT_LARGE,
                               .align = inward > 0 ? TEXT_ALIGN_LEFT : TEXT_ALIGN_RIGHT};
    const int middle = NAMES_Y + text_cell_height(style) / 2;
    if (self->clip.kind == CLIP_ANIMATION) {
        text_printf(canvas, WIDTH / 2 - inward * SCORE_OFFSET, NAMES_Y, style, "%d",
                    match_playback_score(self->playback, side));
    }
    theme_mark(canvas,
               (struct rect){inward > 0 ? edge : edge - MARK_SIZE, middle - MARK_SIZE / 2,
                             MARK_SIZE, MARK_SIZE},
               (int)side, style.colour);
    style.font = text_width(style, name) <= NAME_WIDTH ? FONT_LARGE : FONT_SMALL;
    style.max_width = NAME_WIDTH;
    text_draw(canvas, edge + inward * (MARK_SIZE + THEME_GAP), middle - text_cell_height(style) / 2,
              style, name);
}

static void draw_heading(const struct charge_clip *self, struct canvas *canvas)
{
    const struct match_playback *playback = self->playback;
    const struct rect second = {THEME_MARGIN, SECOND_LINE_Y, WIDTH - 2 * THEME_MARGIN,
                                BODY_Y - SECOND_LINE_Y - 2};
    draw_side(self, canvas, JOUST_LEFT);
    draw_side(self, canvas, JOUST_RIGHT);
    char *words = scoreboard_describe(playback);
    text_draw(canvas, WIDTH / 2, NAMES_Y + 2,
              (struct text_style){THEME_DIM, .align = TEXT_ALIGN_CENTRE}, words);
    free(words);
    if (self->clip.kind == CLIP_ANIMATION) {
        scoreboard_draw_strip(playback, canvas, second, plain);
    } else {
        const struct caption verdict = caption_headline(playback);
        caption_view_draw(&verdict, canvas, second, (struct text_style){.colour = THEME_GOLD});
    }
}

static void draw_foot(const struct charge_clip *self, struct canvas *canvas)
{
    const int y = canvas->height - FOOT_HEIGHT + THEME_GAP;
    char *counter = memory_printf(_("%s · cycle %u"), score_view_rules(self->playback->plan.rules),
                                  (unsigned)self->playback->now->cycle);
    const int room = WIDTH - 3 * THEME_MARGIN - text_width(plain, counter);
    text_draw(canvas, WIDTH - THEME_MARGIN, y,
              (struct text_style){THEME_TEXT, .align = TEXT_ALIGN_RIGHT}, counter);
    text_draw(canvas, THEME_MARGIN, y, (struct text_style){THEME_FAINT, .max_width = room},
              _("Cells run across, and cycles down. The lines are the pointers."));
    free(counter);
}

static void draw(const struct clip *clip, struct canvas *canvas)
{
    const struct charge_clip *self = (const struct charge_clip *)clip;
    struct rect body = {THEME_MARGIN, BODY_Y, WIDTH - 2 * THEME_MARGIN, FIELD_HEIGHT};
    canvas_fill(canvas, canvas_bounds(canvas), THEME_BACKGROUND);
    draw_heading(self, canvas);
    if (clip->kind == CLIP_ANIMATION) {
        field_draw(self->field, canvas, body, plain, (struct field_look){.calm = true});
        body.y += FIELD_HEIGHT + THEME_GAP;
    }
    body.h = canvas->height - FOOT_HEIGHT - body.y;
    chart_draw_panel(self->chart, canvas, body, plain);
    draw_foot(self, canvas);
}

static void destroy(struct clip *clip)
{
    struct charge_clip *self = (struct charge_clip *)clip;
    field_free(self->field);
    chart_free(self->chart);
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
        .width = WIDTH,
        .height = still ? MAP_HEIGHT : ANIMATION_HEIGHT,
        .scale = still ? MAP_SCALE : 1,
        .frame_count = 1,
    };
    self->playback = match_playback_new(left, right, plan, charge);
    self->playback->paused = true;
    self->field = field_new(self->playback);
    self->chart = chart_new(self->playback);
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
