/* A named player at a glance: their picture, and how they have done against each of the others. */
#ifndef CORE_SHELL_SETUP_PROFILE_CARD_H
#define CORE_SHELL_SETUP_PROFILE_CARD_H

#include "core/game/game.h"

/* For the guest, it says what a name is for. */
void profile_card_add(struct ui *ui, struct services *services, const struct game *game,
                      int player);

#endif
