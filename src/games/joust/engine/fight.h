/* Plays a duel on by whichever shortcut applies. */
#ifndef GAMES_JOUST_ENGINE_FIGHT_H
#define GAMES_JOUST_ENGINE_FIGHT_H

#include "games/joust/engine/duel.h"

/* Until a flag falls, a warrior leaves its range, or the cycle limit. */
void fight_on(struct duel *duel);

#endif
