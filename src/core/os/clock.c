#include "core/os/clock.h"

#include <stdio.h>
#include <time.h>

void clock_format_date(int64_t seconds, char *text, size_t capacity)
{
    const time_t date = (time_t)seconds;
    struct tm local;
    if (localtime_r(&date, &local) == NULL ||
        strftime(text, capacity, "%Y-%m-%d %H:%M", &local) == 0) {
        snprintf(text, capacity, "?");
    }
}
