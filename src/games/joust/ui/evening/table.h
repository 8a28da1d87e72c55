/* How the evening stands: the part of a knockout's bracket that has the next match in it, or the
 * ladder of a climb. Only matches that have been played have a score. */
#ifndef GAMES_JOUST_UI_EVENING_TABLE_H
#define GAMES_JOUST_UI_EVENING_TABLE_H

#include "games/joust/analysis/fixtures.h"
#include "games/joust/ui/broadcast/lettering.h"

void table_draw(const struct fixtures *fixtures, const struct poster *poster, struct rect area);

#endif
