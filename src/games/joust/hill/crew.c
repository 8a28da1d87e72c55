#include "games/joust/hill/crew.h"

#include "core/base/memory.h"
#include "core/os/thread.h"

#include <stdlib.h>

void crew_run(void (*work)(void *context), void *context, int jobs, size_t tasks)
{
    const size_t wanted = (size_t)(jobs == CREW_ALL_CORES ? thread_core_count() : jobs);
    const size_t size = wanted < tasks ? wanted : tasks;
    struct thread **threads = memory_new(size, sizeof(struct thread *));
    for (size_t i = 1; i < size; i++) {
        threads[i] = thread_start(work, context);
    }
    work(context);
    for (size_t i = 1; i < size; i++) {
        thread_join(threads[i]);
    }
    free(threads);
}
