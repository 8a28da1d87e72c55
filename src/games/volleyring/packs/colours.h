/* Brings a picture down to as many colours as a sprite has planes. */
#ifndef GAMES_VOLLEYRING_PACKS_COLOURS_H
#define GAMES_VOLLEYRING_PACKS_COLOURS_H

#include "core/gfx/canvas.h"

/* Each pixel becomes the nearest of VOLLEY_MAX_PLANES of the picture's own colours. Any of `kept`
 * that it has are among those. */
void volley_colours_reduce(struct canvas *picture, const uint32_t *kept, int kept_count);

#endif
