/* A match's reasons as rows: how many charges, what decided them, and on which tapes. */
#ifndef GAMES_JOUST_UI_THEATRE_REASON_LIST_H
#define GAMES_JOUST_UI_THEATRE_REASON_LIST_H

#include "core/ui/ui.h"
#include "games/joust/analysis/caption.h"

/* A heading, and a card for each, from "reason-0" on. Returns the one that is chosen, or NULL. */
const struct reason *reason_list_add(struct ui *ui, const struct reasons *reasons,
                                     const struct match_playback *playback);

#endif
