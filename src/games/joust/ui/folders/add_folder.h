/* The flow that makes a folder the chosen hill, and remembers it. It reads a new folder first,
 * and suggests the other rules if its warriors plainly need them. */
#ifndef GAMES_JOUST_UI_FOLDERS_ADD_FOLDER_H
#define GAMES_JOUST_UI_FOLDERS_ADD_FOLDER_H

#include "core/scene/scene.h"
#include "games/joust/engine/rules.h"

/* With NULL for the rules, a folder that is remembered keeps its own. It copies the path, and sets
 * `*added` if it succeeds. */
struct scene *add_folder_open(struct services *services, const char *folder,
                              const struct joust_rules *rules, bool *added);

/* For a scene's `drop`: if the path is a folder, opens that. */
bool add_folder_drop(struct services *services, const char *path, bool *added,
                     struct scene_change *change);

/* Adds it with no question asked, and tells the user if another had to make way. */
void add_folder_remember(struct services *services, const char *folder,
                         const struct joust_rules *rules);

#endif
