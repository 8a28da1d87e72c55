/* A charge as a broadcast runs it: when each cycle comes, who is ahead, and which flag is in
 * danger.
 *
 * It hurries through what has been seen before, and slows as a flag nears 0. Unlike the automatic
 * pace it is never told what is to come. So a flag that falls and one that is saved look alike
 * until the cycle in which they part, and nothing shows that the end is near. */
#ifndef GAMES_JOUST_ANALYSIS_DIRECTOR_H
#define GAMES_JOUST_ANALYSIS_DIRECTOR_H

#include "games/joust/analysis/novelty.h"

enum { DIRECTOR_DANGER_HEIGHT = 32 }; /* Of a flag that has the enemy at it. */

struct director {
    struct stepper state;
    enum joust_side leader; /* By the ground covered, and by how low the other's flag is. */
    enum joust_side spared; /* Whose flag came back from 0 in the last play, or JOUST_NEITHER. */

    struct novelty novelty;
    double wait;  /* In seconds, until the next cycle. */
    double reign; /* In seconds, for which the leader must yet stay the same. */
    int heights[2];
    uint32_t dips[2][DIRECTOR_DANGER_HEIGHT + 1]; /* How often a flag has come to each height. */
};

/* Stands at the same cycle of the same charge as that state. */
void director_start(struct director *director, const struct stepper *now);

/* Lets that much time pass. */
void director_play(struct director *director, double seconds);

/* The side whose flag is in the greater danger, or JOUST_NEITHER if neither is in any. */
enum joust_side director_endangered(const struct stepper *state);

#endif
