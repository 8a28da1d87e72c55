/* Adds a pack that is dropped on the window to the data folder, and to the catalogue. */
#ifndef GAMES_VOLLEYRING_PACKS_INSTALL_H
#define GAMES_VOLLEYRING_PACKS_INSTALL_H

#include "core/game/game.h"

extern const struct game_installer volley_installer;

#endif
