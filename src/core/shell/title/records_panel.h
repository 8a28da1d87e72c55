/* An action game's records, as a table and as one line. */
#ifndef CORE_SHELL_TITLE_RECORDS_PANEL_H
#define CORE_SHELL_TITLE_RECORDS_PANEL_H

#include "core/game/game.h"

/* Nothing, for a game that keeps none. */
void records_panel_add(struct ui *ui, struct store *store, const struct game *game,
                       struct ui_box box);

void records_panel_describe(struct store *store, const struct game *game, char *text,
                            size_t capacity);

#endif
