/* How the computer weighs a shot, its own or the other side's: by the trouble that it gives whoever
 * must answer it. Trouble is a rough percent chance of losing the rally from there.
 *
 * A place is a distance from the net, in the half of whoever answers. */
#ifndef GAMES_VOLLEYRING_RULES_THREAT_H
#define GAMES_VOLLEYRING_RULES_THREAT_H

#include "games/volleyring/rules/shot.h"

enum { VOLLEY_BEATEN = 100 }; /* The most trouble. */

/* Which of a side's touches is next. */
enum volley_touch { VOLLEY_SERVING, VOLLEY_FIRST_TOUCH, VOLLEY_SECOND_TOUCH };

struct volley_passing {
    int place;
    int time; /* Steps after the strike. */
};

/* A shot. One that stays on its own side, or finds the net, comes down at place 0. */
struct volley_threat {
    enum volley_shot shot;
    int force;
    int pace;
    struct volley_passing high; /* As it falls within reach of a jump, */
    struct volley_passing down; /* and as it lands. */
    int stoop;    /* Steps short of its top at which a jump must meet it, if it comes over low. */
    bool sits_up; /* To be spiked with a first touch. */
};

/* How a player awaits one. */
struct volley_guard {
    int place;
    bool blocks;
};

enum volley_touch volley_touch_of(const struct volley_state *state, int seat);

/* A ring in flight, as it will be when it has fallen that low, or is down. */
struct volley_ring volley_threat_falling_to(struct volley_ring ring, int y,
                                            const struct volley_tuning *tuning);

/* The one that was struck in the state's own step. */
struct volley_threat volley_threat_struck(const struct volley_state *state);

/* For a player who takes `reaction` steps to see it. */
int volley_threat_trouble(const struct volley_threat *threat, struct volley_guard guard,
                          int reaction, const struct volley_state *seen);

int volley_reception_trouble(const struct volley_reception *reception,
                             const struct volley_state *seen);

/* What a side is left in by a first touch, of a ring at that pace. */
int volley_touch_trouble(enum volley_shot shot, enum volley_quality quality, int pace,
                         const struct volley_state *seen);

#endif
