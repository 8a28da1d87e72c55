/* What a broadcast lays over its picture. None of it shows what is still to come. */
#ifndef GAMES_JOUST_UI_BROADCAST_BANNER_H
#define GAMES_JOUST_UI_BROADCAST_BANNER_H

#include "games/joust/ui/broadcast/camera.h"
#include "games/joust/ui/broadcast/lettering.h"

/* These two take what they need from the room's top. */

/* The names and the score. In a charge, a bar under each name is as long as its flag is high. */
void banner_draw_score(const struct show *show, const struct camera *camera,
                       const struct poster *poster, struct rect *room);

/* A block for each charge, lit once it is in the score. */
void banner_draw_charges(const struct show *show, const struct poster *poster, struct rect *room);

/* The whole tape, small, with each knight's mark on it. */
void banner_draw_track(const struct show *show, const struct camera *camera,
                       const struct poster *poster, struct rect area);

#endif
