/* What the computer learns of the other side in a match, and how it picks its shots by that. */
#ifndef GAMES_VOLLEYRING_RULES_TACTICS_H
#define GAMES_VOLLEYRING_RULES_TACTICS_H

#include "games/volleyring/rules/style.h"

/* All zero at first. */
struct volley_tactics {
    bool saw_set;       /* The last strike was a clean set of the other side's, */
    bool saw_own_spike; /* or a spike of its own side's. */
    int spike_bias;     /* Percent that it adds to its blocks, from what has followed their sets. */
    int bluffs;         /* Its attacks in a row that an opponent at the net did not jump for. */
    bool spikes_short;  /* It changes its length whenever a spike is saved. */
    int aim;            /* Of its next shot: 1 for long, -1 for short, or 0. */
};

/* Call it once for each strike, and each change of phase, as the bot sees it. */
void volley_tactics_observe(struct volley_tactics *tactics, const struct volley_state *seen,
                            struct sim_bot *bot, const struct volley_style *style);

/* A way to send the ring over. */
enum volley_shot volley_tactics_pick_shot(const struct volley_tactics *tactics,
                                          const struct volley_state *seen, struct sim_bot *bot,
                                          const struct volley_style *style, bool can_spike,
                                          bool can_drop);

#endif
