/* What the Windows forms of os share. Text is UTF-8 everywhere else in Ringside, and UTF-16 only
 * on its way to the system. The caller frees every string. */
#ifndef CORE_OS_WIN32_WIN32_H
#define CORE_OS_WIN32_WIN32_H

#include "core/base/error.h"

#include <stdio.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

/* MinGW's headers are older than these. */
#ifndef CREATE_WAITABLE_TIMER_HIGH_RESOLUTION
#define CREATE_WAITABLE_TIMER_HIGH_RESOLUTION 2
#endif
#ifndef ERROR_DIRECTORY_NOT_SUPPORTED
#define ERROR_DIRECTORY_NOT_SUPPORTED 336
#endif

wchar_t *win32_widen(const char *text);
char *win32_narrow(const wchar_t *text);

/* The path from the root, in a form that may be of any length. NULL, with an error that begins
 * with the path, if Windows forbids a name in it. */
wchar_t *win32_path(const char *path, const char *failure, struct error *error);

/* "path: cannot FAILURE: " and the cause in GetLastError, in the words of other systems where they
 * have the same fault. Returns false. */
bool win32_fail(struct error *error, const char *path, const char *failure);

HANDLE win32_stream_handle(FILE *stream);

/* A command line from which a program gets back these very arguments. They end with NULL. */
wchar_t *win32_command_line(const char *program, const char *const *arguments);

/* Rounded up, for a wait. */
DWORD win32_milliseconds(int64_t nanoseconds);

/* Nanoseconds since 1970. */
int64_t win32_date(FILETIME time);

#endif
