#include "core/online/reach.h"

#include "core/base/ascii.h"
#include "core/base/translate.h"
#include "core/base/utf8.h"
#include "core/os/clock.h"

#include <stdio.h>
#include <string.h>

#define SURVEY_INTERVAL (5 * CLOCK_SECOND)
/* After this the link is given out without the relay's page, so that friends at home can come. */
#define LOOKUP_PATIENCE (3 * CLOCK_SECOND)

static enum address_scope scope_of_ipv4(const struct address_list *list)
{
    struct address_list ipv4 = {0};
    for (size_t i = 0; i < list->count; i++) {
        if (list->of[i].family == ADDRESS_IPV4) {
            address_list_add(&ipv4, &list->of[i]);
        }
    }
    return address_list_scope(&ipv4);
}

/* For a machine that is known to let packets in. */
static enum reach_extent extent_of(const struct address_list *list)
{
    switch (address_list_scope(list)) {
    case ADDRESS_PUBLIC:
        return scope_of_ipv4(list) == ADDRESS_PUBLIC ? REACH_ANYWHERE : REACH_IPV6;
    case ADDRESS_PRIVATE:
        return REACH_THIS_HOME;
    case ADDRESS_LOOPBACK:
        return REACH_THIS_MACHINE;
    default:
        return REACH_NOBODY;
    }
}

void reach_start(struct reach *reach, struct transport *transport,
                 const struct reach_options *options)
{
    const struct endpoint *endpoint = transport->endpoint;
    const bool in_browser = transport_is_in_browser(transport);
    *reach = (struct reach){.has_relay = in_browser || options->relay[0] != '\0',
                            .started = transport_now(transport),
                            .own = endpoint_addresses(endpoint),
                            .next_survey = transport_now(transport) + SURVEY_INTERVAL,
                            .mapper = endpoint->network->mapper};
    cipher_random(&reach->code.secret, sizeof reach->code.secret);
    if (reach->has_relay) {
        membership_start(&transport->membership, transport->endpoint, options->relay, NULL);
    }
    if (options->advertise[0] != '\0' && !in_browser) {
        reach->lookup = lookup_start(endpoint, options->advertise);
    } else if (options->asks_router && reach->mapper != NULL &&
               scope_of_ipv4(&reach->own) >= ADDRESS_PRIVATE) {
        reach->map = reach->mapper->open(&endpoint->address);
    }
}

void reach_end(struct reach *reach)
{
    lookup_free(reach->lookup);
    reach->lookup = NULL;
    if (reach->map != NULL) {
        reach->mapper->close(reach->map);
        reach->map = NULL;
    }
    reach->relay_problem = NULL;
}

/* The host of a page's address, with its brackets if it has them. */
static void copy_host(char host[ADDRESS_HOST_SIZE], const char *url)
{
    const char *start = strstr(url, "://") + strlen("://");
    const size_t size = *start == '[' ? strcspn(start, "]") + 1 : strcspn(start, ":/?");
    snprintf(host, ADDRESS_HOST_SIZE, "%.*s", (int)size, start);
}

static enum reach_extent extent_of_host(const char *host)
{
    static const char *const home_domains[] = {".local", ".lan", ".home", ".arpa", ".internal"};
    struct address_list addresses = {.count = 1};
    if (address_parse(host, &addresses.of[0])) {
        return extent_of(&addresses);
    }
    const char *domain = strrchr(host, '.');
    for (size_t i = 0; i < COUNT_OF(home_domains) && domain != NULL; i++) {
        if (ascii_equal_fold(domain, home_domains[i])) {
            return REACH_THIS_HOME;
        }
    }
    return domain == NULL ? REACH_THIS_HOME : REACH_ANYWHERE;
}

/* Gives the code its relay and its page, and says who can reach them. A host beside its relay may
 * know it by an address that is of no use to others, and the page's is then better. */
static void name_relay(struct reach *reach, const struct transport *transport)
{
    struct code *code = &reach->code;
    const struct membership *membership = &transport->membership;
    const struct relay_front *front = &membership->front;
    const char *page = code_is_page(front->url, strlen(front->url))
                           ? front->url
                           : transport->endpoint->network->page;
    enum reach_extent relay = extent_of(&membership->addresses);
    enum reach_extent browsers = REACH_NOBODY;
    char host[ADDRESS_HOST_SIZE];
    uint16_t port = 0;
    struct error error;
    code->room.id = membership->room.id;
    const bool is_named = address_split(membership->relay, host, &port, &error);
    utf8_copy(code->relay, sizeof code->relay, is_named ? membership->relay : "");
    code->page[0] = '\0';
    if (page != NULL && code_is_page(page, strlen(page))) {
        utf8_copy(code->page, sizeof code->page, page);
        copy_host(host, page);
        browsers = extent_of_host(host);
    } else if (front->http_port != 0 && is_named) {
        snprintf(code->page, sizeof code->page, "http://%s:%u/", host, front->http_port);
        browsers = relay;
    }
    if (browsers > relay) {
        snprintf(code->relay, sizeof code->relay, "%.*s:%u",
                 (int)(sizeof code->relay - sizeof ":65535"), host, front->udp_port);
        relay = browsers;
    }
    const bool is_placed = membership->state == MEMBERSHIP_PLACED;
    reach->browsers = is_placed ? browsers : REACH_NOBODY;
    if (is_placed && relay > reach->extent) {
        reach->extent = relay;
    }
}

static void follow_lookup(struct reach *reach)
{
    const enum lookup_state state =
        lookup_poll(reach->lookup, &reach->advertised, &reach->lookup_error);
    if (state != LOOKUP_WAITING) {
        reach->advertise_problem = state == LOOKUP_FAILED ? reach->lookup_error.message : NULL;
        lookup_free(reach->lookup);
        reach->lookup = NULL;
    }
}

static void gather_addresses(struct reach *reach)
{
    struct address_list *addresses = &reach->code.addresses;
    *addresses = reach->advertised;
    if (reach->map != NULL) {
        const struct port_map_status status = reach->mapper->update(reach->map);
        reach->router = status.state;
        if (status.state == PORT_MAP_OPEN) {
            address_list_add(addresses, &status.outside);
        }
    }
    for (size_t i = 0; i < reach->own.count; i++) {
        address_list_add(addresses, &reach->own.of[i]);
    }
    reach->extent = extent_of(addresses);
    if (reach->extent == REACH_ANYWHERE && reach->router != PORT_MAP_OPEN) {
        reach->extent = REACH_UNCHECKED;
    }
}

void reach_update(struct reach *reach, const struct transport *transport, bool at_leisure)
{
    const struct membership *membership = &transport->membership;
    if (at_leisure && transport_now(transport) >= reach->next_survey) {
        reach->own = endpoint_addresses(transport->endpoint);
        reach->next_survey = transport_now(transport) + SURVEY_INTERVAL;
    }
    if (reach->lookup != NULL) {
        follow_lookup(reach);
    }
    gather_addresses(reach);
    if (reach->has_relay) {
        name_relay(reach, transport);
    }
    utf8_copy(reach->letters, sizeof reach->letters,
              membership->state == MEMBERSHIP_PLACED ? membership->room.letters : "");
    const bool is_slow = membership->addresses.count == 0 &&
                         transport_now(transport) - reach->started > LOOKUP_PATIENCE;
    reach->awaits_relay = membership->state == MEMBERSHIP_ASKING && !is_slow;
    reach->relay_problem = NULL;
    if (membership->state > MEMBERSHIP_PLACED) {
        reach->relay_problem = membership->problem.message;
    } else if (membership->state == MEMBERSHIP_ASKING && is_slow) {
        reach->relay_problem = _("the relay's name is still being looked up");
    }
    reach->is_complete =
        !reach->awaits_relay && reach->lookup == NULL && reach->router != PORT_MAP_ASKING;
}
