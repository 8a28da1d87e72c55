/* The submissions to a club's hill, newest first, beside a chart of ranks over time. */
#ifndef GAMES_JOUST_UI_CLUB_HISTORY_SCREEN_H
#define GAMES_JOUST_UI_CLUB_HISTORY_SCREEN_H

#include "core/scene/scene.h"
#include "games/joust/library/hill_list.h"

/* Or a dialog, if the hill has no submissions that can be read. It keeps what it needs. */
struct scene *history_screen_open(struct services *services, const struct hill_entry *hill);

#endif
