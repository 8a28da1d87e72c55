/* Why a charge ended as it did, and by how much. */
#ifndef GAMES_JOUST_ANALYSIS_ENDING_H
#define GAMES_JOUST_ANALYSIS_ENDING_H

#include "games/joust/analysis/lock.h"

/* Of those that fit, the first. A margin is in cycles, and 0 for a cause that names none. */
enum ending_cause {
    /* The loser left the tape: */
    ENDING_BACKED_OFF,
    ENDING_NEAR_MISS, /* At the far end, where the flag had been 0 under it for a single cycle. */
    ENDING_OVERSHOT,
    /* The loser's flag fell: */
    ENDING_DEFENCE,  /* It fought the last attack on it, with several changes. Margin: that attack's
                        length. */
    ENDING_OWN_FLAG, /* To its own last change. */
    ENDING_LOCKED,   /* Still on the cell of a lock, or after half the charge in locks. Margin:
                        their length. */
    ENDING_WAITING,  /* It neither moved nor wrote during the last attack. */
    ENDING_RACE,     /* Left alone, it would have taken the other flag. Margin: how much later. */
    ENDING_NO_THREAT,
    /* Draws: */
    ENDING_TIME_IN_LOCK, /* A side was locked for half the charge. */
    ENDING_TIME,
    ENDING_BOTH_FLAGS,
    ENDING_BOTH_OFF,
    ENDING_FLAG_AND_OFF,
    ENDING_CAUSE_COUNT,
};

struct ending {
    enum joust_side winner;
    enum ending_cause cause;
    uint32_t margin;
};

/* A side's latest stay on its enemy's flag. */
struct ending_attack {
    uint32_t start;
    bool under_way;
    bool pressed;       /* It has changed the flag. */
    int parries;        /* How often the enemy has. */
    bool enemy_stirred; /* The enemy has moved or written, anywhere. */
    bool touched_zero;
};

/* Follows a charge. It starts zeroed; release it with ending_watch_free. */
struct ending_watch {
    struct lock_log locks[2]; /* By the side that is locked. */
    struct ending_attack attacks[2];
    struct ending ending; /* Once the charge is over. */
};

/* Call it with the state after each cycle in turn. */
void ending_watch_observe(struct ending_watch *watch, const struct stepper *state);

void ending_watch_free(struct ending_watch *watch);

#endif
