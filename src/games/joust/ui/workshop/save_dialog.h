/* The overlay that asks what to call a warrior. It offers a free name, so a pad need only agree. */
#ifndef GAMES_JOUST_UI_WORKSHOP_SAVE_DIALOG_H
#define GAMES_JOUST_UI_WORKSHOP_SAVE_DIALOG_H

#include "core/scene/scene.h"

/* If a name is agreed, sets `*path` to that of a file in warriors/ that does not exist yet, for the
 * asker to free. */
struct scene *save_dialog_open(struct host *host, const char *wanted, char **path);

#endif
