/* The running order of a match's broadcast: the introductions, some or all of the charges, a count
 * of the rest, the result, and the deciding moment again. It reads no input and draws nothing.
 *
 * Charges do not depend on one another, so the best are shown first and the rest are counted after
 * them. The score is always that of the charges which the audience has had. */
#ifndef GAMES_JOUST_ANALYSIS_SHOW_H
#define GAMES_JOUST_ANALYSIS_SHOW_H

#include "games/joust/analysis/analysis.h"
#include "games/joust/analysis/director.h"
#include "games/joust/analysis/match_playback.h"

enum show_part { SHOW_OPENING, SHOW_CHARGE, SHOW_COUNT, SHOW_RESULT, SHOW_REPLAY, SHOW_OVER };

enum { SHOW_EVERY_CHARGE = 0 };

struct show {
    struct match_playback *playback; /* These two are borrowed. */
    const struct analysis *analysis;
    int best; /* How many of the highlights it shows, or SHOW_EVERY_CHARGE. Anyone may set this. */
    bool lingers; /* And this: the opening is to last twice as long. */
    enum show_part part;
    int ticks;        /* Of this part; in a charge or its replay, since that began or ended. */
    uint64_t counted; /* The charges that are in the score, by bit. */
    struct director director;

    /* What the last tick did: */
    bool cut;        /* It began another part, or another charge. */
    bool scored;     /* It added a charge to the score. */
    unsigned events; /* As the playback's, but a close call comes only once the flag is safe. */
};

/* Takes the playback up where it stands, with the charges before that in the score, and keeps it
 * paused and live. `part` is SHOW_OPENING or SHOW_CHARGE. */
void show_start(struct show *show, struct match_playback *playback, const struct analysis *analysis,
                enum show_part part, int best);

/* What a show needs to go on, after a look at its charge in another view. */
struct show_mark {
    uint64_t charge; /* By bit, or 0 if none was on show. */
    uint64_t counted;
    int best;
};

struct show_mark show_mark(const struct show *show);

/* Takes up the mark's score and choice of charges, if the show has just started in its charge. */
void show_resume(struct show *show, struct show_mark mark);

void show_tick(struct show *show);

/* Goes to the end of the charge, or else to what follows this part, as soon as that is ready. */
void show_skip(struct show *show);

/* The result so far. Charges that are not in the score are as draws. */
struct joust_result show_score(const struct show *show);

/* The winner's commonest way to win, whose example is the deciding moment. NULL for a drawn match.
 * Only from SHOW_RESULT on. */
const struct reason *show_decider(const struct show *show);

#endif
