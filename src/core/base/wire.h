/* The fields of binary files and of packets. Integers are little-endian.
 *
 * A wire either reads or writes, so that one function can give a layout for both directions:
 *
 *     packet->id = wire_u32(wire, packet->id);
 *
 * Running out of bytes, or a value out of range, yields zeros and sets `failed` for good, so a
 * caller goes through a whole record and checks once. A wire borrows its bytes. */
#ifndef CORE_BASE_WIRE_H
#define CORE_BASE_WIRE_H

#include "core/base/buffer.h"

struct wire {
    const uint8_t *next;
    size_t left;
    size_t used;
    uint8_t *out; /* Where it began, if it writes. */
    bool failed;
};

struct wire wire_read(const void *bytes, size_t size);
struct wire wire_write(void *bytes, size_t capacity);

/* Whether nothing has failed, and a reader has no bytes left over. */
bool wire_done(const struct wire *wire);

/* Fails the wire unless the condition holds. */
void wire_require(struct wire *wire, bool condition);

/* For either direction */

uint8_t wire_u8(struct wire *wire, uint8_t value);
uint16_t wire_u16(struct wire *wire, uint16_t value);
uint32_t wire_u32(struct wire *wire, uint32_t value);
uint64_t wire_u64(struct wire *wire, uint64_t value);
bool wire_bool(struct wire *wire, bool value);

/* A byte from 0 to `most`. */
uint8_t wire_up_to(struct wire *wire, unsigned value, unsigned most);

void wire_bytes(struct wire *wire, uint8_t *bytes, size_t size);

/* All that is left. A reader points `*bytes` into its own. */
void wire_rest(struct wire *wire, const uint8_t **bytes, size_t *size);

/* For a file, which is of any length: these add a field to a buffer... */

void wire_put_u8(struct buffer *out, uint8_t value);
void wire_put_u16(struct buffer *out, uint16_t value);
void wire_put_u32(struct buffer *out, uint32_t value);
void wire_put_u64(struct buffer *out, uint64_t value);

/* A u32 length, then the bytes. */
void wire_put_block(struct buffer *out, const void *bytes, size_t size);
void wire_put_string(struct buffer *out, const char *text);

/* ...and these take it from a reader. */

uint8_t wire_get_u8(struct wire *in);
uint16_t wire_get_u16(struct wire *in);
uint32_t wire_get_u32(struct wire *in);
uint64_t wire_get_u64(struct wire *in);

/* Points into the reader's bytes. A block that is not all there has size 0. */
const void *wire_get_block(struct wire *in, size_t *size);

/* A string that does not fit, or that holds a NUL, fails the reader. */
void wire_get_string(struct wire *in, char *text, size_t capacity);

#endif
