/* Keeps the workshop's score in step with its text, and changes the hill that it is scored on. */
#ifndef GAMES_JOUST_UI_WORKSHOP_SCORING_H
#define GAMES_JOUST_UI_WORKSHOP_SCORING_H

#include "games/joust/ui/workshop/state.h"

/* Starts again, against the goal's opponents or else the chosen hill. */
void scoring_restart(struct workshop *workshop);

/* Once a tick. True if the score has been renewed. */
bool scoring_update(struct workshop *workshop);

/* "house hill", "hill-2024" and so on. */
const char *scoring_hill_name(const struct workshop *workshop);

workshop_command scoring_choose_hill, scoring_switch_rules;

/* Acts on a hill that an overlay has chosen or added. */
workshop_command scoring_follow_up;

#endif
