/* What a submission came to, in the player's language. */
#ifndef GAMES_JOUST_UI_CLUB_OUTCOME_H
#define GAMES_JOUST_UI_CLUB_OUTCOME_H

#include "games/joust/engine/rules.h"
#include "games/joust/hill/club/journal.h"

/* A name in these sentences is shortened to so many cells, and so fits a line on any screen. */
enum { OUTCOME_NAME_CELLS = 22 };

/* Appends a few sentences: the rank, the change from the last version, and who leaves. */
void outcome_describe(const struct club_entry *entry, enum ranking_method method,
                      struct buffer *text);

#endif
