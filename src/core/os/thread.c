#include "core/os/thread.h"

#include "core/base/memory.h"

#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

struct thread {
    pthread_t handle;
    bool started;
    void (*work)(void *context);
    void *context;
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
    thread->started = pthread_create(&thread->handle, NULL, run, thread) == 0;
    if (!thread->started) {
        work(context);
    }
    return thread;
}

void thread_join(struct thread *thread)
{
    if (thread->started) {
        pthread_join(thread->handle, NULL);
    }
    free(thread);
}

int thread_core_count(void)
{
    return int_max(1, (int)sysconf(_SC_NPROCESSORS_ONLN));
}
