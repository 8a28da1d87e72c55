/* The screen that ranks a hill, and opens any of its matches. */
#ifndef GAMES_JOUST_UI_HILL_SCREEN_H
#define GAMES_JOUST_UI_HILL_SCREEN_H

#include "core/scene/scene.h"

/* On the warriors in `folder`, which it copies, or on the house hill if that is NULL. What cannot
 * be read is reported on the screen itself. */
struct scene *hill_screen_open(struct host *host, const char *folder);

#endif
