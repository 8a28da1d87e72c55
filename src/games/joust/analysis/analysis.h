/* Finds a match's reasons in the background, by following each of its charges. */
#ifndef GAMES_JOUST_ANALYSIS_ANALYSIS_H
#define GAMES_JOUST_ANALYSIS_ANALYSIS_H

#include "games/joust/analysis/reasons.h"

struct analysis;

/* It borrows the warriors and the plan, and returns at once. */
struct analysis *analysis_start(const struct warrior *left, const struct warrior *right,
                                const struct joust_plan *plan);

/* Accepts NULL. */
void analysis_free(struct analysis *analysis);

/* NULL until they have been found. */
const struct reasons *analysis_reasons(const struct analysis *analysis);

#endif
