#include "core/os/clock.h"

#include <time.h>

static int64_t read_clock(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return time.tv_sec * CLOCK_SECOND + time.tv_nsec;
}

int64_t clock_now(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

void clock_sleep(int64_t nanoseconds)
{
    if (nanoseconds > 0) {
        const struct timespec span = {.tv_sec = (time_t)(nanoseconds / CLOCK_SECOND),
                                      .tv_nsec = (long)(nanoseconds % CLOCK_SECOND)};
        nanosleep(&span, NULL);
    }
}

int64_t clock_date(void)
{
    return read_clock(CLOCK_REALTIME);
}
