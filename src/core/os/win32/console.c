#include "core/os/console.h"

#include "core/os/win32/win32.h"

/* A console counts only if it will show colours, which it does once asked. */
bool console_is_terminal(FILE *stream)
{
    HANDLE handle = win32_stream_handle(stream);
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) &&
           SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

/* Files are opened as handles here, which never take a stream's place. */
void console_guard_streams(void)
{
}

/* No library chatters on Windows. */
struct console_mute console_mute_errors(void)
{
    return (struct console_mute){0};
}

void console_unmute_errors(struct console_mute mute)
{
    (void)mute;
}
