/* Takes the pictures and packs that are dropped on the window: see adding/preview.h. */
#ifndef GAMES_VOLLEYRING_PACKS_INSTALL_H
#define GAMES_VOLLEYRING_PACKS_INSTALL_H

#include "core/game/game.h"

extern const struct game_installer volley_installer;

#endif
