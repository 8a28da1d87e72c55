#include "core/base/wire.h"

#include <assert.h>
#include <limits.h>
#include <string.h>

struct wire wire_read(const void *bytes, size_t size)
{
    return (struct wire){.next = size > 0 ? bytes : "", .left = size};
}

struct wire wire_write(void *bytes, size_t capacity)
{
    return (struct wire){.next = bytes, .left = capacity, .out = bytes};
}

bool wire_done(const struct wire *wire)
{
    return !wire->failed && (wire->out != NULL || wire->left == 0);
}

void wire_require(struct wire *wire, bool condition)
{
    wire->failed = wire->failed || !condition;
}

/* Moves past `size` bytes if there are that many, and a writer fills them from `bytes`. Returns
 * where they are. */
static const uint8_t *pass(struct wire *wire, const uint8_t *bytes, size_t size)
{
    const uint8_t *place = wire->next;
    wire_require(wire, size <= wire->left);
    if (!wire->failed) {
        if (wire->out != NULL && size > 0) {
            memcpy(wire->out + wire->used, bytes, size);
        }
        wire->next += size;
        wire->left -= size;
        wire->used += size;
    }
    return place;
}

static uint64_t number(struct wire *wire, uint64_t value, size_t size)
{
    uint8_t bytes[sizeof value] = {0};
    for (size_t i = 0; i < size; i++) {
        bytes[i] = (uint8_t)(value >> i * CHAR_BIT);
    }
    const uint8_t *place = pass(wire, bytes, size);
    uint64_t result = 0;
    for (size_t i = 0; i < size && !wire->failed; i++) {
        result |= (uint64_t)place[i] << i * CHAR_BIT;
    }
    return result;
}

uint8_t wire_u8(struct wire *wire, uint8_t value)
{
    return (uint8_t)number(wire, value, sizeof value);
}

uint16_t wire_u16(struct wire *wire, uint16_t value)
{
    return (uint16_t)number(wire, value, sizeof value);
}

uint32_t wire_u32(struct wire *wire, uint32_t value)
{
    return (uint32_t)number(wire, value, sizeof value);
}

uint64_t wire_u64(struct wire *wire, uint64_t value)
{
    return number(wire, value, sizeof value);
}

bool wire_bool(struct wire *wire, bool value)
{
    return wire_up_to(wire, value, 1) != 0;
}

uint8_t wire_up_to(struct wire *wire, unsigned value, unsigned most)
{
    const uint8_t result = wire_u8(wire, (uint8_t)value);
    wire_require(wire, result <= most);
    return wire->failed ? 0 : result;
}

void wire_bytes(struct wire *wire, uint8_t *bytes, size_t size)
{
    const uint8_t *place = pass(wire, bytes, size);
    if (wire->failed) {
        memset(bytes, 0, size);
    } else if (wire->out == NULL) {
        memcpy(bytes, place, size);
    }
}

void wire_rest(struct wire *wire, const uint8_t **bytes, size_t *size)
{
    if (wire->out == NULL) {
        *bytes = wire->next;
        *size = wire->left;
    }
    pass(wire, *bytes, *size);
}

static void put(struct buffer *out, uint64_t value, size_t size)
{
    buffer_resize(out, out->size + size);
    struct wire wire = wire_write(out->data + out->size - size, size);
    number(&wire, value, size);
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

uint8_t wire_get_u8(struct wire *in)
{
    return wire_u8(in, 0);
}

uint16_t wire_get_u16(struct wire *in)
{
    return wire_u16(in, 0);
}

uint32_t wire_get_u32(struct wire *in)
{
    return wire_u32(in, 0);
}

uint64_t wire_get_u64(struct wire *in)
{
    return wire_u64(in, 0);
}

const void *wire_get_block(struct wire *in, size_t *size)
{
    assert(in->out == NULL);
    const size_t claimed = wire_get_u32(in);
    const uint8_t *bytes = pass(in, in->next, claimed);
    *size = in->failed ? 0 : claimed;
    return bytes;
}

void wire_get_string(struct wire *in, char *text, size_t capacity)
{
    size_t size = 0;
    const void *bytes = wire_get_block(in, &size);
    wire_require(in, size < capacity && memchr(bytes, '\0', size) == NULL);
    size = in->failed ? 0 : size;
    memcpy(text, bytes, size);
    text[size] = '\0';
}
