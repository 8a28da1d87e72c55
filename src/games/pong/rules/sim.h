/* The rules and the computer player, as the engine's simulation. */
#ifndef GAMES_PONG_RULES_SIM_H
#define GAMES_PONG_RULES_SIM_H

#include "core/sim/sim.h"

/* Its state is a struct pong_state. */
extern const struct sim pong_sim;

#endif
