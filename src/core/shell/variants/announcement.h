/* A match's variants, as players are told of them. */
#ifndef CORE_SHELL_VARIANTS_ANNOUNCEMENT_H
#define CORE_SHELL_VARIANTS_ANNOUNCEMENT_H

#include "core/game/game.h"

/* Whether a match has that one of its game's variants. */
bool announcement_has(const struct action_game *game, const struct sim_setup *setup,
                      size_t variant);
int announcement_count(const struct action_game *game, const struct sim_setup *setup);

/* "Wind, Ice", for as long as ui_format's strings last; or NULL for none. */
const char *announcement_names(struct ui *ui, const struct action_game *game,
                               const struct sim_setup *setup);

struct announcement_picture {
    const struct game *game;
    size_t variant;
    int ticks;
    int scale;
};

void announcement_add_picture(struct ui *ui, struct services *services,
                              struct announcement_picture picture);

/* Opens a dialog, which ui_end closes, with the picture, name and line of each. */
void announcement_add(struct ui *ui, struct services *services, const struct game *game,
                      const struct sim_setup *setup, int ticks);

/* How long that takes to read: 0 if there is nothing to say. */
int announcement_ticks(const struct action_game *game, const struct sim_setup *setup);

#endif
