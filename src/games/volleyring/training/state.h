/* Training: the real court, a feeder on its right, and a learner's way through six lessons. */
#ifndef GAMES_VOLLEYRING_TRAINING_STATE_H
#define GAMES_VOLLEYRING_TRAINING_STATE_H

#include "games/volleyring/rules/state.h"

enum { TRAINING_LEARNER, TRAINING_FEEDER }; /* Their seats. */

/* A lesson ends at whichever comes first, so that nobody is stuck in one. */
enum { TRAINING_HITS_TO_PASS = 4, TRAINING_MOST_TRIES = 9 };

enum training_lesson {
    TRAINING_RETURN,
    TRAINING_LOB,
    TRAINING_SET,
    TRAINING_SPIKE,
    TRAINING_DIVE,
    TRAINING_BLOCK,
    TRAINING_LESSON_COUNT,
};

/* What the feeder sends. */
enum training_feed {
    TRAINING_SOFT_FEED,
    TRAINING_WIDE_FEED, /* Soft, and to whichever end the learner is further from. */
    TRAINING_FAR_FEED,  /* Likewise, but too quick to run to. */
    TRAINING_SPIKE_FEED,
};

enum training_stage { TRAINING_BRIEFING, TRAINING_TRYING, TRAINING_VERDICT, TRAINING_DONE };

/* How a try went: well, or why not. */
enum training_verdict {
    TRAINING_UNDECIDED,
    TRAINING_HIT,
    TRAINING_PERFECT_HIT,
    TRAINING_TOO_FAR,
    TRAINING_NO_JUMP,
    TRAINING_TOO_EARLY,
    TRAINING_TOO_LATE,
    TRAINING_OFF_CENTRE,
    TRAINING_TIRED,
    TRAINING_HOLD_NOTHING,
    TRAINING_HOLD_TOWARD,
    TRAINING_HOLD_AWAY,
    TRAINING_SET_FIRST,
    TRAINING_TOO_LOW,
    TRAINING_NETTED,
    TRAINING_OFF_TARGET,
    TRAINING_JUMP_INSTEAD,
    TRAINING_DIVE_INSTEAD,
    TRAINING_DIVED_EARLY,
    TRAINING_DIVED_SHORT,
    TRAINING_NOT_AT_NET,
    TRAINING_NO_BLOCK,
    TRAINING_VERDICT_COUNT,
};

struct training_state {
    struct volley_state court;
    int32_t lesson;  /* An enum training_lesson. */
    int32_t feed;    /* An enum training_feed. */
    int32_t stage;   /* An enum training_stage. */
    int32_t timer;   /* Steps into the stage. */
    int32_t hits;    /* In this lesson, */
    int32_t tries;   /* of this many that are over. */
    int32_t passed;  /* A bit for each lesson. */
    int32_t verdict; /* An enum training_verdict. A hit is not told until the ring is down. */
    int32_t move;    /* The stance of the learner's last jump or dive at this ring, or standing, */
    int32_t moved;   /* and the timer as it began. */
    int32_t struck;  /* The timer at the last strike. */
};

static inline bool training_is_hit(int verdict)
{
    return verdict == TRAINING_HIT || verdict == TRAINING_PERFECT_HIT;
}

#endif
