#include "core/os/thread.h"

#include "core/base/memory.h"
#include "core/os/clock.h"

#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

struct thread {
    pthread_t handle;
    void (*work)(void *context);
    void *context;
};

struct monitor {
    pthread_mutex_t mutex;
    pthread_cond_t condition;
};

static void *run(void *argument)
{
    const struct thread *thread = argument;
    thread->work(thread->context);
    return NULL;
}

struct thread *thread_start(void (*work)(void *context), void *context)
{
    struct thread *thread = memory_new(1, sizeof *thread);
    thread->work = work;
    thread->context = context;
    if (pthread_create(&thread->handle, NULL, run, thread) != 0) {
        free(thread);
        return NULL;
    }
    return thread;
}

void thread_join(struct thread *thread)
{
    pthread_join(thread->handle, NULL);
    free(thread);
}

int thread_core_count(void)
{
    return int_max(1, (int)sysconf(_SC_NPROCESSORS_ONLN));
}

struct monitor *monitor_new(void)
{
    struct monitor *monitor = memory_new(1, sizeof *monitor);
    pthread_mutex_init(&monitor->mutex, NULL);
    pthread_cond_init(&monitor->condition, NULL);
    return monitor;
}

void monitor_free(struct monitor *monitor)
{
    pthread_cond_destroy(&monitor->condition);
    pthread_mutex_destroy(&monitor->mutex);
    free(monitor);
}

void monitor_lock(struct monitor *monitor)
{
    pthread_mutex_lock(&monitor->mutex);
}

void monitor_unlock(struct monitor *monitor)
{
    pthread_mutex_unlock(&monitor->mutex);
}

void monitor_wait(struct monitor *monitor)
{
    pthread_cond_wait(&monitor->condition, &monitor->mutex);
}

void monitor_wait_for(struct monitor *monitor, int64_t nanoseconds)
{
    const int64_t date = clock_date() + nanoseconds;
    const struct timespec until = {(time_t)(date / CLOCK_SECOND), (long)(date % CLOCK_SECOND)};
    pthread_cond_timedwait(&monitor->condition, &monitor->mutex, &until);
}

void monitor_wake_all(struct monitor *monitor)
{
    pthread_cond_broadcast(&monitor->condition);
}
