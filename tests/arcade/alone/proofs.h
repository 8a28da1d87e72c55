/* The stored replays that show that each trial's gold can be won, and players who should win
 * nothing. */
#ifndef TESTS_ARCADE_ALONE_PROOFS_H
#define TESTS_ARCADE_ALONE_PROOFS_H

#include "core/game/trial.h"

struct proof_subject {
    const struct game *game; /* NULL past the last. */
    size_t index;
    const struct game_trial *trial;
    int number;
};

/* The trials of every game, in the arcade's order. */
struct proof_subject proof_subject(int number);

/* Release it with recording_free. Fails the test if there is none. */
struct recording proof_load(struct proof_subject subject);
bool proof_save(struct proof_subject subject, const struct match *match);

int proof_count_of(const struct match *match);

/* Each never looks at the court: it stands, holds, paces, or mashes to a beat or at random, as all
 * beyond this number do. */
enum { PROOF_BLIND_PLAYERS = 48 };

/* The count that one of them comes to. */
int proof_blind_count(struct proof_subject subject, int player);

#endif
