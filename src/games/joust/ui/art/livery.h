/* How an area shows whose it is to eyes that cannot tell the colours apart: the left side's is
 * plain, and the right side's is striped. */
#ifndef GAMES_JOUST_UI_ART_LIVERY_H
#define GAMES_JOUST_UI_ART_LIVERY_H

#include "core/gfx/canvas.h"
#include "games/joust/engine/rules.h"

void livery_fill(struct canvas *canvas, struct rect area, enum joust_side side, uint32_t colour);

#endif
