/* The variants that a user has chosen for a game, and their own presets, in its settings. */
#ifndef CORE_SHELL_VARIANTS_SAVED_VARIANTS_H
#define CORE_SHELL_VARIANTS_SAVED_VARIANTS_H

#include "core/game/game.h"
#include "core/sim/variants.h"

enum { SAVED_VARIANTS_PRESETS = 8, SAVED_VARIANTS_NAME_LENGTH = 16 };

/* Whether each match is to draw its own. Never under rules that have no variants. */
bool saved_variants_surprise(struct store *store, const struct game *game);

/* Each of these three is one transaction, and refuses what does not go with the other settings. The
 * first turns one variant on or off, and the second all of them. */
bool saved_variants_toggle(struct store *store, const struct game *game, const char *variant,
                           struct error *error);
bool saved_variants_choose(struct store *store, const struct game *game, const char *variants,
                           struct error *error);
bool saved_variants_choose_surprise(struct store *store, const struct game *game,
                                    struct error *error);

struct saved_preset {
    char name[4 * SAVED_VARIANTS_NAME_LENGTH + 1]; /* Empty if the place is free. */
    struct variants_text variants;
};

/* One that makes no sense draws a warning, and has no name. */
struct saved_preset saved_variants_preset(struct store *store, const struct game *game, int place);

/* Keeps the present choice under a name that no other preset has. */
bool saved_variants_add_preset(struct store *store, const struct game *game, const char *name,
                               struct error *error);
void saved_variants_remove_preset(struct store *store, const struct game *game, const char *name);

/* Reads every setting, so that a bad one is reported at the start. */
void saved_variants_check(struct store *store, const struct game *game);

#endif
