/* Faultless play for training: the feeder's, and the learner's as it should be. It has no memory
 * and no reaction time, and owes nothing to the computer, which is free to change. */
#ifndef GAMES_VOLLEYRING_TRAINING_COACH_H
#define GAMES_VOLLEYRING_TRAINING_COACH_H

#include "games/volleyring/rules/tuning.h"
#include "games/volleyring/training/state.h"

/* The pixels to the right that it would take him to stop. */
int training_coach_slide(const struct volley_player *player, const struct volley_tuning *tuning);

/* What a seat holds to serve, or to play the ring with that shot. */
uint8_t training_coach_play(const struct volley_state *court, int seat, enum volley_shot shot);

/* With a full meter he plays each special in turn. This is the direction that picks this try's. */
int training_coach_call(const struct training_state *state);

uint8_t training_coach_feeder(const struct training_state *state);

/* What would pass the lesson. */
uint8_t training_coach_learner(const struct training_state *state);

/* Steps until the learner should jump or dive, or -1 if there is nothing to go for. */
int training_coach_countdown(const struct training_state *state);

#endif
