/* One replay as the list shows it. */
#ifndef CORE_SHELL_REPLAYS_REPLAY_ROW_H
#define CORE_SHELL_REPLAYS_REPLAY_ROW_H

#include "core/shell/replays/replay_list.h"

enum { REPLAY_ROW_HEIGHT = 30 };

/* While `selecting`, it has a box to tick. */
void replay_row_draw(struct canvas *canvas, struct rect row, const struct game_list *games,
                     const struct replay_item *item, bool selecting);

#endif
