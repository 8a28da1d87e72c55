/* The line at the foot of the theatre: the speed, a bar to scrub with its events, and the cycle. */
#ifndef GAMES_JOUST_UI_THEATRE_TRANSPORT_H
#define GAMES_JOUST_UI_THEATRE_TRANSPORT_H

#include "core/scene/scrubber.h"
#include "core/ui/theme.h"
#include "games/joust/ui/playback/match_playback.h"

enum { TRANSPORT_Y = THEME_CONTENT_HEIGHT - SCRUBBER_HEIGHT };

struct transport {
    struct scrubber scrubber;
};

struct transport transport_make(void);

/* After the playback has moved. */
void transport_follow(struct transport *transport, const struct match_playback *playback);

/* Stops the playback at the next cycle or event, if that is asked for. */
void transport_step(struct match_playback *playback, const struct input *input);

/* Whether the user is scrubbing, and so has moved the playback. */
bool transport_scrub(struct transport *transport, struct match_playback *playback,
                     const struct input *input);

void transport_draw(const struct transport *transport, const struct match_playback *playback,
                    struct canvas *canvas);

#endif
