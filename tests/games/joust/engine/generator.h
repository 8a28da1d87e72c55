/* Random warriors for the property tests. Each function appends to `out`. */
#ifndef TESTS_GAMES_JOUST_ENGINE_GENERATOR_H
#define TESTS_GAMES_JOUST_ENGINE_GENERATOR_H

#include "core/base/buffer.h"
#include "core/base/rng.h"

/* A warrior that parses, made of the idioms of real ones: decoys, clears, tripwires, shudders and
 * locks. It heads for a cell about `distance` away, so that two of them meet. */
void generator_fighter(struct buffer *out, struct rng *rng, int distance);

/* One that waits at home and then goes back and forth there, and one that works its way to it cell
 * by cell. They meet again and again, in much the same way on any length of tape. */
void generator_keeper(struct buffer *out, struct rng *rng, int distance);
void generator_besieger(struct buffer *out, struct rng *rng, int distance);

/* These three parse too, but give the referee little to skip. They settle half way there. */

/* Groups nested to any depth around a few instructions. */
void generator_deep(struct buffer *out, struct rng *rng, int distance);

/* Never still for long, and close to the other, so that neither can be played far ahead. */
void generator_restless(struct buffer *out, struct rng *rng, int distance);

/* Short loops of long periods with many tests, on one cell. */
void generator_fidgety(struct buffer *out, struct rng *rng, int distance);

/* Groups and braces nested at random with small counts, and brackets anywhere among them. It need
 * not parse. */
void generator_tangle(struct buffer *out, struct rng *rng);

/* What a tangle means, by rewriting its text until no group is left. */
void generator_expand(struct buffer *out, const char *tangle);

#endif
