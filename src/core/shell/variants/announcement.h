/* A match's variants, as players are told of them. */
#ifndef CORE_SHELL_VARIANTS_ANNOUNCEMENT_H
#define CORE_SHELL_VARIANTS_ANNOUNCEMENT_H

#include "core/game/game.h"
#include "core/input/seats.h"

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

/* A match waits for as long as its variants take to read, or until all its people say they have. */
struct announcement_wait {
    int length; /* In ticks. 0 if there is nothing to say. */
    int ticks;
    uint32_t ready; /* Devices, by bit. */
};

struct announcement_wait announcement_wait_make(const struct action_game *game,
                                                const struct sim_setup *setup);

/* A dialog with the picture, name and line of each. */
void announcement_add(struct ui *ui, struct services *services, const struct game *game,
                      const struct sim_setup *setup, struct seats seats,
                      struct announcement_wait *wait);

/* Once a tick. */
bool announcement_goes_on(struct announcement_wait *wait, struct seats seats);

#endif
