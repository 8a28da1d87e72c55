/* What the computer has noticed of another player in this match, and what it expects of them.
 *
 * It keeps a number of hunches, each of the form "they will do what they did so many shots ago",
 * and marks each by how near it would have been. So it finds a favourite part of the paddle, a
 * favourite corner, and a cycle of either. */
#ifndef GAMES_PONG_RULES_HABITS_H
#define GAMES_PONG_RULES_HABITS_H

#include "games/pong/rules/shots.h"

/* The ways in which two shots can be alike. */
enum pong_trait {
    PONG_TRAIT_PART,
    PONG_TRAIT_TURN,    /* The part, counted along the way that the ball came. */
    PONG_TRAIT_INWARD,  /* The part, counted towards the middle of the wall. */
    PONG_TRAIT_LANDING, /* The place that it went to. */
    PONG_TRAIT_WIDTH,   /* How much nearer to either corner it could have gone, */
    PONG_TRAIT_FIRST,   /* to the first, */
    PONG_TRAIT_LAST,    /* and to the last. */
    PONG_TRAITS,
};

enum { PONG_LONGEST_CYCLE = 6, PONG_ZONES = 5 };

/* All zero at first. */
struct pong_habits {
    int shot_count;
    int shots[PONG_LONGEST_CYCLE][PONG_TRAITS]; /* The latest first. */
    int marks[PONG_LONGEST_CYCLE][PONG_TRAITS]; /* Of the hunches, out of 100. */
    int scored[PONG_ZONES];                     /* Their recent points, by where each landed. */
    int waits[PONG_ZONES]; /* Their place, from the middle, by where the ball is sent from. */
};

/* They had those shots, and played the one with this index. */
void pong_habits_see_shot(struct pong_habits *habits, const struct pong_shots *shots, int played);

/* A shot of theirs has scored there. */
void pong_habits_see_point(struct pong_habits *habits, const struct pong_meeting *landing);

/* They, in that seat, were waiting at that place as a ball was sent from there. */
void pong_habits_see_wait(struct pong_habits *habits, enum pong_seat seat, int place,
                          const struct pong_meeting *from);

/* Where they usually are then. */
int pong_habits_wait(const struct pong_habits *habits, enum pong_seat seat,
                     const struct pong_meeting *from);

/* The shot that they will play, or NULL if no hunch has earned its trust. */
const struct pong_shot *pong_habits_foresee(const struct pong_habits *habits,
                                            const struct pong_shots *shots);

/* One of two landings, drawn by lot. Where they have scored has the better chance. */
const struct pong_meeting *pong_habits_guess(const struct pong_habits *habits,
                                             const struct pong_meeting *first,
                                             const struct pong_meeting *second, struct rng *rng);

#endif
