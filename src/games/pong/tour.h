/* Pong's stops on the tour. */
#ifndef GAMES_PONG_TOUR_H
#define GAMES_PONG_TOUR_H

#include "core/game/tour.h"

enum { PONG_STOP_COUNT = 6 };

extern const struct game_stop pong_stops[PONG_STOP_COUNT];

#endif
