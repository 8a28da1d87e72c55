/* Pong's trials, as a simulation round the real one. Its state is a struct pong_trial_state. */
#ifndef GAMES_PONG_TRIALS_TRIALS_H
#define GAMES_PONG_TRIALS_TRIALS_H

#include "core/game/trial.h"

extern const struct game_trials pong_trials;

#endif
