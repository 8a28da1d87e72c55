/* An IPv4 or IPv6 address, with a port. */
#ifndef CORE_OS_SOCKET_ADDRESS_H
#define CORE_OS_SOCKET_ADDRESS_H

#include "core/base/error.h"

/* Packets and codes store the values. */
enum address_family { ADDRESS_NONE = 0, ADDRESS_IPV4 = 4, ADDRESS_IPV6 = 6 };

enum { ADDRESS_IPV4_SIZE = 4, ADDRESS_IPV6_SIZE = 16, ADDRESS_TEXT_SIZE = 56 };

/* A zeroed one is no address. */
struct address {
    enum address_family family;
    uint8_t bytes[ADDRESS_IPV6_SIZE]; /* Those that the family does not use are zero. */
    uint16_t port;
};

/* From where an address can be reached, narrowest first. */
enum address_scope {
    ADDRESS_UNUSABLE, /* No one machine's: none, "any", multicast, broadcast, IPv6 link-local. */
    ADDRESS_LOOPBACK,
    ADDRESS_PRIVATE,
    ADDRESS_PUBLIC,
};

struct address_text {
    char text[ADDRESS_TEXT_SIZE];
};

/* "192.0.2.1", "2001:db8::1", "[2001:db8::1]" or "localhost". It looks nothing up. */
bool address_parse(const char *text, struct address *address);

/* Splits "HOST:PORT" or "[HOST]:PORT". */
bool address_split(const char *text, char *host, size_t capacity, uint16_t *port,
                   struct error *error);

/* As address_split reads it, or with no port if that is 0. */
struct address_text address_format(const struct address *address);

size_t address_size(enum address_family family);
enum address_scope address_scope(const struct address *address);

/* Whether it stands for every address of its machine, as 0.0.0.0 does. So does no address. */
bool address_is_any(const struct address *address);

bool address_same_host(const struct address *a, const struct address *b);
bool address_equal(const struct address *a, const struct address *b);

#endif
