/* Volleyring's trials, as a simulation round the real one, on a struct volley_trial_state. */
#ifndef GAMES_VOLLEYRING_TRIALS_TRIALS_H
#define GAMES_VOLLEYRING_TRIALS_TRIALS_H

#include "core/game/trial.h"

extern const struct game_trials volley_trials;

#endif
