/* The line at the foot of the theatre: the speed, a bar to scrub with its events, and the cycle. */
#ifndef GAMES_JOUST_UI_THEATRE_TIME_BAR_H
#define GAMES_JOUST_UI_THEATRE_TIME_BAR_H

#include "core/ui/ui.h"
#include "games/joust/analysis/match_playback.h"

/* Returns whether the user is scrubbing, and so has moved the playback. */
bool time_bar_add(struct ui *ui, struct match_playback *playback);

/* The commands that stop the playback at the next cycle, or the next event. */
void time_bar_offer_steps(struct ui *ui, struct match_playback *playback, bool unlisted);

#endif
