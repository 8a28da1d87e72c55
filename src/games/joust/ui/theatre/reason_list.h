/* A match's reasons as rows: how many charges, what decided them, and on which tapes. */
#ifndef GAMES_JOUST_UI_THEATRE_REASON_LIST_H
#define GAMES_JOUST_UI_THEATRE_REASON_LIST_H

#include "core/scene/menu.h"
#include "games/joust/analysis/caption.h"

enum { REASON_LIST_ROW = 29, REASON_LIST_HEADING = 18 };

/* The rows of the menu, one for each reason, with a heading just above its area. */
void reason_list_draw(const struct reasons *reasons, const struct match_playback *playback,
                      const struct menu *menu, struct canvas *canvas);

#endif
