/* An action game's records, put into words. */
#ifndef CORE_SHELL_TITLE_RECORDS_PANEL_H
#define CORE_SHELL_TITLE_RECORDS_PANEL_H

#include "core/game/game.h"

/* At the foot of the area: a table of the records under the game's usual rules, and of any
 * that were set under earlier ones. Returns the height that it took, with a gap above. */
int records_panel_draw(struct canvas *canvas, struct rect area, struct store *store,
                       const struct game *game);

/* One line, over all opponents and rules: "3 wins, longest rally 14". */
void records_panel_describe(struct store *store, const struct game *game, char *text,
                            size_t capacity);

#endif
