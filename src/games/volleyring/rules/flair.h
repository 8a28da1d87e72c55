/* How the computer plays specials, and answers them. */
#ifndef GAMES_VOLLEYRING_RULES_FLAIR_H
#define GAMES_VOLLEYRING_RULES_FLAIR_H

#include "games/volleyring/rules/state.h"

/* For a ring that the bot is about to jump for: whether a special, theirs or its own, decides the
 * shot. If so, it gives the shot whose direction is to be held, and whether to call for a special.
 */
bool volley_flair_decides(const struct volley_state *seen, struct sim_bot *bot,
                          enum volley_shot *shot, bool *calls);

#endif
