#include "core/net/codec.h"

#include "core/base/utf8.h"

#include <limits.h>
#include <string.h>

struct codec codec_reader(const uint8_t *bytes, size_t size)
{
    return (struct codec){.in = bytes, .size = size};
}

struct codec codec_writer(uint8_t *bytes, size_t capacity)
{
    return (struct codec){.out = bytes, .size = capacity};
}

bool codec_done(const struct codec *codec)
{
    return !codec->failed && (codec->out != NULL || codec->at == codec->size);
}

void codec_require(struct codec *codec, bool condition)
{
    codec->failed = codec->failed || !condition;
}

void codec_bytes(struct codec *codec, uint8_t *bytes, size_t size)
{
    codec_require(codec, size <= codec->size - codec->at);
    if (codec->failed) {
        memset(bytes, 0, size);
        return;
    }
    if (codec->out != NULL) {
        memcpy(codec->out + codec->at, bytes, size);
    } else {
        memcpy(bytes, codec->in + codec->at, size);
    }
    codec->at += size;
}

static uint64_t number(struct codec *codec, uint64_t value, size_t size)
{
    codec_require(codec, size <= codec->size - codec->at);
    if (codec->failed) {
        return 0;
    }
    uint64_t read = 0;
    for (size_t i = 0; i < size; i++, codec->at++) {
        if (codec->out != NULL) {
            codec->out[codec->at] = (uint8_t)(value >> i * CHAR_BIT);
        } else {
            read |= (uint64_t)codec->in[codec->at] << i * CHAR_BIT;
        }
    }
    return codec->out != NULL ? value : read;
}

uint8_t codec_u8(struct codec *codec, uint8_t value)
{
    return (uint8_t)number(codec, value, sizeof value);
}

uint16_t codec_u16(struct codec *codec, uint16_t value)
{
    return (uint16_t)number(codec, value, sizeof value);
}

uint32_t codec_u32(struct codec *codec, uint32_t value)
{
    return (uint32_t)number(codec, value, sizeof value);
}

uint64_t codec_u64(struct codec *codec, uint64_t value)
{
    return number(codec, value, sizeof value);
}

uint8_t codec_up_to(struct codec *codec, unsigned value, unsigned most)
{
    const uint8_t result = codec_u8(codec, (uint8_t)value);
    codec_require(codec, result <= most);
    return codec->failed ? 0 : result;
}

bool codec_bool(struct codec *codec, bool value)
{
    return codec_up_to(codec, value, 1) != 0;
}

void codec_rest(struct codec *codec, const uint8_t **bytes, size_t *size)
{
    if (codec->out == NULL) {
        *bytes = codec->in + codec->at;
        *size = codec->size - codec->at;
    }
    codec_require(codec, *size <= codec->size - codec->at);
    if (!codec->failed) {
        if (codec->out != NULL && *size > 0) {
            memcpy(codec->out + codec->at, *bytes, *size);
        }
        codec->at += *size;
    }
}

static bool is_shown(uint32_t character)
{
    return character != 0 && character != UTF8_REPLACEMENT && !utf8_is_control(character);
}

void codec_text(struct codec *codec, char *text, size_t capacity)
{
    const size_t length =
        codec_up_to(codec, codec->out != NULL ? (unsigned)strlen(text) : 0, (unsigned)capacity - 1);
    codec_bytes(codec, (uint8_t *)text, length);
    text[length] = '\0';
    for (size_t at = 0; codec->out == NULL && at < length;) {
        codec_require(codec, is_shown(utf8_next(text, length, &at)));
    }
}

void codec_address(struct codec *codec, struct address *address)
{
    const uint8_t family = codec_u8(codec, (uint8_t)address->family);
    codec_require(codec, family == ADDRESS_IPV4 || family == ADDRESS_IPV6);
    address->family = family == ADDRESS_IPV6 ? ADDRESS_IPV6 : ADDRESS_IPV4;
    codec_bytes(codec, address->bytes, address_size(address->family));
    address->port = codec_u16(codec, address->port);
}

void codec_copy_text(char *out, size_t capacity, const char *text)
{
    utf8_copy(out, capacity, text);
    const size_t length = strlen(out);
    for (size_t at = 0; at < length;) {
        const size_t start = at;
        if (!is_shown(utf8_next(out, length, &at))) {
            memset(out + start, '?', at - start);
        }
    }
}
