/* Threads, and the lock that they share. Only core/job starts them. */
#ifndef CORE_OS_THREAD_H
#define CORE_OS_THREAD_H

#include "core/base/common.h"

struct thread;

/* Runs `work(context)` on a new thread. NULL if the system has none to give. */
struct thread *thread_start(void (*work)(void *context), void *context);

/* Waits for the work to end, and frees the thread. */
void thread_join(struct thread *thread);

/* At least 1. */
int thread_core_count(void);

/* A mutex with a condition variable. */
struct monitor;

struct monitor *monitor_new(void);
void monitor_free(struct monitor *monitor);
void monitor_lock(struct monitor *monitor);
void monitor_unlock(struct monitor *monitor);

/* These let go of the lock while they wait, and may return early. */
void monitor_wait(struct monitor *monitor);
void monitor_wait_for(struct monitor *monitor, int64_t nanoseconds);

void monitor_wake_all(struct monitor *monitor);

#endif
