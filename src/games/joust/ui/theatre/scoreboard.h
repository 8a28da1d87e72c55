/* The top of the theatre: the names, the score so far, and the strip of all the charges. */
#ifndef GAMES_JOUST_UI_THEATRE_SCOREBOARD_H
#define GAMES_JOUST_UI_THEATRE_SCOREBOARD_H

#include "core/ui/ui.h"
#include "games/joust/analysis/match_playback.h"

enum { SCOREBOARD_NO_CHARGE = -1 };

/* Returns the charge that is picked on the strip. */
int scoreboard_add(struct ui *ui, const struct match_playback *playback);

/* Only the names and the score, in one line, for a preview. */
void scoreboard_add_brief(struct ui *ui, const struct match_playback *playback);

/* A side's mark and name, as a part of a row that grows. The right side's keeps to the right. */
void scoreboard_add_name(struct ui *ui, const char *name, enum joust_side side, enum ui_size size);

/* "charge 3 of 42 · 12 cells". The caller frees it. */
char *scoreboard_describe(const struct match_playback *playback);

/* A block for each charge, in the middle of the area. */
void scoreboard_draw_strip(const struct match_playback *playback, struct canvas *canvas,
                           struct rect area, struct text_style text);

#endif
