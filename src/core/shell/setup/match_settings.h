/* The overlay with an action game's options, and its court. */
#ifndef CORE_SHELL_SETUP_MATCH_SETTINGS_H
#define CORE_SHELL_SETUP_MATCH_SETTINGS_H

#include "core/shell/match/plan.h"

struct scene *match_settings_new(struct services *services, const struct game *game);

/* The options that are not at their defaults, "Points: 7, Sets: 3". Returns whether any is not. */
bool match_settings_add_changes(struct ui *ui, struct ui_look look, const struct match_plan *plan);

#endif
