/* Chooses the few colours that a GIF frame may have. Up to PALETTE_MAX_COLOURS are kept exactly. Of
 * more, the commonest are kept, then those least like any kept, and the rest become their nearest.
 */
#ifndef CORE_EXPORT_PALETTE_H
#define CORE_EXPORT_PALETTE_H

#include "core/base/common.h"

enum { PALETTE_MAX_COLOURS = 255 }; /* GIF's last place is left for transparency. */

struct palette;

/* For pictures of up to that many pixels. Release it with palette_free. */
struct palette *palette_new(size_t pixel_count);
void palette_free(struct palette *palette);

/* For each picture: clear, count every pixel, choose, and then look up what was counted. */
void palette_clear(struct palette *palette);
void palette_count(struct palette *palette, uint32_t colour);

/* Returns how many colours it chose. */
int palette_choose(struct palette *palette, uint32_t colours[PALETTE_MAX_COLOURS]);

uint8_t palette_index(const struct palette *palette, uint32_t colour);

#endif
