/* The line at the foot of the theatre: the speed, a bar to scrub with its events, and the cycle. */
#ifndef GAMES_JOUST_UI_THEATRE_TRANSPORT_H
#define GAMES_JOUST_UI_THEATRE_TRANSPORT_H

#include "core/scene/scrubber.h"
#include "core/scene/theme.h"
#include "games/joust/ui/contest/contest.h"

enum { TRANSPORT_Y = THEME_CONTENT_HEIGHT - SCRUBBER_HEIGHT };

struct transport {
    struct scrubber scrubber;
};

struct transport transport_make(void);

/* After the contest has moved. */
void transport_follow(struct transport *transport, const struct contest *contest);

/* Stops the contest at the next cycle or event, if that is asked for. */
void transport_step(struct contest *contest, const struct input *input);

/* Whether the user is scrubbing, and so has moved the contest. */
bool transport_scrub(struct transport *transport, struct contest *contest,
                     const struct input *input);

void transport_draw(const struct transport *transport, const struct contest *contest,
                    struct canvas *canvas);

#endif
