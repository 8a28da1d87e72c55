/* What the computer remembers of the other side's touches in a match, and how it awaits the next.
 *
 * It recalls what came in situations like this one, and most of all what came lately, what scored,
 * and what followed the same run of shots. Then it stands where those would trouble it least, or
 * blocks. It makes up its mind early, and comes right up to a set only to block, so an opponent who
 * looks can play the other shot. */
#ifndef GAMES_VOLLEYRING_RULES_ANTICIPATION_H
#define GAMES_VOLLEYRING_RULES_ANTICIPATION_H

#include "games/volleyring/rules/style.h"
#include "games/volleyring/rules/threat.h"

enum { VOLLEY_RECOLLECTIONS = 96 };

/* One touch of theirs. */
struct volley_recollection {
    enum volley_touch touch;
    int from;       /* How far from the net they could meet the ring, */
    bool spikeable; /* and whether they could spike it. */
    int pace;
    struct volley_guard guard; /* How it was awaited. */
    int height;                /* The ring's y, as it was struck. */

    struct volley_threat threat;
    bool scored;
};

/* All zero at first. */
struct volley_anticipation {
    struct volley_recollection past[VOLLEY_RECOLLECTIONS]; /* The latest, by their count. */
    int count;
    struct volley_recollection next; /* As far as it is known, */
    bool waiting;                    /* if the ring is theirs. */
    bool unanswered;                 /* Nobody has touched the ring since the last. */
};

struct volley_expectation {
    struct volley_guard guard;
    int spike_y;      /* Where it expects the ring to be spiked, if it blocks. */
    int drop_percent; /* Of the shots that it recalls. */
};

/* Call it once for each strike, and each change of phase, as the bot sees it. */
void volley_anticipation_observe(struct volley_anticipation *anticipation,
                                 const struct volley_state *seen, int seat);

/* For a ring that is the other side's to play. */
struct volley_expectation volley_anticipate(const struct volley_anticipation *anticipation,
                                            const struct volley_state *seen, struct sim_bot *bot,
                                            const struct volley_style *style);

#endif
