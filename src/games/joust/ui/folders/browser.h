/* The overlay in which the user walks to a folder, to add it as a hill (see add_folder.h). */
#ifndef GAMES_JOUST_UI_FOLDERS_BROWSER_H
#define GAMES_JOUST_UI_FOLDERS_BROWSER_H

#include "core/scene/scene.h"

/* It starts in the user's home folder, and sets `*added` if a folder is added. */
struct scene *browser_open(struct services *services, bool *added);

#endif
