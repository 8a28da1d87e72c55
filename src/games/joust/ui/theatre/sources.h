/* The page for reading both sources at length, and stepping through them under the tape. */
#ifndef GAMES_JOUST_UI_THEATRE_SOURCES_H
#define GAMES_JOUST_UI_THEATRE_SOURCES_H

#include "core/scene/scene.h"
#include "games/joust/analysis/match_playback.h"

/* Borrows a paused playback from the scene below, and leaves it paused at the last cycle seen.
 * `side` is the source that scrolls at first. */
struct scene *sources_open(struct services *services, struct match_playback *playback,
                           enum joust_side side);

#endif
