/* The switches on the page of variants, and the presets. */
#ifndef GAMES_VOLLEYRING_VARIANTS_H
#define GAMES_VOLLEYRING_VARIANTS_H

#include "core/game/game.h"
#include "games/volleyring/view/vignette.h"

extern const struct game_variant volley_variant_table[VOLLEY_VIGNETTE_COUNT];
extern const struct game_preset volley_presets[5];

#endif
