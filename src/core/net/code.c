#include "core/net/code.h"

#include "core/base/ascii.h"
#include "core/base/hash.h"
#include "core/net/packet.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

enum { FORMAT = 1, MAX_BYTES = 48, DIGIT_BITS = 5, DIGIT_MASK = 31, GROUP = 6, SHORT_CODE = 12 };

/* Crockford's base 32. */
static const char digits[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

struct code code_of_room(const char *room)
{
    struct code code = {0};
    snprintf(code.room, sizeof code.room, "%s", room);
    memcpy(code.secret.bytes, code.room, PACKET_ROOM_LETTERS);
    return code;
}

static uint16_t checksum(const uint8_t *bytes, size_t size)
{
    const uint32_t hash = hash_bytes(HASH_START, bytes, size);
    return (uint16_t)(hash ^ hash >> 16);
}

static void code_fields(struct wire *wire, struct code *code)
{
    packet_code_address(wire, &code->address);
    wire_bytes(wire, code->secret.bytes, sizeof code->secret.bytes);
}

struct code_text code_format(const struct code *code)
{
    struct code_text result = {""};
    if (code->room[0] != '\0') {
        memcpy(result.text, code->room, sizeof code->room);
        return result;
    }
    struct code copy = *code;
    uint8_t bytes[MAX_BYTES] = {0};
    struct wire wire = wire_write(bytes, sizeof bytes);
    wire_u8(&wire, FORMAT);
    code_fields(&wire, &copy);
    wire_u16(&wire, checksum(bytes, wire.used));

    char *out = result.text;
    for (size_t bit = 0; bit < wire.used * CHAR_BIT; bit += DIGIT_BITS) {
        if (bit > 0 && bit / DIGIT_BITS % GROUP == 0) {
            *out++ = '-';
        }
        const unsigned pair = bytes[bit / CHAR_BIT] | (unsigned)bytes[bit / CHAR_BIT + 1]
                                                          << CHAR_BIT;
        *out++ = digits[pair >> bit % CHAR_BIT & DIGIT_MASK];
    }
    return result;
}

/* Leaves capitals and digits. False if there is anything else that cannot be ignored. */
static bool tidy(const char *text, char bare[CODE_TEXT_SIZE])
{
    static const char ignored[] = " \t\r\n-";
    static const char prefix[] = "code=";
    text += strspn(text, ignored);
    text += ascii_has_prefix_fold(text, prefix) ? strlen(prefix) : 0;
    size_t length = 0;
    for (; *text != '\0'; text++) {
        const int letter = *text >= 'a' && *text <= 'z' ? *text - 'a' + 'A' : *text;
        if (strchr(ignored, letter) != NULL) {
            continue;
        }
        if (length == CODE_TEXT_SIZE - 1 ||
            !((letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9'))) {
            return false;
        }
        bare[length++] = (char)letter;
    }
    bare[length] = '\0';
    return length > 0;
}

/* Returns how many bytes, or 0. Letters that look like 0 and 1 are read as those. */
static size_t read_digits(const char *bare, uint8_t bytes[MAX_BYTES])
{
    size_t bit = 0;
    for (; *bare != '\0'; bare++, bit += DIGIT_BITS) {
        const bool one = *bare == 'I' || *bare == 'L';
        const char *digit = *bare == 'O' ? digits : strchr(digits, one ? '1' : *bare);
        if (digit == NULL || bit / CHAR_BIT + 1 >= MAX_BYTES) {
            return 0;
        }
        const unsigned pair = (unsigned)(digit - digits) << bit % CHAR_BIT;
        bytes[bit / CHAR_BIT] |= (uint8_t)pair;
        bytes[bit / CHAR_BIT + 1] |= (uint8_t)(pair >> CHAR_BIT);
    }
    return bytes[bit / CHAR_BIT] == 0 && bit % CHAR_BIT < DIGIT_BITS ? bit / CHAR_BIT : 0;
}

static bool has_checksum(const uint8_t *bytes, size_t size)
{
    if (size <= sizeof(uint16_t)) {
        return false;
    }
    size -= sizeof(uint16_t);
    struct wire wire = wire_read(bytes + size, sizeof(uint16_t));
    return wire_get_u16(&wire) == checksum(bytes, size);
}

bool code_parse(const char *text, struct code *code, struct error *error)
{
    char bare[CODE_TEXT_SIZE];
    if (!tidy(text, bare)) {
        return ERROR_FAIL(error, "a code has only letters, digits and dashes");
    }
    if (strlen(bare) < SHORT_CODE) {
        *code = code_of_room(bare);
        return (strlen(bare) == PACKET_ROOM_LETTERS && strpbrk(bare, "0123456789") == NULL) ||
               ERROR_FAIL(error, "a room's code has six letters, and any other is much longer");
    }
    uint8_t bytes[MAX_BYTES] = {0};
    const size_t size = read_digits(bare, bytes);
    if (!has_checksum(bytes, size)) {
        return ERROR_FAIL(error, "the code is cut short or mistyped: copy all of it again");
    }
    *code = (struct code){0};
    struct wire wire = wire_read(bytes, size - sizeof(uint16_t));
    if (wire_get_u8(&wire) != FORMAT) {
        return ERROR_FAIL(error, "the code is from a newer Ringside: update this one");
    }
    code_fields(&wire, code);
    return (wire_done(&wire) && address_scope(&code->address) != ADDRESS_UNUSABLE) ||
           ERROR_FAIL(error, "the code holds no address that can be joined");
}
