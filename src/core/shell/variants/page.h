/* A game's page of variants: its switches, its presets and the user's own, and Surprise me. */
#ifndef CORE_SHELL_VARIANTS_PAGE_H
#define CORE_SHELL_VARIANTS_PAGE_H

#include "core/game/game.h"

/* Each change is saved as it is made. `four_seats`, which must outlive the page, is the switch for
 * a game in which that is a variant. With NULL there is no such switch. */
struct scene *variants_page_new(struct services *services, const struct game *game,
                                bool *four_seats);

#endif
