/* What a host gives a friend: a long code, which holds a secret and every way to reach the host; a
 * link, which is that code after the address of a page; or the six letters of a room at a relay. */
#ifndef CORE_NET_CODE_H
#define CORE_NET_CODE_H

#include "core/net/cipher.h"

/* Between a link's page and its code. */
#define CODE_LINK_MARK "#join="

enum { CODE_TEXT_SIZE = 768, CODE_MOST_PASTED = 4096 };

/* A game that was found on a list has only addresses, and the secret of all zeros. */
struct code {
    struct cipher_secret secret;
    struct address_list addresses;
    char relay[ADDRESS_HOST_SIZE]; /* "HOST:PORT", or empty. */
    struct room_name room;         /* A long code has its id, and six letters only those. */
    char page[PACKET_URL_SIZE];    /* Where a browser can play, or empty. Only a link has it. */
};

struct code_text {
    char text[CODE_TEXT_SIZE];
};

/* Its letters are its secret. */
struct code code_of_room(const char *letters);

bool code_is_letters(const struct code *code);

struct code_text code_format(const struct code *code);

/* With no page, it is one that only the program opens. */
struct code_text code_link(const struct code *code);

/* Whether the text has a link in it, or the fragment of one, be it whole or not. */
bool code_is_link(const char *text);

/* Whether the first `size` bytes are an address that a link can begin with. */
bool code_is_page(const char *text, size_t size);

/* Finds the link, the code or the letters in whatever was pasted, up to CODE_MOST_PASTED bytes. */
bool code_parse(const char *text, struct code *code, struct error *error);

#endif
