#include "core/shell/replays/open_file.h"

#include "core/base/ascii.h"
#include "core/os/file.h"
#include "core/os/path.h"
#include "core/scene/dialog.h"
#include "core/shell/match/flow.h"
#include "core/store/replay_folder.h"

#include <stdlib.h>

struct scene *open_file_show(struct services *services, const struct replay *replay,
                             struct error *error)
{
    const struct game *game = game_of_replay(services->games, replay, error);
    if (game == NULL) {
        return NULL;
    }
    if (game->hosted != NULL) {
        return game->hosted->open_replay(services, replay, error);
    }
    struct playback *playback = playback_open(game->action->sim, replay, error);
    return playback != NULL ? match_flow_watch(services, game, playback) : NULL;
}

static struct scene *open_replay(struct services *services, const char *path, struct error *error)
{
    struct replay replay;
    if (!replay_folder_read(path, &replay, error)) {
        return NULL;
    }
    struct scene *scene = open_file_show(services, &replay, error);
    if (scene == NULL) {
        error_prefix(error, path);
    }
    replay_free(&replay);
    return scene;
}

struct scene *open_file_saved(struct services *services, struct replay_file file)
{
    struct error error;
    struct replay replay;
    struct scene *scene = NULL;
    if (replay_folder_load(services->store, file, &replay, &error)) {
        scene = open_file_show(services, &replay, &error);
        replay_free(&replay);
    }
    return scene != NULL ? scene
                         : dialog_error(services, _("This replay cannot be played"), error.message);
}

struct scene *open_file_link(struct services *services, const char *link)
{
    struct replay replay;
    struct replay_moment moment = {0};
    struct error error;
    struct scene *scene = NULL;
    if (replay_link_decode(link, &replay, &moment, &error)) {
        scene = open_file_show(services, &replay, &error);
        replay_free(&replay);
    }
    if (scene != NULL && moment.part > 0 && scene->type->go_to != NULL) {
        scene->type->go_to(scene, moment);
    }
    return scene != NULL ? scene
                         : dialog_error(services, _("This link cannot be opened"), error.message);
}

struct scene *open_file_pasted(struct services *services)
{
    char *text = services->desktop->paste();
    struct scene *scene = open_file_link(services, text != NULL ? text : "");
    free(text);
    return scene;
}

bool open_file_is_replay(const char *path)
{
    if (ascii_equal_fold(path_extension(path), ".replay")) {
        return true;
    }
    char start[REPLAY_SIGNATURE_SIZE];
    return file_read_start(path, start, sizeof start) && replay_has_signature(start, sizeof start);
}

const struct hosted_game *open_file_taker(const struct game_list *games)
{
    for (size_t i = 0; i < games->count; i++) {
        if (games->items[i]->hosted != NULL) {
            return games->items[i]->hosted;
        }
    }
    return NULL;
}

struct scene *open_file_dropped(struct services *services, const char *path, struct error *error)
{
    /* Reading a pipe or a device could wait for ever. */
    if (file_inspect(path).kind == FILE_OTHER) {
        error_format(error, "%s: not a file or a folder", path);
        return NULL;
    }
    const struct game_files files = {.paths = &path, .count = 1};
    const struct hosted_game *hosted = open_file_taker(services->games);
    return hosted == NULL || open_file_is_replay(path)
               ? open_replay(services, path, error)
               : hosted->open_files(services, &files, error);
}
