/* One replay as the list shows it. */
#ifndef CORE_SHELL_REPLAYS_REPLAY_ROW_H
#define CORE_SHELL_REPLAYS_REPLAY_ROW_H

#include "core/shell/replays/replay_list.h"

/* Fills a row of a list. While `selecting`, it has a box to tick. */
void replay_row_add(struct ui *ui, const struct game_list *games, const struct replay_item *item,
                    bool selecting);

/* Its two sides, one over the other, each with its mark and its score. */
void replay_row_add_sides(struct ui *ui, const struct game_list *games,
                          const struct replay_summary *summary);

#endif
