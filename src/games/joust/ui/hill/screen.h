/* The screen that ranks a hill, and opens any of its matches and its warriors' profiles. */
#ifndef GAMES_JOUST_UI_HILL_SCREEN_H
#define GAMES_JOUST_UI_HILL_SCREEN_H

#include "core/scene/scene.h"
#include "games/joust/engine/rules.h"

/* On the chosen hill. What cannot be read is reported on the screen itself. */
struct scene *hill_screen_open(struct services *services);

/* The same, once it has added that folder: see add_folder_open. */
struct scene *hill_screen_open_folder(struct services *services, const char *folder,
                                      const struct joust_rules *rules);

#endif
