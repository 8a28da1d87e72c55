/* A match's figures: how each team won its points, and how it gave them away. */
#ifndef GAMES_VOLLEYRING_FIGURES_H
#define GAMES_VOLLEYRING_FIGURES_H

#include "core/game/game.h"

/* The `count_figures` of struct action_game. Each point counts once: as a winner if a shot was left
 * untouched or fumbled, and otherwise as the loser's fault. */
void volley_count_figures(const void *memory, const struct sim_events *events,
                          struct game_figure figures[GAME_MAX_FIGURES]);

#endif
