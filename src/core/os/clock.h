/* The time, for whatever is not a rule of a game. */
#ifndef CORE_OS_CLOCK_H
#define CORE_OS_CLOCK_H

#include "core/base/common.h"

#define CLOCK_SECOND INT64_C(1000000000)
#define CLOCK_MILLISECOND INT64_C(1000000)

/* Nanoseconds from an arbitrary start. It never runs backward. */
int64_t clock_now(void);

/* A signal may end the sleep early. */
void clock_sleep(int64_t nanoseconds);

/* Nanoseconds since 1970. */
int64_t clock_date(void);

/* A date in seconds since 1970 as local "2026-12-25 18:30", or "?" if there is no such date. */
void clock_format_date(int64_t seconds, char *text, size_t capacity);

#endif
