#include "core/os/socket/address.h"

#include "core/base/ascii.h"
#include "core/base/number.h"
#include "core/base/translate.h"
#include "core/os/socket/system.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#define HEX_DIGITS "0123456789ABCDEFabcdef"
#define NAME_LETTERS HEX_DIGITS "GHIJKLMNOPQRSTUVWXYZghijklmnopqrstuvwxyz-_."

enum { IPV6_NETWORK_BYTES = 8 };

bool address_parse(const char *text, struct address *address)
{
    char bare[ADDRESS_TEXT_SIZE];
    const size_t length = strlen(text);
    if (length >= sizeof bare) {
        return false;
    }
    if (length > 2 && text[0] == '[' && text[length - 1] == ']') {
        snprintf(bare, sizeof bare, "%.*s", (int)length - 2, text + 1);
    } else {
        snprintf(bare, sizeof bare, "%s", ascii_equal_fold(text, "localhost") ? "127.0.0.1" : text);
    }
    const bool ipv6 = strchr(bare, ':') != NULL;
    *address = (struct address){.family = ipv6 ? ADDRESS_IPV6 : ADDRESS_IPV4};
    return inet_pton(ipv6 ? AF_INET6 : AF_INET, bare, address->bytes) == 1;
}

bool address_split(const char *text, char host[ADDRESS_HOST_SIZE], uint16_t *port,
                   struct error *error)
{
    const char *colon = strrchr(text, ':');
    const size_t length = colon != NULL ? (size_t)(colon - text) : 0;
    const bool bracketed = length > 2 && text[0] == '[' && text[length - 1] == ']';
    if (length == 0 || strlen(text) >= ADDRESS_HOST_SIZE ||
        strspn(text, bracketed ? "[]:." HEX_DIGITS : NAME_LETTERS) < length) {
        return ERROR_FAIL(error, "'%s' is not ADDRESS:PORT, or [ADDRESS]:PORT for IPv6", text);
    }
    uint64_t number = 0;
    if (!number_parse(colon + 1, 1, UINT16_MAX, &number, error)) {
        error_prefix(error, _("the port"));
        return false;
    }
    snprintf(host, ADDRESS_HOST_SIZE, "%.*s", (int)length, text);
    *port = (uint16_t)number;
    return true;
}

struct address_text address_format(const struct address *address)
{
    const bool ipv6 = address->family == ADDRESS_IPV6;
    char host[ADDRESS_TEXT_SIZE] = "";
    inet_ntop(ipv6 ? AF_INET6 : AF_INET, address->bytes, host, sizeof host);
    struct address_text result;
    if (address->port == 0) {
        snprintf(result.text, sizeof result.text, "%s", host);
    } else {
        snprintf(result.text, sizeof result.text, "%s%s%s:%u", ipv6 ? "[" : "", host,
                 ipv6 ? "]" : "", address->port);
    }
    return result;
}

size_t address_size(enum address_family family)
{
    return family == ADDRESS_IPV6 ? ADDRESS_IPV6_SIZE : ADDRESS_IPV4_SIZE;
}

/* The first that fits decides. */
static const struct range {
    enum address_family family;
    uint8_t prefix[ADDRESS_IPV6_SIZE];
    int bits;
    enum address_scope scope;
} ranges[] = {
    {ADDRESS_IPV4, {0}, 8, ADDRESS_UNUSABLE},
    {ADDRESS_IPV4, {224}, 3, ADDRESS_UNUSABLE},
    {ADDRESS_IPV4, {127}, 8, ADDRESS_LOOPBACK},
    {ADDRESS_IPV4, {10}, 8, ADDRESS_PRIVATE},
    {ADDRESS_IPV4, {100, 64}, 10, ADDRESS_PRIVATE},
    {ADDRESS_IPV4, {169, 254}, 16, ADDRESS_PRIVATE},
    {ADDRESS_IPV4, {172, 16}, 12, ADDRESS_PRIVATE},
    {ADDRESS_IPV4, {192, 168}, 16, ADDRESS_PRIVATE},
    {ADDRESS_IPV4, {0}, 0, ADDRESS_PUBLIC},
    {ADDRESS_IPV6, {[ADDRESS_IPV6_SIZE - 1] = 1}, 128, ADDRESS_LOOPBACK},
    {ADDRESS_IPV6, {0xFC}, 7, ADDRESS_PRIVATE},
    {ADDRESS_IPV6, {0x20}, 3, ADDRESS_PUBLIC},
};

static bool is_within(const struct address *address, const struct range *range)
{
    const size_t whole = (size_t)range->bits / CHAR_BIT;
    const int rest = range->bits % CHAR_BIT;
    return address->family == range->family && memcmp(address->bytes, range->prefix, whole) == 0 &&
           (rest == 0 || (address->bytes[whole] ^ range->prefix[whole]) >> (CHAR_BIT - rest) == 0);
}

enum address_scope address_scope(const struct address *address)
{
    static const struct range link_local = {ADDRESS_IPV6, {0xFE, 0x80}, 10, ADDRESS_PRIVATE};
    if (address->zone != 0 && is_within(address, &link_local)) {
        return link_local.scope;
    }
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        if (is_within(address, &ranges[i])) {
            return ranges[i].scope;
        }
    }
    return ADDRESS_UNUSABLE;
}

bool address_is_any(const struct address *address)
{
    return address_same_host(address, &(struct address){.family = address->family});
}

bool address_same_host(const struct address *a, const struct address *b)
{
    return a->family == b->family && a->zone == b->zone &&
           memcmp(a->bytes, b->bytes, sizeof a->bytes) == 0;
}

bool address_equal(const struct address *a, const struct address *b)
{
    return address_same_host(a, b) && a->port == b->port;
}

struct address address_home(const struct address *address)
{
    struct address home = {.family = address->family};
    memcpy(home.bytes, address->bytes, IPV6_NETWORK_BYTES);
    return home;
}

bool address_same_home(const struct address *a, const struct address *b)
{
    const struct address homes[] = {address_home(a), address_home(b)};
    return address_equal(&homes[0], &homes[1]);
}

void address_list_add(struct address_list *list, const struct address *address)
{
    if (list->count < ADDRESS_LIST_MAX && !address_list_has(list, address)) {
        list->of[list->count++] = *address;
    }
}

bool address_list_has(const struct address_list *list, const struct address *address)
{
    for (size_t i = 0; i < list->count; i++) {
        if (address_equal(&list->of[i], address)) {
            return true;
        }
    }
    return false;
}

enum address_scope address_list_scope(const struct address_list *list)
{
    enum address_scope widest = ADDRESS_UNUSABLE;
    for (size_t i = 0; i < list->count; i++) {
        const enum address_scope scope = address_scope(&list->of[i]);
        widest = scope > widest ? scope : widest;
    }
    return widest;
}
