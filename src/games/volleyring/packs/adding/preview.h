/* The screen that plays what was dropped as a character or a court, lets the user put its guesses
 * right, and saves it as a pack. */
#ifndef GAMES_VOLLEYRING_PACKS_ADDING_PREVIEW_H
#define GAMES_VOLLEYRING_PACKS_ADDING_PREVIEW_H

#include "core/game/game.h"
#include "games/volleyring/packs/pack.h"

/* As a game_installer's `open`. */
struct scene *volley_preview_new(struct services *services, struct view_art *art,
                                 struct haul *haul);

#endif
