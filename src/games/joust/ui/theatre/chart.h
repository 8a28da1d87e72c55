/* The whole charge as a map: the tape runs across and time runs down. Each cell has the colour of
 * its last writer, and each pointer leaves a bright line.
 *
 * Time runs at the automatic pace, so what is dull is squeezed and what matters has room. */
#ifndef GAMES_JOUST_UI_THEATRE_CHART_H
#define GAMES_JOUST_UI_THEATRE_CHART_H

#include "core/gfx/canvas.h"
#include "games/joust/analysis/match_playback.h"

/* The room that chart_draw_scale needs, to the left of the area and above it. */
enum { CHART_SCALE_WIDTH = 33, CHART_SCALE_HEIGHT = 14 };

struct chart {
    struct rect area;
    struct canvas picture;
    int charge;       /* The one in the picture. */
    uint32_t *cycles; /* The cycle on each row. */
};

/* Release it with chart_free. */
struct chart chart_make(struct rect area, struct match_playback *playback);
void chart_free(struct chart *chart);

/* Paints the picture again if the charge has changed, and leaves it blank while that is being
 * preloaded. The playback is left where it was. */
void chart_update(struct chart *chart, struct match_playback *playback);

/* The cycle at a height on the screen, or the nearest. */
uint32_t chart_cycle_at(const struct chart *chart, int y);

void chart_draw(const struct chart *chart, const struct match_playback *playback,
                struct canvas *canvas);

/* Numbers the cycles down the left of the area, and the cells along its top. */
void chart_draw_scale(const struct chart *chart, const struct match_playback *playback,
                      struct canvas *canvas);

#endif
