/* What the matrix's cursor is on: a match with its score and its charges, or on the diagonal, how a
 * warrior does in all its matches. */
#ifndef GAMES_JOUST_UI_HILL_CARD_H
#define GAMES_JOUST_UI_HILL_CARD_H

#include "games/joust/ui/art/tableau.h"
#include "games/joust/ui/hill/matrix.h"

/* Adds it to a column, in full if there is a ground to show the knights on, and otherwise in three
 * lines. Returns the charge that is chosen on its strip, "charges", or -1. */
int card_add(struct ui *ui, const struct matrix *matrix, const struct tableau *ground);

#endif
