/* The parts of the workshop that show its score, and the dialog that chooses its hill. */
#ifndef GAMES_JOUST_UI_WORKSHOP_SCORES_H
#define GAMES_JOUST_UI_WORKSHOP_SCORES_H

#include "games/joust/ui/workshop/scoring.h"

#define SCORES_MATCHES_ID "matches"
#define SCORES_ADVICE_ID "advice"

/* The hill's name, the score and the place. Returns whether it is clicked or tapped. */
bool scores_add_card(struct ui *ui, const struct scoring *scoring, const struct document *document);

/* A panel of the matches, with any lesson's advice. With `words` it spells out the one that is
 * selected. Returns whether that is chosen, to be watched. */
bool scores_add_matches(struct ui *ui, struct scoring *scoring, bool words);

enum { SCORES_UNANSWERED = -1, SCORES_CANCELLED = -2, SCORES_ADD_A_FOLDER = -3 };

/* Returns the index of the hill that is chosen, or one of those. */
int scores_ask_for_hill(struct ui *ui, const struct scoring *scoring);

#endif
