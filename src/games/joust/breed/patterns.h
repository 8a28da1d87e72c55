/* Random code made of the common ideas of BF Joust: decoys, pokes, tripwires, clears and defences.
 * This is all that the breeder knows of the game. */
#ifndef GAMES_JOUST_BREED_PATTERNS_H
#define GAMES_JOUST_BREED_PATTERNS_H

#include "core/base/rng.h"
#include "games/joust/breed/genome.h"

/* Each value is its letter in the grammar. */
enum pattern {
    PATTERN_WARRIOR = 'W',
    PATTERN_ATTACKER = 'V',
    PATTERN_DEFENDER = 'U',
    PATTERN_OPENING = 'O',
    PATTERN_ATTACK = 'A',
    PATTERN_SNIPPET = 'X',
};

/* Appends code that starts with the pointer on that cell. */
void pattern_append(struct genome *genome, enum pattern pattern, int cell,
                    const struct joust_rules *rules, struct rng *rng);

#endif
