/* Threads. They share data through <stdatomic.h>, or by handing it over at start and join. */
#ifndef CORE_OS_THREAD_H
#define CORE_OS_THREAD_H

#include "core/base/common.h"

struct thread;

/* Runs `work(context)` on a new thread. If the system has none to give, the work is done before
 * this returns. */
struct thread *thread_start(void (*work)(void *context), void *context);

/* Waits for the work to end, and frees the thread. */
void thread_join(struct thread *thread);

/* At least 1. */
int thread_core_count(void);

#endif
