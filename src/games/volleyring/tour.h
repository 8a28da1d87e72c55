/* Volleyring's stops on the tour. */
#ifndef GAMES_VOLLEYRING_TOUR_H
#define GAMES_VOLLEYRING_TOUR_H

#include "core/game/tour.h"

enum { VOLLEY_STOP_COUNT = 13 };

extern const struct game_stop volley_stops[VOLLEY_STOP_COUNT];

#endif
