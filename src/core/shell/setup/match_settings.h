/* The overlay with an action game's options, and its court. */
#ifndef CORE_SHELL_SETUP_MATCH_SETTINGS_H
#define CORE_SHELL_SETUP_MATCH_SETTINGS_H

#include "core/game/game.h"

struct scene *match_settings_new(struct services *services, const struct game *game);

/* Appends the options that are not at their defaults: "Points: 7, Sets: 3". */
void match_settings_describe(const struct sim *sim, const struct sim_setup *setup,
                             struct buffer *out);

#endif
