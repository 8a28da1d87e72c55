/* Translations number their placeholders, as in "%2$s", which MinGW's printf does not know. As
 * gettext's own header does, this puts functions that do in place of the two that make text.
 * common.h includes it, on Windows. */
#ifndef CORE_BASE_WIN32_PRINTF_H
#define CORE_BASE_WIN32_PRINTF_H

#include <stdarg.h>
#include <stdio.h>

int win32_snprintf(char *text, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
int win32_vsnprintf(char *text, size_t size, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);

#define snprintf(...) win32_snprintf(__VA_ARGS__)
#define vsnprintf(...) win32_vsnprintf(__VA_ARGS__)

#endif
