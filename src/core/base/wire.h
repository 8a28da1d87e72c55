/* The fields of binary files: little-endian integers, and blocks that carry their length. */
#ifndef CORE_BASE_WIRE_H
#define CORE_BASE_WIRE_H

#include "core/base/buffer.h"

void wire_put_u8(struct buffer *out, uint8_t value);
void wire_put_u16(struct buffer *out, uint16_t value);
void wire_put_u32(struct buffer *out, uint32_t value);
void wire_put_u64(struct buffer *out, uint64_t value);

/* A u32 length, then the bytes. */
void wire_put_block(struct buffer *out, const void *bytes, size_t size);
void wire_put_string(struct buffer *out, const char *text);

/* Reads fields from bytes that it does not own. Reading past the end yields zeros and sets `failed`
 * for good, so a caller reads a whole record and checks once. */
struct wire_reader {
    const uint8_t *next;
    size_t left;
    bool failed;
};

struct wire_reader wire_read(const void *bytes, size_t size);

uint8_t wire_get_u8(struct wire_reader *in);
uint16_t wire_get_u16(struct wire_reader *in);
uint32_t wire_get_u32(struct wire_reader *in);
uint64_t wire_get_u64(struct wire_reader *in);

/* Points into the reader's bytes. A block that is not all there has size 0. */
const void *wire_get_block(struct wire_reader *in, size_t *size);

/* A string that does not fit, or that holds a NUL, fails the reader. */
void wire_get_string(struct wire_reader *in, char *text, size_t capacity);

/* Whether every read succeeded and nothing is left over. */
bool wire_done(const struct wire_reader *in);

#endif
