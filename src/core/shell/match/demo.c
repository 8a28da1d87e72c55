#include "core/shell/match/demo.h"

#include "core/runner/local.h"
#include "core/shell/match/court.h"
#include "core/shell/match/plan.h"

#include <stdlib.h>

enum { TICKS_BETWEEN_MATCHES = 3 * SCENE_TICK_RATE };

struct demo {
    struct scene scene;
    struct match_view view;
    int seat_count;
    uint64_t seed;
    int ticks_since_end;
};

static void begin_match(struct demo *demo)
{
    const struct game *game = demo->view.game;
    const struct seats seats = {{SEAT_HARD, SEAT_HARD, SEAT_HARD, SEAT_HARD}, demo->seat_count};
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
    return input_any_press(input) ? scene_pop() : scene_stay();
}

static struct scene_change frame_preview(struct scene *scene, struct ui *ui)
{
    match_view_add(ui, &((struct demo *)scene)->view, (struct ui_box){.grow = 1});
    return scene_stay();
}

static struct scene_change frame_whole(struct scene *scene, struct ui *ui)
{
    court_begin(ui, (struct ui_page){0});
    frame_preview(scene, ui);
    const char *label =
        ui_room(ui).touch ? _("Leave the demo") : _("This is a demo. Any button leaves it.");
    return ui_action(ui, "back", ACTION_CONFIRM, label) ? scene_pop() : scene_stay();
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
    .frame = frame_preview,
    .update = update,
    .destroy = destroy,
};

static const struct scene_type demo_type = {
    .name = "demo",
    .frame = frame_whole,
    .update = update,
    .destroy = destroy,
};

struct scene *demo_preview_with(struct services *services, const struct game *game, int seat_count)
{
    struct demo *demo = scene_new(&preview_type, services, sizeof *demo);
    demo->view = match_view_make(services, game);
    demo->seat_count = seat_count;
    /* Not by services_take_seed: how long a demo ran must not change the seed of the next match. */
    demo->seed = ~services->next_seed;
    begin_match(demo);
    return &demo->scene;
}

struct scene *demo_preview(struct services *services, const struct game *game)
{
    return demo_preview_with(services, game, SIM_TEAMS);
}

struct scene *demo_new(struct services *services, const struct game *game,
                       const struct asset *music)
{
    struct scene *scene = demo_preview(services, game);
    scene->type = &demo_type;
    scene->music = music;
    return scene;
}
