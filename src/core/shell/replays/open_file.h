/* Finds the scene that shows a file. Each function returns NULL, with an error that begins with the
 * path, for a file that cannot be shown. */
#ifndef CORE_SHELL_REPLAYS_OPEN_FILE_H
#define CORE_SHELL_REPLAYS_OPEN_FILE_H

#include "core/game/game.h"
#include "core/store/replay_file.h"

/* A replay that has been read already. This error has no path. */
struct scene *open_file_show(struct services *services, const struct replay *replay,
                             struct error *error);

/* A replay, by its name or by how it begins; or else whatever a hosted game makes of it. */
struct scene *open_file_dropped(struct services *services, const char *path, struct error *error);

/* One of the replay folder's, under whatever name it has now. If it cannot be shown, the scene says
 * why. */
struct scene *open_file_saved(struct services *services, struct replay_file file);

/* Likewise for a link, which may name a moment to pause at; and for one on the clipboard. */
struct scene *open_file_link(struct services *services, const char *link);
struct scene *open_file_pasted(struct services *services);

/* Whether open_file_dropped would take the file for a replay. */
bool open_file_is_replay(const char *path);

/* The game that is given whatever is no replay, or NULL. */
const struct hosted_game *open_file_taker(const struct game_list *games);

#endif
