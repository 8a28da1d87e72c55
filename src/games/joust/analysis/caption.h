/* The commentary, in plain words. It follows from the cycle on show, however that was reached. */
#ifndef GAMES_JOUST_ANALYSIS_CAPTION_H
#define GAMES_JOUST_ANALYSIS_CAPTION_H

#include "games/joust/analysis/match_playback.h"
#include "games/joust/analysis/reasons.h"

/* In English the words take under 100 bytes, so any translation has room. */
enum { CAPTION_MAX_NAMES = 2, CAPTION_SIZE = CAPTION_MAX_NAMES * MATCH_PLAYBACK_NAME_SIZE + 1024 };

struct caption {
    char text[CAPTION_SIZE];
    /* The warriors' names within the text, in bytes. */
    struct caption_name {
        enum joust_side side;
        size_t start;
        size_t end;
    } names[CAPTION_MAX_NAMES];
    size_t name_count;
};

/* What matters most at this cycle; or, at the end, who won and why. */
struct caption caption_headline(const struct match_playback *playback);

/* A few words on what one side is doing. */
struct caption caption_activity(const struct match_playback *playback, enum joust_side side);

/* That a side's flag has been 0 for a cycle, and survived. */
struct caption caption_close_call(const struct match_playback *playback, enum joust_side side);

/* What went wrong for the loser of those charges, or why they were drawn, with the margins. */
struct caption caption_reason(const struct match_playback *playback, const struct reason *reason);

/* The same, to introduce one of them as a highlight. */
struct caption caption_highlight(const struct match_playback *playback,
                                 const struct reason *reason);

/* One of the longest that the match may have, by which to make room for them. */
struct caption caption_long_example(const struct match_playback *playback);

enum { CAPTION_MAX_STALENESS = 4 };

/* A caption that stays up for long enough to be read. */
struct caption_board {
    struct caption shown;
    int ticks_shown;
    int staleness; /* Rises, to CAPTION_MAX_STALENESS, in each tick that the words are out of date.
                    */
};

/* Once a tick. New figures show at once, but new words only when the old have had `hold_ticks`. */
void caption_post(struct caption_board *board, struct caption caption, int hold_ticks);

#endif
