#include "core/shell/match/match_view.h"

#include "core/base/memory.h"
#include "core/game/lineup.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const struct view *view_of(const struct match_view *view)
{
    return view->game->action->view;
}

static const struct sim *sim_of(const struct match_view *view)
{
    return view->game->action->sim;
}

struct match_view match_view_make(struct services *services, const struct game *game)
{
    const struct view *view = game->action->view;
    const struct view_art *art = game_art(services, game);
    return (struct match_view){
        .services = services,
        .game = game,
        .art = art,
        .looks = view->create != NULL ? view->create(art) : NULL,
        .before = memory_new(1, game->action->sim->state_size),
        .blended = memory_new(1, game->action->sim->state_size),
    };
}

void match_view_free(struct match_view *view)
{
    if (view->looks != NULL) {
        view_of(view)->destroy(view->looks);
    }
    free(view->before);
    free(view->blended);
}

void match_view_hold(struct match_view *view)
{
    memcpy(view->before, view->runner->state, sim_of(view)->state_size);
    view->pace = 0;
    view->owed = 0;
}

/* The state has jumped. */
static void cut(struct match_view *view)
{
    if (view->looks != NULL) {
        view_of(view)->reset(view->looks);
    }
    memset(view->unseen, 0, sizeof view->unseen);
    view->frozen_ticks = 0;
    match_view_hold(view);
}

void match_view_attach(struct match_view *view, struct runner *runner)
{
    view->runner = runner;
    cut(view);
}

void match_view_seek(struct match_view *view, int64_t tick)
{
    if (runner_seek(view->runner, tick)) {
        cut(view);
    }
}

int match_view_tick_rate(const struct match_view *view)
{
    return sim_tick_rate(sim_of(view), &view->runner->recording->setup);
}

struct view_context match_view_context(const struct match_view *view)
{
    const struct recording *recording = view->runner->recording;
    struct view_context context = lineup_context(view->art, recording->players,
                                                 recording->setup.seat_count, &recording->labels);
    lineup_apply_settings(&context, view->services, view->game);
    context.confirmed = view->runner->confirmed;
    for (int seat = 0; seat < context.seat_count; seat++) {
        context.seats[seat].aided = view->aided[seat];
    }
    return context;
}

static enum runner_step step(struct match_view *view, const uint8_t held[SIM_MAX_SEATS],
                             struct view_feedback *feedback)
{
    static const struct sim_events none = {0};
    struct runner *runner = view->runner;
    memcpy(view->before, runner->state, sim_of(view)->state_size);
    const enum runner_step result = runner_advance(runner, held);
    if (result != RUNNER_WAITING) {
        const struct view_context context = match_view_context(view);
        view_of(view)->step(view->looks, runner->state,
                            result == RUNNER_STEPPED ? runner->events : &none, &context, feedback);
    }
    return result;
}

struct view_feedback match_view_tick(struct match_view *view, double speed, const uint8_t *held)
{
    const struct runner *runner = view->runner;
    struct view_feedback feedback = {0};
    for (int seat = 0; held != NULL && seat < SIM_MAX_SEATS; seat++) {
        view->unseen[seat] |= held[seat];
    }
    if (view->frozen_ticks > 0) {
        view->frozen_ticks--;
        match_view_hold(view);
        return feedback;
    }
    view->pace = speed * (runner->pace > 0 ? runner->pace : 1) * match_view_tick_rate(view) /
                 SCENE_TICK_RATE;
    view->owed += view->pace;
    while (view->owed > 0) {
        view->owed -= 1;
        uint8_t inputs[SIM_MAX_SEATS] = {0};
        for (int seat = 0; held != NULL && seat < SIM_MAX_SEATS; seat++) {
            inputs[seat] = held[seat] | view->unseen[seat];
        }
        if (step(view, inputs, &feedback) != RUNNER_WAITING) {
            memset(view->unseen, 0, sizeof view->unseen);
        }
    }
    /* Others who keep time with a runner would not stop for it. */
    if (runner->pace == 0 && speed <= 1 && !services_is_calm(view->services)) {
        view->frozen_ticks = feedback.freeze;
    }
    return feedback;
}

void match_view_step(struct match_view *view)
{
    static const uint8_t nothing[SIM_MAX_SEATS] = {0};
    if (!view->runner->over) {
        step(view, nothing, &(struct view_feedback){0});
    }
    match_view_hold(view);
}

void match_view_sound(const struct match_view *view, const struct view_feedback *feedback)
{
    cues_add(&view->services->cues, &feedback->cues);
}

const struct asset *match_view_music(const struct match_view *view)
{
    return view_of(view)->music != NULL ? view_of(view)->music(view->runner->confirmed) : NULL;
}

struct canvas *match_view_stage(const struct match_view *view, struct screen *screen,
                                struct rect area)
{
    const struct view *shape = view_of(view);
    /* Whether the upright shape, at the area's height, has larger pixels than the usual one at its
     * width. */
    if (shape->upright_width != 0 && area.w * shape->upright_height < area.h * shape->width) {
        return screen_stage(screen, area, shape->upright_width, shape->upright_height);
    }
    const int points = 100 * area.h * screen->sizes.scale / screen->display.density;
    const bool low = shape->lowest != 0 && points < shape->height;
    return screen_stage(screen, area, shape->width, low ? shape->lowest : shape->height);
}

static void paint(const void *shown, const struct ui_place *place)
{
    const struct match_view *view = shown;
    struct screen *screen = place->screen;
    struct canvas *stage = match_view_stage(view, screen, place->rect);
    struct view_context context = match_view_context(view);
    context.room = screen->picture;
    const double fraction = 1 + view->owed - (1 - screen->blend) * view->pace;
    sim_blend(sim_of(view), view->before, view->runner->state, fmax(0, fmin(fraction, 1)),
              view->blended);
    view_of(view)->draw(view->looks, view->blended, &context, stage);
}

struct ui_box match_view_box(const struct match_view *view, struct ui_box box)
{
    const struct view *shape = view_of(view);
    const int width = shape->upright_width != 0 ? shape->upright_width : shape->width;
    const int height = int_max(shape->upright_height, shape->height);
    box.aspect = box.aspect != 0 ? box.aspect : 100 * height / width + 1;
    box.paint = paint;
    box.context = view;
    return box;
}

void match_view_add(struct ui *ui, const struct match_view *view, struct ui_box box)
{
    ui_picture(ui, match_view_box(view, box));
}
