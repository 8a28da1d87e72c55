/* An action game's records, put into words. */
#ifndef CORE_SHELL_TITLE_RECORDS_PANEL_H
#define CORE_SHELL_TITLE_RECORDS_PANEL_H

#include "core/scene/game.h"

enum { RECORDS_PANEL_HEIGHT = 54 };

/* A panel with a row for each measure and a column for each opponent. */
void records_panel_draw(struct canvas *canvas, struct rect area, struct store *store,
                        const struct game *game);

/* One line, over all opponents: "3 wins, longest rally 14". */
void records_panel_describe(struct store *store, const struct game *game, char *text,
                            size_t capacity);

#endif
