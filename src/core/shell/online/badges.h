/* What every online screen draws over itself. */
#ifndef CORE_SHELL_ONLINE_BADGES_H
#define CORE_SHELL_ONLINE_BADGES_H

#include "core/shell/online/visit.h"
#include "core/text/text.h"

/* Ping, quality and watchers, with that top right corner. `wordy` names the quality too. */
void badges_draw_link(struct canvas *canvas, const struct online_state *state, int right, int y,
                      bool wordy);

/* Who is waiting to be let in, if anyone is, and the button that answers them. */
void badges_draw_knock(struct canvas *canvas, const struct visit *visit, int y);

/* A line in the middle of the screen. */
void badges_draw_banner(struct canvas *canvas, int y, enum font font, uint32_t colour,
                        const char *text);

#endif
