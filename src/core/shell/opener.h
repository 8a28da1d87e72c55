/* Finds the scene that shows a file. Each function returns NULL, with an error that begins with the
 * path, for a file that cannot be shown. */
#ifndef CORE_SHELL_OPENER_H
#define CORE_SHELL_OPENER_H

#include "core/scene/game.h"

struct scene *opener_replay(struct host *host, const char *path, struct error *error);

/* A replay, by its name or by how it begins; or else whatever a hosted game makes of it. */
struct scene *opener_dropped(struct host *host, const char *path, struct error *error);

/* Whether opener_dropped would take the file for a replay. */
bool opener_is_replay(const char *path);

#endif
