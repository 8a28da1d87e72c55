/* One replay as the list shows it. */
#ifndef CORE_SHELL_REPLAYS_REPLAY_ROW_H
#define CORE_SHELL_REPLAYS_REPLAY_ROW_H

#include "core/scene/game.h"
#include "core/store/replay_folder.h"

enum { REPLAY_ROW_HEIGHT = 30 };

/* "3:20". It is empty until measured, which may mean reading the whole file. */
struct replay_length {
    char text[16];
};

struct replay_length replay_row_measure(struct host *host, const struct replay_folder_entry *entry);

/* What the list calls the player in a seat, which may be empty. One with no name of their own is
 * called by their kind. */
const char *replay_row_player(const struct game_list *games, const struct replay_summary *summary,
                              int seat);

void replay_row_draw(struct canvas *canvas, struct rect row, const struct game_list *games,
                     const struct replay_folder_entry *entry, struct replay_length length);

#endif
