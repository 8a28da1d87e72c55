/* Plays many cycles at once, while at least one warrior is in a spin.
 *
 * Both strides need a duel that is calm and can stride. They stop short of any hazard (see spin.h)
 * that starts on 0, and return false if that is the very next cycle. */
#ifndef GAMES_JOUST_ENGINE_STRIDE_H
#define GAMES_JOUST_ENGINE_STRIDE_H

#include "games/joust/engine/duel.h"

/* With the warriors on different cells. */
bool stride_apart(struct duel *duel);

/* With both on one cell. */
bool stride_together(struct duel *duel);

#endif
