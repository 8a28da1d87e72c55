#include "core/base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 16 };

static void *checked(void *memory)
{
    if (memory == NULL) {
        fputs("out of memory\n", stderr);
        abort();
    }
    return memory;
}

void *memory_new(size_t count, size_t size)
{
    return checked(calloc(count > 0 ? count : 1, size > 0 ? size : 1));
}

void *memory_grow(void *items, size_t *capacity, size_t needed, size_t size)
{
    if (items != NULL && needed <= *capacity) {
        return items;
    }
    const size_t roomy = *capacity + *capacity / 2 + FIRST_CAPACITY;
    *capacity = needed > roomy ? needed : roomy;
    return checked(*capacity > SIZE_MAX / size ? NULL : realloc(items, *capacity * size));
}

void *memory_copy(const void *bytes, size_t size)
{
    char *copy = memory_new(size + 1, 1);
    return size > 0 ? memcpy(copy, bytes, size) : copy;
}

char *memory_string(const char *text)
{
    return memory_copy(text, strlen(text));
}

char *memory_vprintf(const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    const size_t size = (size_t)int_max(0, vsnprintf(NULL, 0, format, arguments)) + 1;
    char *text = memory_new(size, 1);
    vsnprintf(text, size, format, again);
    va_end(again);
    return text;
}

char *memory_printf(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = memory_vprintf(format, arguments);
    va_end(arguments);
    return text;
}
