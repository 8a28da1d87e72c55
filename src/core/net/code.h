/* What a host gives a friend: a long code, which holds an address and a secret, or the six letters
 * of a room at a relay. */
#ifndef CORE_NET_CODE_H
#define CORE_NET_CODE_H

#include "core/net/cipher.h"

enum { CODE_TEXT_SIZE = 80 };

/* Those that a relay makes room codes of. With no vowels, they spell no word. */
#define CODE_ROOM_ALPHABET "BCDFGHJKLMNPQRSTVWXZ"

/* A room has no address. A game that was found on a list has the secret of all zeros. */
struct code {
    struct address address;
    struct cipher_secret secret;
    char room[PACKET_ROOM_LETTERS + 1];
};

struct code_text {
    char text[CODE_TEXT_SIZE];
};

/* Its letters are its secret. */
struct code code_of_room(const char *room);

struct code_text code_format(const struct code *code);

/* Ignores case, spaces, dashes, and a leading "code=". */
bool code_parse(const char *text, struct code *code, struct error *error);

#endif
