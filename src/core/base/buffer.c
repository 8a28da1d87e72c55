#include "core/base/buffer.h"

#include "core/base/memory.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void buffer_free(struct buffer *buffer)
{
    free(buffer->data);
    *buffer = (struct buffer){0};
}

const char *buffer_text(const struct buffer *buffer)
{
    return buffer->data != NULL ? buffer->data : "";
}

void buffer_resize(struct buffer *buffer, size_t size)
{
    buffer->data = memory_grow(buffer->data, &buffer->capacity, size + 1, 1);
    buffer->size = size;
    buffer->data[size] = '\0';
}

void buffer_splice(struct buffer *buffer, size_t at, size_t removed, const void *bytes, size_t size)
{
    assert(at + removed <= buffer->size);
    const size_t tail = buffer->size - at - removed;
    const size_t new_size = at + size + tail;
    buffer->data = memory_grow(buffer->data, &buffer->capacity, new_size + 1, 1);
    memmove(buffer->data + at + size, buffer->data + at + removed, tail);
    if (size > 0) {
        memcpy(buffer->data + at, bytes, size);
    }
    buffer_resize(buffer, new_size);
}

void buffer_append(struct buffer *buffer, const void *bytes, size_t size)
{
    buffer_splice(buffer, buffer->size, 0, bytes, size);
}

void buffer_printf(struct buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const size_t length = (size_t)int_max(0, vsnprintf(NULL, 0, format, arguments));
    va_end(arguments);

    const size_t start = buffer->size;
    buffer_resize(buffer, start + length);
    va_start(arguments, format);
    vsnprintf(buffer->data + start, length + 1, format, arguments);
    va_end(arguments);
}
