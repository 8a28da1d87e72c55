/* Several threads doing one job, which they share out among themselves. */
#ifndef GAMES_JOUST_HILL_CREW_H
#define GAMES_JOUST_HILL_CREW_H

#include "core/base/common.h"

enum { CREW_ALL_CORES = 0 };

/* Runs `work(context)` on `jobs` threads, the caller's among them, and waits for them all. It
 * starts no more threads than there are tasks. */
void crew_run(void (*work)(void *context), void *context, int jobs, size_t tasks);

#endif
