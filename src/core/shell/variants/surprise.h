/* Surprise me: variants drawn for one match. */
#ifndef CORE_SHELL_VARIANTS_SURPRISE_H
#define CORE_SHELL_VARIANTS_SURPRISE_H

#include "core/scene/services.h"
#include "core/sim/sim.h"

/* Replaces the setup's variants with one or two, by its seed, and never with those drawn last. */
void surprise_draw(struct services *services, const struct sim *sim, struct sim_setup *setup);

#endif
