#include "core/os/thread.h"

#include "core/base/memory.h"
#include "core/os/win32/win32.h"

#include <process.h>
#include <stdlib.h>

struct thread {
    HANDLE handle;
    void (*work)(void *context);
    void *context;
};

struct monitor {
    SRWLOCK lock;
    CONDITION_VARIABLE condition;
};

static unsigned WINAPI run(void *argument)
{
    const struct thread *thread = argument;
    thread->work(thread->context);
    return 0;
}

struct thread *thread_start(void (*work)(void *context), void *context)
{
    struct thread *thread = memory_new(1, sizeof *thread);
    thread->work = work;
    thread->context = context;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives handles as integers. */
    thread->handle = (HANDLE)_beginthreadex(NULL, 0, run, thread, 0, NULL);
    if (thread->handle == NULL) {
        free(thread);
        return NULL;
    }
    return thread;
}

void thread_join(struct thread *thread)
{
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
    free(thread);
}

int thread_core_count(void)
{
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return int_max(1, (int)system.dwNumberOfProcessors);
}

struct monitor *monitor_new(void)
{
    struct monitor *monitor = memory_new(1, sizeof *monitor);
    InitializeSRWLock(&monitor->lock);
    InitializeConditionVariable(&monitor->condition);
    return monitor;
}

void monitor_free(struct monitor *monitor)
{
    free(monitor);
}

void monitor_lock(struct monitor *monitor)
{
    AcquireSRWLockExclusive(&monitor->lock);
}

void monitor_unlock(struct monitor *monitor)
{
    ReleaseSRWLockExclusive(&monitor->lock);
}

void monitor_wait(struct monitor *monitor)
{
    SleepConditionVariableSRW(&monitor->condition, &monitor->lock, INFINITE, 0);
}

void monitor_wait_for(struct monitor *monitor, int64_t nanoseconds)
{
    SleepConditionVariableSRW(&monitor->condition, &monitor->lock, win32_milliseconds(nanoseconds),
                              0);
}

void monitor_wake_all(struct monitor *monitor)
{
    WakeAllConditionVariable(&monitor->condition);
}
