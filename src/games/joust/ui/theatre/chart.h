/* The whole charge as a map: the tape runs across and time runs down. Each cell has the livery of
 * its last writer, and each pointer leaves a bright line: the right side's is dashed.
 *
 * Time runs at the automatic pace, so what is dull is squeezed and what matters has room. */
#ifndef GAMES_JOUST_UI_THEATRE_CHART_H
#define GAMES_JOUST_UI_THEATRE_CHART_H

#include "core/ui/ui.h"
#include "games/joust/analysis/match_playback.h"

struct chart;

/* It borrows the playback, and keeps the picture as it was last drawn. */
struct chart *chart_new(struct match_playback *playback);
void chart_free(struct chart *chart);

/* On a panel, with the cycles numbered down its left and the cells along its top. It is blank while
 * the charge is being preloaded. The playback is left where it was. */
void chart_draw_panel(struct chart *chart, struct canvas *canvas, struct rect area,
                      struct text_style text);

/* A box that grows, and draws that. */
struct ui_box chart_box(struct ui *ui, struct chart *chart);

/* The cycle at a height on the screen, or the nearest. */
uint32_t chart_cycle_at(const struct chart *chart, int y);

#endif
