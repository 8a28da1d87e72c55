/* The reader of an action game's body in replay format 1. Released files depend on it, so it takes
 * none of its sizes from the rest of the engine. */
#ifndef CORE_SIM_RECORDING_FORMAT_1_H
#define CORE_SIM_RECORDING_FORMAT_1_H

#include "core/base/wire.h"
#include "core/sim/recording.h"

/* The recording comes with a default setup for singles, its count of ticks, and no input in any. */
bool recording_format_1_read(struct wire *in, const struct sim *sim, struct recording *recording,
                             struct error *error);

#endif
