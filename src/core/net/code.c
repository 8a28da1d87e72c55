#include "core/net/code.h"

#include "core/base/ascii.h"
#include "core/base/hash.h"
#include "core/net/room.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#define PROGRAM_PAGE "ringside://online"

enum { FORMAT = 2, DIGIT_BITS = 5, DIGIT_MASK = 31, GROUP = 6, MANY_NUMERALS = 12 };
enum { MAX_BYTES = 320, MAX_DIGITS = MAX_BYTES * CHAR_BIT / DIGIT_BITS };

_Static_assert(CODE_TEXT_SIZE >= PACKET_URL_SIZE + sizeof CODE_LINK_MARK + MAX_DIGITS,
               "a link fits");

/* Crockford's base 32. */
static const char digits[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

struct code code_of_room(const char *letters)
{
    struct code code = {0};
    snprintf(code.room.letters, sizeof code.room.letters, "%s", letters);
    memcpy(code.secret.bytes, code.room.letters, PACKET_ROOM_LETTERS);
    return code;
}

bool code_is_letters(const struct code *code)
{
    return code->room.letters[0] != '\0';
}

static uint16_t checksum(const uint8_t *bytes, size_t size)
{
    const uint32_t hash = hash_bytes(HASH_START, bytes, size);
    return (uint16_t)(hash ^ hash >> 16);
}

static void code_fields(struct wire *wire, struct code *code)
{
    struct address_list *addresses = &code->addresses;
    wire_require(wire, wire_u8(wire, FORMAT) == FORMAT);
    wire_bytes(wire, code->secret.bytes, sizeof code->secret.bytes);
    addresses->count = wire_up_to(wire, (unsigned)addresses->count, ADDRESS_LIST_MAX);
    for (size_t i = 0; i < addresses->count; i++) {
        packet_code_address(wire, &addresses->of[i]);
    }
    packet_code_text(wire, code->relay, sizeof code->relay);
    if (code->relay[0] != '\0') {
        code->room.id = wire_u64(wire, code->room.id);
    }
}

/* Appends the long code, with or without a dash after each group. */
static void write_digits(const struct code *code, bool dashes, struct code_text *text)
{
    struct code copy = *code;
    uint8_t bytes[MAX_BYTES + 1] = {0};
    struct wire wire = wire_write(bytes, MAX_BYTES);
    code_fields(&wire, &copy);
    wire_u16(&wire, checksum(bytes, wire.used));

    char *out = text->text + strlen(text->text);
    for (size_t bit = 0; bit < wire.used * CHAR_BIT; bit += DIGIT_BITS) {
        if (dashes && bit > 0 && bit / DIGIT_BITS % GROUP == 0) {
            *out++ = '-';
        }
        const unsigned pair = bytes[bit / CHAR_BIT] | (unsigned)bytes[bit / CHAR_BIT + 1]
                                                          << CHAR_BIT;
        *out++ = digits[pair >> bit % CHAR_BIT & DIGIT_MASK];
    }
    *out = '\0';
}

struct code_text code_format(const struct code *code)
{
    struct code_text result = {""};
    if (code_is_letters(code)) {
        memcpy(result.text, code->room.letters, sizeof code->room.letters);
    } else {
        write_digits(code, true, &result);
    }
    return result;
}

struct code_text code_link(const struct code *code)
{
    struct code_text result;
    snprintf(result.text, sizeof result.text, "%s" CODE_LINK_MARK,
             code->page[0] != '\0' ? code->page : PROGRAM_PAGE);
    write_digits(code, false, &result);
    return result;
}

bool code_is_link(const char *text)
{
    return strstr(text, CODE_LINK_MARK) != NULL || ascii_has_prefix_fold(text, &CODE_LINK_MARK[1]);
}

bool code_is_page(const char *text, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        if (text[i] <= ' ' || text[i] > '~' || strchr("\"#<>\\^`{|}", text[i]) != NULL) {
            return false;
        }
    }
    return size < PACKET_URL_SIZE &&
           (ascii_has_prefix_fold(text, "http://") || ascii_has_prefix_fold(text, "https://"));
}

/* The capital or the digit, or 0 for anything else. */
static char plain(char letter)
{
    if (letter >= 'a' && letter <= 'z') {
        return (char)(letter - 'a' + 'A');
    }
    return (char)((letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9') ? letter
                                                                                       : 0);
}

/* Leaves only capitals and digits, and returns how many. For a long code, letters that look like 0
 * and 1 become those. */
static size_t strip(const char *text, bool long_code, char bare[CODE_MOST_PASTED + 1])
{
    size_t length = 0;
    for (; *text != '\0'; text++) {
        bare[length] = plain(*text);
        if (long_code && bare[length] != '\0' && strchr("OIL", bare[length]) != NULL) {
            bare[length] = bare[length] == 'O' ? '0' : '1';
        }
        length += bare[length] != '\0';
    }
    bare[length] = '\0';
    return length;
}

/* As far as they are digits. Returns how many whole bytes that makes. */
static size_t read_digits(const char *bare, uint8_t bytes[MAX_BYTES + 1])
{
    memset(bytes, 0, MAX_BYTES + 1);
    size_t count = 0;
    for (; count < MAX_DIGITS && bare[count] != '\0' && strchr(digits, bare[count]) != NULL;
         count++) {
        const size_t bit = count * DIGIT_BITS;
        const unsigned pair = (unsigned)(strchr(digits, bare[count]) - digits) << bit % CHAR_BIT;
        bytes[bit / CHAR_BIT] |= (uint8_t)pair;
        bytes[bit / CHAR_BIT + 1] |= (uint8_t)(pair >> CHAR_BIT);
    }
    return count * DIGIT_BITS / CHAR_BIT;
}

/* A code says where it ends, so anything may follow. Writing it again is what checks it. */
static bool read_long_code(const char *bare, struct code *code)
{
    uint8_t bytes[MAX_BYTES + 1];
    struct wire wire = wire_read(bytes, read_digits(bare, bytes));
    struct code_text again = {""};
    *code = (struct code){0};
    code_fields(&wire, code);
    if (wire.failed) {
        return false;
    }
    write_digits(code, false, &again);
    return strncmp(bare, again.text, strlen(again.text)) == 0;
}

static bool find_long_code(const char *text, struct code *code)
{
    char bare[CODE_MOST_PASTED + 1];
    strip(text, true, bare);
    for (const char *at = bare; (at = strchr(at, digits[FORMAT])) != NULL; at++) {
        if (read_long_code(at, code)) {
            return true;
        }
    }
    return false;
}

/* The nearest address before the mark. */
static void find_page(const char *text, struct code *code)
{
    const char *mark = strstr(text, CODE_LINK_MARK);
    for (size_t size = 1; mark != NULL && size <= (size_t)(mark - text); size++) {
        if (code_is_page(mark - size, size)) {
            memcpy(code->page, mark - size, size);
            return;
        }
    }
}

/* Every format begins with its number and ends with the same check. Returns that number, or 0. */
static int format_of(const char *text)
{
    char bare[CODE_MOST_PASTED + 1];
    uint8_t bytes[MAX_BYTES + 1];
    strip(text, true, bare);
    const size_t size = read_digits(bare, bytes);
    if (size <= sizeof(uint16_t)) {
        return 0;
    }
    struct wire wire = wire_read(bytes + size - sizeof(uint16_t), sizeof(uint16_t));
    return wire_get_u16(&wire) == checksum(bytes, size - sizeof(uint16_t)) ? bytes[0] : 0;
}

static size_t word_length(const char *text)
{
    size_t length = 0;
    while (plain(text[length]) != '\0') {
        length++;
    }
    return length;
}

/* Among other words, the only one that a relay could have made. */
static bool find_letters(const char *text, struct code *code)
{
    int found = 0;
    for (size_t length = 0; *text != '\0'; text += length > 0 ? length : 1) {
        char word[PACKET_ROOM_LETTERS + 1] = "";
        length = word_length(text);
        for (size_t i = 0; length == PACKET_ROOM_LETTERS && i < length; i++) {
            word[i] = plain(text[i]);
        }
        if (strspn(word, ROOM_ALPHABET) == PACKET_ROOM_LETTERS) {
            *code = code_of_room(word);
            found++;
        }
    }
    return found == 1;
}

static size_t count_numerals(const char *text)
{
    size_t count = 0;
    for (; *text != '\0'; text++) {
        count += *text >= '0' && *text <= '9';
    }
    return count;
}

bool code_parse(const char *text, struct code *code, struct error *error)
{
    if (strlen(text) > CODE_MOST_PASTED) {
        return ERROR_FAIL(error, "that is too much text: paste only the link");
    }
    if (find_long_code(text, code)) {
        find_page(text, code);
        return code->relay[0] != '\0' || address_list_scope(&code->addresses) != ADDRESS_UNUSABLE ||
               ERROR_FAIL(error, "the code holds no address that can be joined");
    }
    const char *value = strrchr(text, '=') != NULL ? strrchr(text, '=') + 1 : text;
    const int format = format_of(value);
    if (format != 0 && format < FORMAT) {
        return ERROR_FAIL(error, "the code is from an older Ringside: the host needs to update");
    }
    if (format > FORMAT) {
        return ERROR_FAIL(error, "the code is from a newer Ringside: update this one");
    }
    char bare[CODE_MOST_PASTED + 1];
    const size_t length = strip(value, false, bare);
    const size_t numerals = count_numerals(bare);
    /* A group of a long code may look like a room's letters, and must not be taken for them. */
    const bool begins_long = value[0] == digits[FORMAT] && word_length(value) >= GROUP;
    if (code_is_link(text) || (begins_long && length > GROUP) || numerals >= MANY_NUMERALS) {
        return ERROR_FAIL(error, "the invitation is cut short or mistyped: copy all of it again");
    }
    if (length == PACKET_ROOM_LETTERS && numerals == 0) {
        *code = code_of_room(bare);
        return true;
    }
    return find_letters(text, code) ||
           ERROR_FAIL(error, "a room's code has six letters, and a link is much longer");
}
