/* The home of playing alone: the tour's map, with the ways to the trials and to training. */
#ifndef CORE_SHELL_TOUR_MAP_H
#define CORE_SHELL_TOUR_MAP_H

#include "core/game/game.h"

/* In N_(). */
extern const char tour_about[];

/* Whether any game has a stop. */
bool tour_exists(const struct game_list *games);

/* For whoever has that device. Their progress is saved with their name. */
struct scene *tour_map_new(struct services *services, enum device device);

#endif
