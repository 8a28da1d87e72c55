/* How a tournament stands, as a picture. */
#ifndef CORE_SHELL_TOURNAMENT_STANDINGS_H
#define CORE_SHELL_TOURNAMENT_STANDINGS_H

#include "core/shell/tournament/saved_tournament.h"

void standings_draw_bracket(struct canvas *canvas, struct rect area,
                            const struct saved_tournament *tournament);

/* A row for each entrant, the best first. */
void standings_draw_table(struct canvas *canvas, struct rect area,
                          const struct saved_tournament *tournament);

/* The matches around the next one. */
void standings_draw_matches(struct canvas *canvas, struct rect area,
                            const struct saved_tournament *tournament);

#endif
