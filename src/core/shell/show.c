#include "core/shell/show.h"

#include "core/base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const struct view *view_of(const struct show *show)
{
    return show->game->action->view;
}

static const struct sim *sim_of(const struct show *show)
{
    return show->game->action->sim;
}

struct show show_make(struct host *host, const struct game *game)
{
    const struct view *view = game->action->view;
    return (struct show){
        .host = host,
        .game = game,
        .looks = view->create != NULL ? view->create() : NULL,
        .before = memory_new(1, game->action->sim->state_size),
        .blended = memory_new(1, game->action->sim->state_size),
    };
}

void show_free(struct show *show)
{
    if (show->looks != NULL) {
        view_of(show)->destroy(show->looks);
    }
    free(show->before);
    free(show->blended);
}

void show_attach(struct show *show, const void *state, const struct recording *recording)
{
    show->state = state;
    memcpy(show->players, recording->players, sizeof show->players);
    show->tick_rate = sim_tick_rate(sim_of(show), &recording->setup);
    show_cut(show);
}

void show_cut(struct show *show)
{
    if (show->looks != NULL) {
        view_of(show)->reset(show->looks);
    }
    show_hold(show);
}

void show_hold(struct show *show)
{
    memcpy(show->before, show->state, sim_of(show)->state_size);
    show->pace = 0;
    show->owed = 0;
}

void show_tick(struct show *show, double speed)
{
    show->pace = speed * show->tick_rate / SCENE_TICK_RATE;
    show->owed += show->pace;
}

bool show_step_due(struct show *show)
{
    if (show->owed <= 0) {
        return false;
    }
    show->owed -= 1;
    memcpy(show->before, show->state, sim_of(show)->state_size);
    return true;
}

struct view_feedback show_stepped(struct show *show, const struct sim_events *events)
{
    static const struct sim_events none = {0};
    struct view_feedback feedback = {0};
    view_of(show)->step(show->looks, show->state, events != NULL ? events : &none, &feedback);
    return feedback;
}

void show_sound(const struct show *show, const struct view_feedback *feedback)
{
    for (size_t i = 0; i < feedback->cues.count; i++) {
        cues_play(&show->host->cues, feedback->cues.effects[i]);
    }
}

static struct view_context context_of(const struct show *show)
{
    struct view_context context = {.players = {show->players[0], show->players[1]},
                                   .calm = host_is_calm(show->host)};
    for (size_t i = 0; i < show->game->option_count; i++) {
        context.options[i] = settings_get(show->host->store, &show->game->options[i]);
    }
    return context;
}

void show_draw(const struct show *show, struct screen *screen, struct rect area)
{
    const struct view *view = view_of(show);
    const struct view_context context = context_of(show);
    const double fraction = 1 + show->owed - (1 - screen->blend) * show->pace;
    sim_blend(sim_of(show), show->before, show->state, fmax(0, fmin(fraction, 1)), show->blended);
    view->draw(show->looks, show->blended, &context,
               screen_stage(screen, area, view->width, view->height));
}

void show_draw_splash(const struct show *show, struct screen *screen, struct rect area, int ticks)
{
    const struct view *view = view_of(show);
    const struct view_context context = context_of(show);
    view->draw_splash(show->looks, ticks, &context,
                      screen_stage(screen, area, view->width, view->height));
}
