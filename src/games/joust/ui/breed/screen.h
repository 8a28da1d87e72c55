/* The screen on which a warrior is bred, or has its counts tuned, while the best so far jousts. */
#ifndef GAMES_JOUST_UI_BREED_SCREEN_H
#define GAMES_JOUST_UI_BREED_SCREEN_H

#include "core/scene/scene.h"
#include "games/joust/hill/hill.h"

/* All that it points to is borrowed from the scene below. */
struct breed_request {
    const struct hill *hill; /* Or NULL, for the user to choose one. */
    const char *hill_name;
    const struct warrior *from; /* Or NULL, to start from nothing. */
    bool tune;
};

/* If the user takes the warrior, sets `*result` to it, for the asker to release. Leaving or
 * quitting keeps it as a draft instead. */
struct scene *breed_screen_open(struct services *services, struct breed_request request,
                                struct warrior **result);

#endif
