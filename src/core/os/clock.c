#include "core/os/clock.h"

#include <stdio.h>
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

void clock_format_date(int64_t seconds, char *text, size_t capacity)
{
    const time_t date = (time_t)seconds;
    struct tm local;
    if (localtime_r(&date, &local) == NULL ||
        strftime(text, capacity, "%Y-%m-%d %H:%M", &local) == 0) {
        snprintf(text, capacity, "?");
    }
}
