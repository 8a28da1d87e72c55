/* A match's figures: the returns, and the misses by how near they were. */
#ifndef GAMES_PONG_FIGURES_H
#define GAMES_PONG_FIGURES_H

#include "core/game/figures.h"

enum pong_figure_kind {
    PONG_RETURNS,
    PONG_SHARP_RETURNS, /* Off an end of the paddle, or next to it. */
    PONG_WINNERS,       /* The last return before the other team's miss. */
    PONG_BRICKS_BROKEN, /* Between a return and the next. */
    PONG_NEAR_MISSES,
    PONG_WIDE_MISSES,
    PONG_MISSED_SERVES, /* Of a ball that nobody has returned, however near. */
    PONG_FIGURE_KINDS,
};

extern const struct figure_keeper pong_figures;

#endif
