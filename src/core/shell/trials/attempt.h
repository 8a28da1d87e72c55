/* Attempts at one trial: play, with its progress beside the court, and the verdict. One press
 * begins again at any moment of either. */
#ifndef CORE_SHELL_TRIALS_ATTEMPT_H
#define CORE_SHELL_TRIALS_ATTEMPT_H

#include "core/game/trial.h"
#include "core/shell/match/live_match.h"
#include "core/shell/tour/traveller.h"

/* At its first tick. It fills in `game`, which must outlive it. The caller frees it. */
struct live_match *attempt_match(const struct traveller *traveller, struct trial_pick pick,
                                 struct trial_game *game);

/* A flow, which borrows the traveller. It sets `*onward` if the next trial is asked for. */
struct scene *attempt_new(struct traveller *traveller, struct trial_pick pick, bool *onward);

#endif
