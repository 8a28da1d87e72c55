/* A growing run of bytes, for text and for files. A zeroed buffer is empty; release one with
 * buffer_free. Once written to, `data` always has a NUL after its last byte. */
#ifndef CORE_BASE_BUFFER_H
#define CORE_BASE_BUFFER_H

#include "core/base/common.h"

struct buffer {
    char *data;
    size_t size;
    size_t capacity;
};

void buffer_free(struct buffer *buffer);

/* The contents as a string: never NULL. */
const char *buffer_text(const struct buffer *buffer);

/* Cuts or extends the buffer. New bytes are for the caller to fill. */
void buffer_resize(struct buffer *buffer, size_t size);

/* Replaces `removed` bytes at `at` with others, which must not lie inside the buffer. */
void buffer_splice(struct buffer *buffer, size_t at, size_t removed, const void *bytes,
                   size_t size);

void buffer_append(struct buffer *buffer, const void *bytes, size_t size);
void buffer_printf(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
