#include "core/shell/demo.h"

#include "core/base/memory.h"
#include "core/shell/card.h"
#include "core/shell/layout.h"
#include "core/shell/show.h"
#include "core/sim/match.h"

#include <stdlib.h>

enum { STEPS_BETWEEN_MATCHES = 3 * SIM_TICK_RATE };

static const struct seats seats = {{SEAT_HARD, SEAT_HARD}};

struct demo {
    struct scene scene;
    struct rect area;
    struct show show;
    struct match *match;
    uint64_t seed;
    int steps_since_end;
};

static void begin_match(struct demo *demo)
{
    const struct game *game = demo->show.game;
    const struct sim_setup setup = game_setup(game, demo->scene.host->store, demo->seed++);
    const enum sim_player players[SIM_SEATS] = {seat_player(seats.of[0]), seat_player(seats.of[1])};
    match_free(demo->match);
    demo->match = match_new(game->action->sim, &setup, players);
    demo->steps_since_end = 0;
    show_attach(&demo->show, demo->match->state, &demo->match->recording);
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    static const uint8_t nobody[SIM_SEATS] = {0};
    struct demo *demo = (struct demo *)scene;
    show_tick(&demo->show, 1);
    while (show_step_due(&demo->show)) {
        const bool over = match_over(demo->match);
        if (!over) {
            match_step(demo->match, nobody);
        }
        show_stepped(&demo->show, over ? NULL : &demo->match->events);
        demo->steps_since_end += over;
    }
    if (demo->steps_since_end > STEPS_BETWEEN_MATCHES) {
        begin_match(demo);
    }
    const bool woken = input->code != INPUT_NO_CODE || input->mouse.clicked || input->pressed != 0;
    return woken ? scene_pop() : scene_stay();
}

static void draw_preview(const struct scene *scene, struct screen *screen)
{
    const struct demo *demo = (const struct demo *)scene;
    show_draw(&demo->show, screen, demo->area);
}

static void draw_whole(const struct scene *scene, struct screen *screen)
{
    draw_preview(scene, screen);
    card_draw_seats(&screen->canvas, scene->host, ((const struct demo *)scene)->show.game, seats);
    card_draw_caption(&screen->canvas, TEXT_PLAY " Demo");
}

static void hints(const struct scene *scene, struct hints *hints)
{
    (void)scene;
    hints_add(hints, ACTION_CONFIRM, "or any other button: back to the title");
}

static void destroy(struct scene *scene)
{
    struct demo *demo = (struct demo *)scene;
    show_free(&demo->show);
    match_free(demo->match);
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

struct scene *demo_preview(struct host *host, const struct game *game, struct rect area)
{
    struct demo *demo = memory_new(1, sizeof *demo);
    demo->scene = (struct scene){.type = &preview_type, .host = host};
    demo->area = area;
    demo->show = show_make(host, game);
    /* Not taken from the host: how long a demo ran must not change the seed of the next match. */
    demo->seed = ~host->next_seed;
    begin_match(demo);
    return &demo->scene;
}

struct scene *demo_new(struct host *host, const struct game *game, const struct asset *music)
{
    struct scene *scene = demo_preview(host, game, layout_court(THEME_MARGIN));
    scene->type = &demo_type;
    scene->music = music;
    return scene;
}
