/* A charge as the camera sees it. The tape is a road of stones, and what has been written on a cell
 * stands on it as a wall. The knight that is ahead has a crown over it. */
#ifndef GAMES_JOUST_UI_BROADCAST_ARENA_H
#define GAMES_JOUST_UI_BROADCAST_ARENA_H

#include "games/joust/ui/art/knight.h"
#include "games/joust/ui/broadcast/camera.h"
#include "games/joust/ui/broadcast/lettering.h"

struct arena {
    const struct show *show; /* These two are borrowed. */
    const struct knight_art *art;
    struct camera camera;
    int ticks;
    int since_clash;
};

/* After each tick of the show. */
void arena_update(struct arena *arena);

/* In that room of the poster, with sky from there to the poster's top. If it is `calm`, the camera
 * keeps still and nothing blinks. */
void arena_draw(const struct arena *arena, const struct poster *poster, struct rect room,
                bool calm);

#endif
