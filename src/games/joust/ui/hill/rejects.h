/* The overlay that lists the files that a hill left out, each with its error. Any can be opened to
 * be mended. */
#ifndef GAMES_JOUST_UI_HILL_REJECTS_H
#define GAMES_JOUST_UI_HILL_REJECTS_H

#include "core/scene/scene.h"
#include "games/joust/hill/roster.h"

/* Borrows the roster, which must have a reject. Sets `*edited` on giving way to the workshop. */
struct scene *rejects_open(struct host *host, const struct roster *roster, bool *edited);

/* One line within the area: the file's name, then its error. */
void rejects_draw_line(struct canvas *canvas, struct rect area, const struct roster_reject *reject,
                       uint32_t name_colour);

#endif
