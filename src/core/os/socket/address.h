/* An IPv4 or IPv6 address, with a port. */
#ifndef CORE_OS_SOCKET_ADDRESS_H
#define CORE_OS_SOCKET_ADDRESS_H

#include "core/base/error.h"

/* Packets and codes store the values. */
enum address_family { ADDRESS_NONE = 0, ADDRESS_IPV4 = 4, ADDRESS_IPV6 = 6 };

enum { ADDRESS_IPV4_SIZE = 4, ADDRESS_IPV6_SIZE = 16, ADDRESS_TEXT_SIZE = 56 };
enum { ADDRESS_LIST_MAX = 8, ADDRESS_HOST_SIZE = 128 };

/* A zeroed one is no address. */
struct address {
    enum address_family family;
    uint8_t bytes[ADDRESS_IPV6_SIZE]; /* Those that the family does not use are zero. */
    uint16_t port;
    /* The interface, for an IPv6 address that means something only on its own link. Otherwise 0.
     * It is this machine's number, and is never sent. */
    uint32_t zone;
};

struct address_list {
    struct address of[ADDRESS_LIST_MAX];
    size_t count;
};

/* From where an address can be reached, narrowest first. */
enum address_scope {
    ADDRESS_UNUSABLE, /* No one machine's: none, "any", multicast, broadcast, a zone lacking. */
    ADDRESS_LOOPBACK,
    ADDRESS_PRIVATE,
    ADDRESS_PUBLIC,
};

struct address_text {
    char text[ADDRESS_TEXT_SIZE];
};

/* "192.0.2.1", "2001:db8::1", "[2001:db8::1]" or "localhost". It looks nothing up. */
bool address_parse(const char *text, struct address *address);

/* Splits "HOST:PORT" or "[HOST]:PORT", which must be shorter than ADDRESS_HOST_SIZE in all. The
 * host keeps its brackets. */
bool address_split(const char *text, char host[ADDRESS_HOST_SIZE], uint16_t *port,
                   struct error *error);

/* As address_split reads it, or with no port if that is 0. */
struct address_text address_format(const struct address *address);

size_t address_size(enum address_family family);
enum address_scope address_scope(const struct address *address);

/* Whether it stands for every address of its machine, as 0.0.0.0 does. So does no address. */
bool address_is_any(const struct address *address);

bool address_same_host(const struct address *a, const struct address *b);
bool address_equal(const struct address *a, const struct address *b);

/* What stands for one home: an IPv4 address, or the IPv6 network that an address is in. */
struct address address_home(const struct address *address);
bool address_same_home(const struct address *a, const struct address *b);

/* Does nothing if the list has it already, or is full. */
void address_list_add(struct address_list *list, const struct address *address);

bool address_list_has(const struct address_list *list, const struct address *address);

/* The widest scope among them. */
enum address_scope address_list_scope(const struct address_list *list);

#endif
