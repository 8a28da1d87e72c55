/* Putting a caption together from translated sentences and the warriors' names. */
#ifndef GAMES_JOUST_ANALYSIS_PHRASE_H
#define GAMES_JOUST_ANALYSIS_PHRASE_H

#include "games/joust/analysis/caption.h"

/* Words in which the names can still be found, wherever a translation has put them. */
struct phrase {
    char text[CAPTION_SIZE];
};

struct phrase phrase_name(const struct match_playback *playback, enum joust_side side);
struct phrase phrase_of(const char *format, ...) PRINTF_LIKE(1, 2);
struct caption phrase_caption(struct phrase phrase);

#endif
