#include "core/os/clock.h"

#include "core/os/win32/win32.h"

enum { TIMER_STEP = 100 }; /* Nanoseconds. */

int64_t clock_now(void)
{
    LARGE_INTEGER count;
    LARGE_INTEGER rate;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&rate);
    return count.QuadPart / rate.QuadPart * CLOCK_SECOND +
           count.QuadPart % rate.QuadPart * CLOCK_SECOND / rate.QuadPart;
}

/* Sleep may overshoot by 15 ms, which is a whole frame, so it serves only where Windows is too old
 * to have the finer timer. */
void clock_sleep(int64_t nanoseconds)
{
    if (nanoseconds <= 0) {
        return;
    }
    HANDLE timer =
        CreateWaitableTimerExW(NULL, NULL, CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, TIMER_ALL_ACCESS);
    if (timer == NULL) {
        Sleep(win32_milliseconds(nanoseconds));
        return;
    }
    const LARGE_INTEGER from_now = {.QuadPart = -(nanoseconds / TIMER_STEP + 1)};
    if (SetWaitableTimer(timer, &from_now, 0, NULL, NULL, FALSE)) {
        WaitForSingleObject(timer, INFINITE);
    }
    CloseHandle(timer);
}

int64_t clock_date(void)
{
    FILETIME now;
    GetSystemTimePreciseAsFileTime(&now);
    return win32_date(now);
}
