/* Allocation that cannot fail: running out of memory ends the program with a message. That is
 * safe because every input has a size limit. Release what these return with free(). */
#ifndef CORE_BASE_MEMORY_H
#define CORE_BASE_MEMORY_H

#include "core/base/common.h"

#include <stdarg.h>

/* `count` zeroed items. Never NULL, even for none. */
void *memory_new(size_t count, size_t size);

/* Makes room for `needed` items in a growing array and returns it, perhaps moved. Items beyond the
 * old capacity are not initialised. */
void *memory_grow(void *items, size_t *capacity, size_t needed, size_t size);

/* A copy of the bytes, with a NUL after them. */
void *memory_copy(const void *bytes, size_t size);

char *memory_string(const char *text);
char *memory_printf(const char *format, ...) PRINTF_LIKE(1, 2);
char *memory_vprintf(const char *format, va_list arguments) PRINTF_LIKE(1, 0);

#endif
