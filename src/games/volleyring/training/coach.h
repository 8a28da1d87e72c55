/* Faultless play for training: the feeder's, and the learner's as it should be. It has no memory
 * and no reaction time, and never plays a match. */
#ifndef GAMES_VOLLEYRING_TRAINING_COACH_H
#define GAMES_VOLLEYRING_TRAINING_COACH_H

#include "games/volleyring/training/state.h"

uint8_t training_coach_feeder(const struct training_state *state);

/* What would pass the lesson. */
uint8_t training_coach_learner(const struct training_state *state);

/* Steps until the learner should jump or dive, or -1 if there is nothing to go for. */
int training_coach_countdown(const struct training_state *state);

#endif
