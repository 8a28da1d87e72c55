/* What BF Joust makes of a drop. These are the hooks of struct hosted_game with like names. */
#ifndef GAMES_JOUST_UI_FOLDERS_DROPPED_H
#define GAMES_JOUST_UI_FOLDERS_DROPPED_H

#include "core/scene/services.h"

bool dropped_check(const char *path, struct error *error);
bool dropped_wants_folder(const char *path);

/* A warrior joins the user's own, and a folder of them goes in imported/. */
char *dropped_keep(struct services *services, const char *path, struct error *error);

#endif
