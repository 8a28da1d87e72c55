/* The runner of a match that has been played. It can seek, and ignores what anyone holds. */
#ifndef CORE_RUNNER_REPLAY_H
#define CORE_RUNNER_REPLAY_H

#include "core/runner/runner.h"
#include "core/sim/playback.h"

/* Borrows the playback, and runs it from tick `first` to tick `last`. */
struct runner *replay_runner_new(struct playback *playback, uint32_t first, uint32_t last);

#endif
