/* The few macros and one-line functions that every module may want. */
#ifndef CORE_BASE_COMMON_H
#define CORE_BASE_COMMON_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Has the compiler check a function's format string against its arguments. */
#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(string, first) __attribute__((format(gnu_printf, string, first)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))
#else
#define PRINTF_LIKE(string, first)
#endif

static inline int int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_max(int a, int b)
{
    return a > b ? a : b;
}

/* `low` wins when the range is empty. */
static inline int int_clamp(int value, int low, int high)
{
    return int_max(low, int_min(value, high));
}

static inline int int_sign(int value)
{
    return (value > 0) - (value < 0);
}

/* The value brought into 0..count-1, from either side. */
static inline int int_wrap(int value, int count)
{
    return (value % count + count) % count;
}

#ifdef _WIN32
#include "core/base/win32_printf.h"
#endif

#endif
