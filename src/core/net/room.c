#include "core/net/room.h"

#include "core/net/cipher.h"

enum { ALPHABET_SIZE = sizeof ROOM_ALPHABET - 1 };

struct room_name room_name_of(uint64_t host_token)
{
    uint8_t bytes[sizeof host_token];
    struct wire wire = wire_write(bytes, sizeof bytes);
    wire_u64(&wire, host_token);
    uint8_t tag[PACKET_TAG_SIZE];
    cipher_tag(&(struct cipher_secret){0}, bytes, sizeof bytes, tag);
    wire = wire_read(tag, sizeof tag);
    struct room_name name = {.id = wire_get_u64(&wire) | 1};
    uint64_t rest = wire_get_u64(&wire);
    for (size_t i = 0; i < PACKET_ROOM_LETTERS; i++, rest /= ALPHABET_SIZE) {
        name.letters[i] = ROOM_ALPHABET[rest % ALPHABET_SIZE];
    }
    return name;
}
