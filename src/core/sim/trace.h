/* The table of `ringside verify --trace`, which outside players read too. Each function appends one
 * line. */
#ifndef CORE_SIM_TRACE_H
#define CORE_SIM_TRACE_H

#include "core/sim/recording.h"

void trace_header(const struct sim *sim, const struct recording *recording, struct buffer *out);

/* `state` is that of the tick, which the recording must have reached. */
void trace_row(const struct sim *sim, const struct recording *recording, uint32_t tick,
               const void *state, struct buffer *out);

#endif
