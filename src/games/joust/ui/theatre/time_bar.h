/* The line at the foot of the theatre: the speed, a bar to scrub with its events, and the cycle. */
#ifndef GAMES_JOUST_UI_THEATRE_TIME_BAR_H
#define GAMES_JOUST_UI_THEATRE_TIME_BAR_H

#include "core/scene/scrubber.h"
#include "core/ui/theme.h"
#include "games/joust/analysis/match_playback.h"

enum { TIME_BAR_Y = THEME_CONTENT_HEIGHT - SCRUBBER_HEIGHT };

struct time_bar {
    struct scrubber scrubber;
};

struct time_bar time_bar_make(void);

/* After the playback has moved. */
void time_bar_follow(struct time_bar *time_bar, const struct match_playback *playback);

/* Stops the playback at the next cycle or event, if that is asked for. */
void time_bar_step(struct match_playback *playback, const struct input *input);

/* Whether the user is scrubbing, and so has moved the playback. */
bool time_bar_scrub(struct time_bar *time_bar, struct match_playback *playback,
                    const struct input *input);

void time_bar_draw(const struct time_bar *time_bar, const struct match_playback *playback,
                   struct canvas *canvas);

#endif
