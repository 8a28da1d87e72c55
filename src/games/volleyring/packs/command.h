/* `ringside pack new DIR` and `ringside pack check DIR`. */
#ifndef GAMES_VOLLEYRING_PACKS_COMMAND_H
#define GAMES_VOLLEYRING_PACKS_COMMAND_H

#include "core/game/game.h"

extern const struct game_command volley_pack_command;

#endif
