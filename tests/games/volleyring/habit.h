/* Practised players, each of which is a row of numbers for a search to climb through. All see the
 * court a quarter of a second late, and err by up to 4 pixels and 2 steps on every ring.
 *
 * Times are steps, places are pixels from the net, and heights are a ring's y. A way is what is
 * held at a touch: 1 toward the net, -1 away, or 0. An offset is how much nearer to the net than
 * the ring the player stands. */
#ifndef TESTS_GAMES_VOLLEYRING_HABIT_H
#define TESTS_GAMES_VOLLEYRING_HABIT_H

#include "games/volleyring/rules/state.h"

enum {
    HABIT_REACTION = 15,
    HABIT_PLACE_ERROR = 4,
    HABIT_TIMING_ERROR = 2,
    HABIT_SHOTS = 4,
    HABIT_MOST_RUST = 12
};

enum habit_family {
    HABIT_NARROW, /* Goes by the first thirteen numbers, with a rough idea of a flight. */
    HABIT_WIDE,   /* Goes by all but the last two. Neither of these looks at its opponent. */
    HABIT_READER, /* The same, but picks each attack by where its opponent stands. */
};

enum habit_number {
    HABIT_HOME,       /* Where it waits, */
    HABIT_AFTER_SHOT, /* and where once its own shot is over the net. */
    HABIT_SERVE_WAY,  /* 2 is any, by chance. */
    HABIT_FIRST_WAY,  /* Of a first touch. 2 is whichever takes it to its place. */
    HABIT_FIRST_OFFSET,
    HABIT_FIRST_HEIGHT, /* It means to meet the ring there, */
    HABIT_FIRST_LEAD,   /* and jumps this long before. */
    HABIT_SECOND_WAY,   /* The same of a second touch that is no attack. */
    HABIT_SECOND_OFFSET,
    HABIT_SECOND_HEIGHT,
    HABIT_SECOND_LEAD,
    HABIT_SWING,    /* How long before a touch it holds its way. */
    HABIT_DIVE_GAP, /* It dives if it is this far from its place when it should jump, */
    HABIT_NARROW_NUMBERS,

    HABIT_DIVE_DELAY = HABIT_NARROW_NUMBERS, /* or is this late for that. */
    HABIT_DIVE_LEAD,                         /* It does so this long before the ring is down, */
    HABIT_DIVE_STRETCH, /* and earlier by this percent of the pixels that it has to go. */

    HABIT_ATTACK_RANGE,  /* A second touch this near to the net is an attack. */
    HABIT_QUICK_RANGE,   /* So is a first touch this near, */
    HABIT_QUICK_PERCENT, /* this often, */
    HABIT_QUICK_PACE,    /* from this pace on. */
    HABIT_ATTACK_HEIGHT,
    HABIT_ATTACK_LEAD,
    HABIT_CYCLE,    /* It plays that many of its attacks in turn, or with 0 draws lots. */
    HABIT_END_PACE, /* From this pace on it plays only the last of them. */
    HABIT_WAYS,
    HABIT_OFFSETS = HABIT_WAYS + HABIT_SHOTS,
    HABIT_ODDS = HABIT_OFFSETS + HABIT_SHOTS,

    /* When the other side has the ring near the net: */
    HABIT_LURK = HABIT_ODDS + HABIT_SHOTS, /* where it waits, */
    HABIT_RUSH,                            /* until this long before their touch. */
    HABIT_GUARD,                           /* Then it goes to one of these two, by chance, */
    HABIT_OTHER_GUARD,
    HABIT_BLOCK_PERCENT,       /* or blocks their second touch, */
    HABIT_FIRST_BLOCK_PERCENT, /* or their first, */
    HABIT_BLOCK_PLACE,         /* from here, */
    HABIT_BLOCK_LEAD,          /* going up this long before it, */
    HABIT_BLOCK_WAY,
    HABIT_BLOCK_DIVES,   /* or with 1 diving on a guess. */
    HABIT_BLOCK_PACE,    /* It blocks only from this pace on, */
    HABIT_START_PACE,    /* and below this one plays only its first attack. */
    HABIT_PLAIN_PERCENT, /* Of second touches that are no attack, for which it holds nothing. */
    HABIT_WIDE_NUMBERS,

    /* A reader plays its first attack against an opponent who is nearer than this as it jumps, once
       the pace has started, */
    HABIT_NEAR = HABIT_WIDE_NUMBERS,
    HABIT_FAR, /* its second against one who is nearer than this, and else its third. */
    HABIT_NUMBERS,
};

struct habit {
    enum habit_family family;
    int numbers[HABIT_NUMBERS];
    int rust; /* For a lesser player: steps more of delay, with errors to match. */
};

/* What it means to do about the latest ring. Its times are by the player's clock. */
struct habit_plan {
    int off; /* Its errors. */
    int early;
    bool pressed;
    bool strikes;
    bool attacks;
    bool blocks;
    int place;
    int way;
    int offset;
    int lead;
    int meet_at;
    int down_at;
};

/* A habit in a match. Give it its habit, its seat and its random numbers, and leave the rest zero.
 */
struct habit_player {
    const struct habit *habit;
    int seat;
    struct rng rng;

    struct volley_state sights[HABIT_REACTION + HABIT_MOST_RUST + 1];
    int clock;
    int32_t strikes;
    int32_t phase;
    int attacks;
    struct habit_plan plan;
};

uint8_t habit_input(struct habit_player *player, const struct volley_state *state);

#endif
