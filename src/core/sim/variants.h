/* Variants: the options that change how a game is played, and are off unless someone asks. A match
 * with none is recorded, hashed and traced as if the game had none.
 *
 * A choice of them is written as `--set` takes them, with spaces between: "net=low wind=on". */
#ifndef CORE_SIM_VARIANTS_H
#define CORE_SIM_VARIANTS_H

#include "core/sim/sim.h"

enum { VARIANTS_TEXT_SIZE = 160 };

struct variants_text {
    char text[VARIANTS_TEXT_SIZE];
};

/* The options, by bit, that are variants and are on. */
uint16_t variants_on(const struct sim *sim, const struct sim_setup *setup);

/* Whether a field is hashed and traced in a match that has those on. */
static inline bool variants_have_field(uint16_t on, const struct sim_field *field)
{
    return field->variants == 0 || (field->variants & on) != 0;
}

/* Turns these on, and leaves the others. False, with no change, if it names one that the game
 * lacks. The setup may then have options that do not go together. */
bool variants_add(const struct sim *sim, struct sim_setup *setup, const char *text);

/* Likewise, but turns all the others off. */
bool variants_set(const struct sim *sim, struct sim_setup *setup, const char *text);

/* Turns off those of the same options as these. */
void variants_remove(const struct sim *sim, struct sim_setup *setup, const char *text);

/* Whether all of these are on. */
bool variants_include(const struct sim *sim, const struct sim_setup *setup, const char *text);

/* Empty for none. */
struct variants_text variants_write(const struct sim *sim, const struct sim_setup *setup);

/* Replaces the setup's variants with `count` that are drawn by lot, or with as many as go with its
 * other options. */
void variants_draw(const struct sim *sim, struct sim_setup *setup, int count, struct rng *rng);

#endif
