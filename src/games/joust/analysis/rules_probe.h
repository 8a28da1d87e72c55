/* Finds out which rules a set of warriors was written for. Each of a sample of them rides at an
 * undefended flag under both: a classic warrior falls off a short tape, and a modern one gives up
 * on a long one. */
#ifndef GAMES_JOUST_ANALYSIS_RULES_PROBE_H
#define GAMES_JOUST_ANALYSIS_RULES_PROBE_H

#include "games/joust/hill/roster.h"

/* Zeroed at first. */
struct rules_probe {
    size_t tried;
    size_t wins_only_under[JOUST_RULE_SET_COUNT];
};

/* Tries one more warrior. Returns whether the whole sample has been tried. */
bool rules_probe_step(struct rules_probe *probe, const struct roster *roster);

/* The rules that the warriors plainly need, or NULL. */
const struct joust_rules *rules_probe_verdict(const struct rules_probe *probe);

#endif
