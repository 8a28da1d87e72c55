#include "core/base/wire.h"

#include <assert.h>
#include <string.h>

static void put(struct buffer *out, uint64_t value, size_t size)
{
    uint8_t bytes[sizeof value];
    for (size_t i = 0; i < size; i++) {
        bytes[i] = (uint8_t)(value >> (8 * i));
    }
    buffer_append(out, bytes, size);
}

void wire_put_u8(struct buffer *out, uint8_t value)
{
    put(out, value, sizeof value);
}

void wire_put_u16(struct buffer *out, uint16_t value)
{
    put(out, value, sizeof value);
}

void wire_put_u32(struct buffer *out, uint32_t value)
{
    put(out, value, sizeof value);
}

void wire_put_u64(struct buffer *out, uint64_t value)
{
    put(out, value, sizeof value);
}

void wire_put_block(struct buffer *out, const void *bytes, size_t size)
{
    assert(size <= UINT32_MAX);
    wire_put_u32(out, (uint32_t)size);
    buffer_append(out, bytes, size);
}

void wire_put_string(struct buffer *out, const char *text)
{
    wire_put_block(out, text, strlen(text));
}

struct wire_reader wire_read(const void *bytes, size_t size)
{
    return (struct wire_reader){.next = size > 0 ? bytes : "", .left = size};
}

/* Moves past `size` bytes, if there are that many. */
static bool take(struct wire_reader *in, size_t size)
{
    in->failed = in->failed || size > in->left;
    if (!in->failed) {
        in->next += size;
        in->left -= size;
    }
    return !in->failed;
}

static uint64_t get(struct wire_reader *in, size_t size)
{
    const uint8_t *bytes = in->next;
    uint64_t value = 0;
    if (take(in, size)) {
        for (size_t i = 0; i < size; i++) {
            value |= (uint64_t)bytes[i] << (8 * i);
        }
    }
    return value;
}

uint8_t wire_get_u8(struct wire_reader *in)
{
    return (uint8_t)get(in, sizeof(uint8_t));
}

uint16_t wire_get_u16(struct wire_reader *in)
{
    return (uint16_t)get(in, sizeof(uint16_t));
}

uint32_t wire_get_u32(struct wire_reader *in)
{
    return (uint32_t)get(in, sizeof(uint32_t));
}

uint64_t wire_get_u64(struct wire_reader *in)
{
    return get(in, sizeof(uint64_t));
}

const void *wire_get_block(struct wire_reader *in, size_t *size)
{
    const size_t claimed = wire_get_u32(in);
    const uint8_t *bytes = in->next;
    *size = take(in, claimed) ? claimed : 0;
    return bytes;
}

void wire_get_string(struct wire_reader *in, char *text, size_t capacity)
{
    size_t size = 0;
    const void *bytes = wire_get_block(in, &size);
    if (size >= capacity || memchr(bytes, '\0', size) != NULL) {
        in->failed = true;
        size = 0;
    }
    memcpy(text, bytes, size);
    text[size] = '\0';
}

bool wire_done(const struct wire_reader *in)
{
    return !in->failed && in->left == 0;
}
