#include "core/shell/match/demo.h"

#include "core/base/memory.h"
#include "core/runner/local.h"
#include "core/shell/match/match_view.h"
#include "core/shell/match/seat_card.h"
#include "core/text/text.h"

#include <stdlib.h>

enum { TICKS_BETWEEN_MATCHES = 3 * SCENE_TICK_RATE };

static const struct seats seats = {{SEAT_HARD, SEAT_HARD}, SIM_TEAMS};

struct demo {
    struct scene scene;
    struct rect area;
    struct match_view view;
    uint64_t seed;
    int ticks_since_end;
};

static void begin_match(struct demo *demo)
{
    const struct game *game = demo->view.game;
    struct match_plan plan = match_plan_make(demo->scene.services->store, game, seats);
    enum sim_player players[SIM_MAX_SEATS];
    seats_players(seats, players);
    plan.setup.seed = demo->seed++;
    struct match *match = match_new(game->action->sim, &plan.setup, players);
    match->recording.labels = plan.labels;
    runner_free(demo->view.runner);
    match_view_attach(&demo->view, local_runner_new(match));
    demo->ticks_since_end = 0;
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct demo *demo = (struct demo *)scene;
    match_view_tick(&demo->view, 1, NULL);
    if (demo->view.runner->over && ++demo->ticks_since_end > TICKS_BETWEEN_MATCHES) {
        begin_match(demo);
    }
    const bool woken = input->code != INPUT_NO_CODE || input->mouse.clicked || input->pressed != 0;
    return woken ? scene_pop() : scene_stay();
}

static void draw_preview(const struct scene *scene, struct screen *screen)
{
    const struct demo *demo = (const struct demo *)scene;
    match_view_draw(&demo->view, screen, demo->area);
}

static void draw_whole(const struct scene *scene, struct screen *screen)
{
    match_view_draw_full(&((const struct demo *)scene)->view, screen);
    seat_card_draw_caption(&screen->canvas, TEXT_PLAY " Demo");
}

static void hints(const struct scene *scene, struct hints *hints)
{
    (void)scene;
    hints_add(hints, ACTION_CONFIRM, "or any other button: back to the title");
}

static void destroy(struct scene *scene)
{
    struct demo *demo = (struct demo *)scene;
    runner_free(demo->view.runner);
    match_view_free(&demo->view);
    free(demo);
}

static const struct scene_type preview_type = {
    .name = "preview",
    .update = update,
    .draw = draw_preview,
    .hints = hints,
    .destroy = destroy,
};

static const struct scene_type demo_type = {
    .name = "demo",
    .update = update,
    .draw = draw_whole,
    .hints = hints,
    .destroy = destroy,
};

struct scene *demo_preview(struct services *services, const struct game *game, struct rect area)
{
    struct demo *demo = memory_new(1, sizeof *demo);
    demo->scene = (struct scene){.type = &preview_type, .services = services};
    demo->area = area;
    demo->view = match_view_make(services, game);
    /* Not taken from the host: how long a demo ran must not change the seed of the next match. */
    demo->seed = ~services->next_seed;
    begin_match(demo);
    return &demo->scene;
}

struct scene *demo_new(struct services *services, const struct game *game,
                       const struct asset *music)
{
    struct scene *scene = demo_preview(services, game, (struct rect){0});
    scene->type = &demo_type;
    scene->music = music;
    return scene;
}
