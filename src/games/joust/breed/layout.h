/* A genome as text for people to read. */
#ifndef GAMES_JOUST_BREED_LAYOUT_H
#define GAMES_JOUST_BREED_LAYOUT_H

#include "games/joust/breed/genome.h"

/* Appends it in short lines. A loop that is too long for one is opened up and indented. */
void layout_genome(const struct genome *genome, struct buffer *out);

#endif
