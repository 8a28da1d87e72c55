/* Changing only the counts in a warrior's text. Its genome is then just those counts, in order. One
 * that is negative, or too large to matter, means "for ever" and is left alone. */
#ifndef GAMES_JOUST_BREED_TUNING_H
#define GAMES_JOUST_BREED_TUNING_H

#include "games/joust/breed/genome.h"

void tuning_read(const struct warrior *original, struct genome *counts);

/* Appends the original's text, with those counts in it. */
void tuning_print(const struct warrior *original, const struct genome *counts, struct buffer *out);

/* The same, with the counts of another warrior. Fails if that has more of them, or fewer. */
bool tuning_print_like(const struct warrior *original, const struct warrior *other,
                       struct buffer *out);

#endif
