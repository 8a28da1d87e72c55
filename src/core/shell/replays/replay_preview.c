#include "core/shell/replays/replay_preview.h"

#include "core/runner/replay.h"
#include "core/shell/match/match_view.h"

#include <stdlib.h>

enum { TICKS_AT_THE_END = 2 * SCENE_TICK_RATE, LEAD_IN_STEPS = 30 };
enum { REST_TICKS = 8 }; /* For which a replay must be current before it is opened. */

struct preview {
    struct scene scene;
    struct playback *playback;
    struct match_view view;
    int ticks_since_end;
};

static struct scene_change update(struct scene *scene, const struct input *input)
{
    (void)input;
    struct preview *preview = (struct preview *)scene;
    match_view_tick(&preview->view, 1, NULL);
    if (preview->view.runner->over && ++preview->ticks_since_end > TICKS_AT_THE_END) {
        preview->ticks_since_end = 0;
        match_view_seek(&preview->view, 0);
    }
    return scene_stay();
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    match_view_add(ui, &((struct preview *)scene)->view, (struct ui_box){.grow = 1});
    return scene_stay();
}

static void destroy(struct scene *scene)
{
    struct preview *preview = (struct preview *)scene;
    runner_free(preview->view.runner);
    match_view_free(&preview->view);
    playback_free(preview->playback);
    free(preview);
}

static const struct scene_type preview_type = {
    .name = "replay preview",
    .frame = frame,
    .update = update,
    .destroy = destroy,
};

static struct scene *preview_action(struct services *services, const struct game *game,
                                    const struct replay *replay, struct error *error)
{
    struct playback *playback = playback_open(game->action->sim, replay, error);
    if (playback == NULL) {
        return NULL;
    }
    const int first_strike = playback->point_count > 0 ? (int)playback->points[0].first_strike : 0;
    struct preview *preview = scene_new(&preview_type, services, sizeof *preview);
    preview->playback = playback;
    preview->view = match_view_make(services, game);
    match_view_attach(&preview->view,
                      replay_runner_new(playback,
                                        (uint32_t)int_max(0, first_strike - LEAD_IN_STEPS),
                                        playback->recording.ticks));
    return &preview->scene;
}

static struct scene *open_path(struct services *services, const char *path, struct error *error)
{
    struct replay replay;
    if (!replay_folder_read(path, &replay, error)) {
        return NULL;
    }
    const struct game *game = game_of_replay(services->games, &replay, error);
    struct scene *scene = NULL;
    if (game != NULL) {
        scene = game->hosted != NULL ? game->hosted->preview_replay(services, &replay)
                                     : preview_action(services, game, &replay, error);
    }
    replay_free(&replay);
    return scene;
}

void replay_preview_stop(struct replay_preview *preview)
{
    if (preview->scene != NULL) {
        preview->scene->type->destroy(preview->scene);
    }
    *preview = (struct replay_preview){0};
}

void replay_preview_play(struct replay_preview *preview, struct services *services,
                         const struct replay_folder_entry *entry)
{
    if (preview->rest_ticks < REST_TICKS && ++preview->rest_ticks == REST_TICKS &&
        entry->problem == NULL) {
        char *path = replay_folder_path(services->store, &entry->file);
        preview->scene = open_path(services, path, &preview->error);
        free(path);
    }
    if (preview->scene != NULL) {
        scene_update_preview(preview->scene);
    }
}

void replay_preview_add(const struct replay_preview *preview, struct ui *ui,
                        const struct replay_folder_entry *entry)
{
    if (preview->scene != NULL) {
        scene_embed(preview->scene, ui);
    } else {
        ui_text(ui, UI_CAPTION, entry->problem != NULL ? entry->problem : preview->error.message);
    }
}
