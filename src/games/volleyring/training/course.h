/* Training as a simulation, which plays the real rules one ring at a time. */
#ifndef GAMES_VOLLEYRING_TRAINING_COURSE_H
#define GAMES_VOLLEYRING_TRAINING_COURSE_H

#include "games/volleyring/training/state.h"

/* Its state is a struct training_state. It reads the first seat's input alone, and that seat's
 * score is the number of lessons passed. */
extern const struct sim training_sim;

#endif
