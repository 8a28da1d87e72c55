/* A match's figures. Each point counts once: as a winner if a shot was left untouched or fumbled,
 * and otherwise as the loser's fault. */
#ifndef GAMES_VOLLEYRING_FIGURES_H
#define GAMES_VOLLEYRING_FIGURES_H

#include "core/game/figures.h"

enum volley_figure_kind {
    VOLLEY_RETURN_WINNERS,
    VOLLEY_LOB_WINNERS,
    VOLLEY_SPIKE_WINNERS,
    VOLLEY_DROP_WINNERS,
    VOLLEY_BLOCK_WINNERS,
    VOLLEY_SPECIAL_WINNERS,
    VOLLEY_FAULTS, /* The next three together. */
    VOLLEY_NET_FAULTS,
    VOLLEY_TOUCH_FAULTS,
    VOLLEY_SHORT_FAULTS, /* Its own touch, or its serve, came down on its own side. */
    VOLLEY_SAVES,        /* A dive's touch, or the first after a spike, unless it is fumbled. */
    VOLLEY_PERFECT_TOUCHES,
    VOLLEY_SETS,
    VOLLEY_TOUCHES,
    VOLLEY_JUMPS,
    VOLLEY_FIGURE_KINDS,
};

extern const struct figure_keeper volley_figures;

#endif
