/* Reads or writes the fields of a packet, so that one function gives a layout for both directions:
 *
 *     packet->id = codec_u32(codec, packet->id);
 *
 * Integers are little-endian. Running out of bytes, or a value out of range, yields zeros and sets
 * `failed` for good, so a caller goes through a whole packet and checks once. Nothing is allocated.
 */
#ifndef CORE_NET_CODEC_H
#define CORE_NET_CODEC_H

#include "core/os/socket/address.h"

struct codec {
    const uint8_t *in; /* One of these two is NULL. */
    uint8_t *out;
    size_t size;
    size_t at;
    bool failed;
};

struct codec codec_reader(const uint8_t *bytes, size_t size);
struct codec codec_writer(uint8_t *bytes, size_t capacity);

/* Whether nothing has failed, and a reader has no bytes left over. */
bool codec_done(const struct codec *codec);

/* Fails the codec unless the condition holds. */
void codec_require(struct codec *codec, bool condition);

uint8_t codec_u8(struct codec *codec, uint8_t value);
uint16_t codec_u16(struct codec *codec, uint16_t value);
uint32_t codec_u32(struct codec *codec, uint32_t value);
uint64_t codec_u64(struct codec *codec, uint64_t value);
bool codec_bool(struct codec *codec, bool value);

/* A byte from 0 to `most`. */
uint8_t codec_up_to(struct codec *codec, unsigned value, unsigned most);

void codec_bytes(struct codec *codec, uint8_t *bytes, size_t size);

/* All that is left of the packet. A reader points `*bytes` into its own. */
void codec_rest(struct codec *codec, const uint8_t **bytes, size_t *size);

/* A byte of length, and then UTF-8 with no control character. */
void codec_text(struct codec *codec, char *text, size_t capacity);

/* Its family, its 4 or 16 bytes, and its port. */
void codec_address(struct codec *codec, struct address *address);

/* Copies as much of any text as fits, with a '?' for whatever codec_text would refuse. */
void codec_copy_text(char *out, size_t capacity, const char *text);

#endif
