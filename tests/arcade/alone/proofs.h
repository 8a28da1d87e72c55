/* The stored replays that show that each trial's gold can be won, and players who should win
 * nothing. */
#ifndef TESTS_ARCADE_ALONE_PROOFS_H
#define TESTS_ARCADE_ALONE_PROOFS_H

#include "core/game/trial.h"
#include "games/registry.h"

/* Release it with recording_free. Fails the test if there is none. */
struct recording proof_load(struct trial_pick subject);
bool proof_save(struct trial_pick subject, const struct match *match);

int proof_count_of(const struct match *match);

/* Each never looks at the court: it stands, holds, paces, or mashes to a beat or at random, as all
 * beyond this number do. */
enum { PROOF_BLIND_PLAYERS = 48 };

/* In the first seat, to the end or for three minutes. */
void proof_play_blind(struct match *match, int player);

/* The count that one of them comes to. */
int proof_blind_count(struct trial_pick subject, int player);

#endif
