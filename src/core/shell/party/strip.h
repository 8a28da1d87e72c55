/* Who has joined, in little room. */
#ifndef CORE_SHELL_PARTY_STRIP_H
#define CORE_SHELL_PARTY_STRIP_H

#include "core/game/game.h"

/* A panel with the id "party-strip" and no controls. Nothing, if nobody has joined. */
void party_strip_add(struct ui *ui, struct services *services);

#endif
