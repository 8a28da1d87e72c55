/* The party's own screen, where everyone joins, dresses and leaves. */
#ifndef CORE_SHELL_PARTY_SCREEN_H
#define CORE_SHELL_PARTY_SCREEN_H

#include "core/game/game.h"

/* The game and the opener are as for cards_new. It closes when everyone is done. */
struct scene *party_screen_new(struct services *services, const struct game *game,
                               enum device opener);

#endif
