/* The runner of a match whose players are all at this machine. */
#ifndef CORE_RUNNER_LOCAL_H
#define CORE_RUNNER_LOCAL_H

#include "core/runner/runner.h"
#include "core/sim/match.h"

/* Takes the match. */
struct runner *local_runner_new(struct match *match);

#endif
