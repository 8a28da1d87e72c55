#include "core/online/reach.h"

#include "core/base/translate.h"
#include "core/base/utf8.h"
#include "core/os/clock.h"

#include <stdio.h>
#include <string.h>

#define SURVEY_INTERVAL (5 * CLOCK_SECOND)
/* After this the link is given out without the relay's page, so that friends at home can come. */
#define LOOKUP_PATIENCE (3 * CLOCK_SECOND)

/* The scope of those that are of that family. */
static enum address_scope scope_in(const struct address_list *list, enum address_family family)
{
    struct address_list alike = {0};
    for (size_t i = 0; i < list->count; i++) {
        if (list->of[i].family == family) {
            address_list_add(&alike, &list->of[i]);
        }
    }
    return address_list_scope(&alike);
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
               scope_in(&reach->own, ADDRESS_IPV4) >= ADDRESS_PRIVATE) {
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

static enum address_scope scope_of_host(const char *host)
{
    struct address address;
    if (address_parse(host, &address)) {
        return address_scope(&address);
    }
    const char *domain = strrchr(host, '.');
    return domain == NULL || strcmp(domain, ".local") == 0 ? ADDRESS_PRIVATE : ADDRESS_PUBLIC;
}

/* Gives the code its relay and its page, and returns from where they can be reached. A host beside
 * its relay may know it by an address that is of no use to others, and the page's is then better.
 */
static enum address_scope name_relay(struct code *code, const struct transport *transport)
{
    const struct membership *membership = &transport->membership;
    const struct relay_front *front = &membership->front;
    const char *page = code_is_page(front->url, strlen(front->url))
                           ? front->url
                           : transport->endpoint->network->page;
    enum address_scope scope = address_scope(&membership->address);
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
        if (scope != ADDRESS_PUBLIC) {
            snprintf(code->relay, sizeof code->relay, "%.*s:%u",
                     (int)(sizeof code->relay - sizeof ":65535"), host, front->udp_port);
            scope = scope_of_host(host);
        }
    } else if (front->http_port != 0 && is_named) {
        snprintf(code->page, sizeof code->page, "http://%s:%u/", host, front->http_port);
    }
    return membership->state == MEMBERSHIP_PLACED ? scope : ADDRESS_UNUSABLE;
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

static enum reach_extent extent_of(const struct reach *reach, enum address_scope relay)
{
    const struct address_list *addresses = &reach->code.addresses;
    const enum address_scope direct = address_list_scope(addresses);
    if (relay == ADDRESS_PUBLIC || reach->router == PORT_MAP_OPEN) {
        return REACH_ANYWHERE;
    }
    if (direct == ADDRESS_PUBLIC) {
        return scope_in(addresses, ADDRESS_IPV4) == ADDRESS_PUBLIC ? REACH_UNCHECKED : REACH_IPV6;
    }
    if (direct == ADDRESS_PRIVATE || relay == ADDRESS_PRIVATE) {
        return REACH_THIS_HOME;
    }
    return direct == ADDRESS_LOOPBACK || relay == ADDRESS_LOOPBACK ? REACH_THIS_MACHINE
                                                                   : REACH_NOBODY;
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
    reach->extent =
        extent_of(reach, reach->has_relay ? name_relay(&reach->code, transport) : ADDRESS_UNUSABLE);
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
