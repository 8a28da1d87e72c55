/* A lesson's code, with the next instruction marked. Short code is large, and has no comments to
 * repeat the lesson's idea. */
#ifndef GAMES_JOUST_UI_LESSONS_CODE_VIEW_H
#define GAMES_JOUST_UI_LESSONS_CODE_VIEW_H

#include "games/joust/ui/source/source_view.h"

bool code_view_is_short(const struct warrior *warrior);

/* Adds what the view holds. `next` is that instruction's offset. */
void code_view_add(struct ui *ui, struct source_view *source, size_t next);

#endif
