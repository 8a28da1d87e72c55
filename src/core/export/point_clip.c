#include "core/export/point_clip.h"

#include "core/base/memory.h"
#include "core/base/translate.h"
#include "core/game/lineup.h"
#include "core/ui/theme.h"

#include <stdlib.h>

enum {
    SCALE = 2,
    MOST_FRAMES = POINT_CLIP_MAX_SECONDS * CLIP_FRAME_RATE,
    HURRIED_FRAMES = 10 * CLIP_FRAME_RATE,
    /* After a jump the view is shown this many steps, so that what was in the air is there. */
    RUN_UP_STEPS = 120,
};

struct point_clip {
    struct clip clip;
    const struct view *view;
    const struct playback *playback;
    struct view_context context;
    void *looks;
    void *state;
    uint32_t tick;
    int tick_rate;
    int frame;
    uint32_t start;
    uint32_t end;
    int hurried_frames;
};

static void run_to(struct point_clip *self, uint32_t tick)
{
    while (self->tick < tick) {
        const uint8_t *inputs = self->playback->recording.inputs[self->tick++];
        struct sim_events events;
        struct view_feedback unheard = {0};
        sim_step(self->playback->sim, self->state, inputs, self->tick, &events);
        self->view->step(self->looks, self->state, &events, &self->context, &unheard);
    }
}

/* Counted back from the end, so that the last frame is the point's last tick. */
static uint32_t tick_at_own_speed(const struct point_clip *self, int frame)
{
    const uint32_t before_end =
        (uint32_t)((self->clip.frame_count - 1 - frame) * self->tick_rate / CLIP_FRAME_RATE);
    return before_end < self->end - self->start ? self->end - before_end : self->start;
}

static void advance(struct clip *clip)
{
    struct point_clip *self = (struct point_clip *)clip;
    if (++self->frame >= self->hurried_frames) {
        run_to(self, tick_at_own_speed(self, self->frame));
        return;
    }
    const int64_t hurried_ticks = tick_at_own_speed(self, self->hurried_frames) - self->start;
    run_to(self, self->start + (uint32_t)(hurried_ticks * self->frame / self->hurried_frames));
}

static void draw(const struct clip *clip, struct canvas *canvas)
{
    const struct point_clip *self = (const struct point_clip *)clip;
    self->view->draw(self->looks, self->state, &self->context, canvas);
    if (self->frame < self->hurried_frames) {
        char *label = memory_printf(TEXT_PLAY TEXT_PLAY " %s", _("fast forward"));
        const struct text_style style = {.colour = THEME_GOLD};
        const struct rect place = {THEME_MARGIN, canvas->height - THEME_MARGIN - FONT_SMALL_HEIGHT,
                                   text_width(style, label), FONT_SMALL_HEIGHT};
        theme_box(canvas, rect_inset(place, -2), THEME_BACKGROUND);
        text_draw(canvas, place.x, place.y, style, label);
        free(label);
    }
}

static void destroy(struct clip *clip)
{
    struct point_clip *self = (struct point_clip *)clip;
    if (self->looks != NULL) {
        self->view->destroy(self->looks);
    }
    free(self->state);
    free(self);
}

static const struct clip_type point_clip_type = {
    .advance = advance,
    .draw = draw,
    .destroy = destroy,
};

static struct view_context context_of(const struct services *services, const struct game *game,
                                      const struct view_art *art, const struct recording *recording)
{
    struct view_context context =
        lineup_context(art, recording->players, recording->setup.seat_count, &recording->labels);
    context.patient = true;
    if (services != NULL) {
        lineup_apply_settings(&context, services, game);
        return context;
    }
    for (size_t i = 0; i < game->option_count; i++) {
        context.options[i] = game->options[i].fallback;
    }
    return context;
}

/* Takes a state of its own, at that tick, so that the playback can stay on show. */
static void jump_to(struct point_clip *self, struct playback *playback, uint32_t tick)
{
    const uint32_t on_show = playback->tick;
    playback_seek(playback, (int64_t)tick - RUN_UP_STEPS);
    self->state = memory_copy(playback->state, playback->sim->state_size);
    self->context.confirmed = self->state;
    self->tick = playback->tick;
    playback_seek(playback, on_show);
    run_to(self, tick);
}

struct clip *point_clip_new(const struct services *services, const struct game *game,
                            const struct view_art *art, struct playback *playback, size_t point,
                            enum clip_kind kind)
{
    const struct view *view = game->action->view;
    struct point_clip *self = memory_new(1, sizeof *self);
    self->clip = (struct clip){&point_clip_type, kind, view->width, view->height, SCALE, 1};
    self->view = view;
    self->playback = playback;
    self->context = context_of(services, game, art, &playback->recording);
    self->looks = view->create != NULL ? view->create(art) : NULL;
    self->tick_rate = sim_tick_rate(playback->sim, &playback->recording.setup);
    self->end = playback->points[point].end;
    self->start = kind == CLIP_STILL ? self->end : playback->points[point].start;

    const int64_t ticks = self->end - self->start;
    const int64_t frames = 1 + (ticks * CLIP_FRAME_RATE + self->tick_rate - 1) / self->tick_rate;
    self->clip.frame_count = frames < MOST_FRAMES ? (int)frames : MOST_FRAMES;
    self->hurried_frames = frames > MOST_FRAMES ? HURRIED_FRAMES : 0;
    jump_to(self, playback, self->start);
    return &self->clip;
}
