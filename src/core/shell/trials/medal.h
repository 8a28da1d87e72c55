/* Medals on the screen. They differ by their number of bars as well as by colour. */
#ifndef CORE_SHELL_TRIALS_MEDAL_H
#define CORE_SHELL_TRIALS_MEDAL_H

#include "core/game/trial.h"

/* Translated. */
const char *medal_name(enum trial_medal medal);

/* For text on a panel. */
uint32_t medal_colour(enum trial_medal medal);

/* As large as fits the box, which is at least a line each way. For none, its empty place. */
void medal_add(struct ui *ui, enum trial_medal medal, struct ui_box box);

/* What each medal of a trial takes, with those up to `held` lit. */
void medal_add_terms(struct ui *ui, const struct game_trial *trial, enum trial_medal held);

/* Over the trials of every game. Gold counts as all three of a trial's. */
struct medal_count {
    int held;
    int possible;
};

struct medal_count medal_count_of(const struct services *services, int player);

#endif
