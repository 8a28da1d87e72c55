/* How the computer picks a shot: by where the other side stands, by where they went the last times
 * that they stood so, and by how each shot has fared against them in this match. */
#ifndef GAMES_VOLLEYRING_RULES_TACTICS_H
#define GAMES_VOLLEYRING_RULES_TACTICS_H

#include "games/volleyring/rules/style.h"
#include "games/volleyring/rules/threat.h"

enum { VOLLEY_ATTEMPTS = 32 };

/* It looks across twice: before it jumps, to aim, and as it swings, to pick the shot. */
enum volley_look { VOLLEY_TO_AIM, VOLLEY_TO_SWING, VOLLEY_LOOKS };

struct volley_stroke {
    enum volley_shot shot;
    int lead; /* How far ahead of the sweet spot it takes the ring, to play long or short. */
};

/* The touch that it is about to make. */
struct volley_opening {
    struct volley_ring ring; /* As it will be. */
    int airtime;
    bool may_aim; /* It has time to play long or short. */
};

/* The other side's players. In singles both are the one. */
struct volley_opposition {
    struct volley_guard front;
    struct volley_guard back;
};

/* One shot of its own. */
struct volley_attempt {
    enum volley_touch touch;
    int fronts[VOLLEY_LOOKS]; /* Where their front player was heading, at each look. */
    struct volley_stroke stroke;
    struct volley_opposition met; /* How they stood when it came. */
    int forecast;                 /* The trouble that it should have given them, */
    int trouble;                  /* and what it gave. */
};

/* All zero at first. */
struct volley_tactics {
    struct volley_attempt past[VOLLEY_ATTEMPTS]; /* The latest, by their count. */
    int count;
    struct volley_attempt next;
    enum { VOLLEY_IDLE, VOLLEY_CHOSEN, VOLLEY_SENT } stage; /* Of that. */
};

/* The direction that a shot needs held: 1 toward the net, -1 away, or 0. */
static inline int volley_forward_of(enum volley_shot shot)
{
    return (shot == VOLLEY_LOB || shot == VOLLEY_SPIKE) -
           (shot == VOLLEY_SET || shot == VOLLEY_DROP);
}

/* Call it once for each strike, and each change of phase, as the bot sees it. */
void volley_tactics_observe(struct volley_tactics *tactics, const struct volley_state *seen,
                            int seat);

/* A way to send the ring over. As it swings, it is held to the lead that it has aimed with. */
struct volley_stroke volley_tactics_pick(struct volley_tactics *tactics,
                                         const struct volley_state *seen, struct sim_bot *bot,
                                         const struct volley_style *style,
                                         const struct volley_opening *opening,
                                         enum volley_look look);

#endif
