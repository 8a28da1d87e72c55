#include "support/simulated.h"

#include "core/base/memory.h"
#include "core/base/rng.h"
#include "core/os/clock.h"

#include <assert.h>
#include <stdlib.h>

enum { FIRST_FREE_PORT = 50000, REORDER_MS = 34, MAX_WAITING = 1024, MICROSECOND = 1000 };

struct flight {
    struct flight *next;
    int64_t arrival;
    struct address from;
    struct datagram datagram;
};

struct port {
    struct endpoint endpoint;
    struct port *next;
    struct address address;
    bool shared;
    struct flight *flights; /* Earliest first. */
    size_t flight_count;
};

struct machine {
    struct network network;
    struct machine *next;
    struct simulated_link *link;
    struct address address;
    struct address_list decoys;
    struct address diversion;
    int drift_percent;
};

struct simulated_link {
    struct simulated_conditions conditions;
    struct rng rng;
    int64_t now;
    struct machine *machines;
    uint8_t machine_count;
    struct port *ports;
    uint16_t next_port;
};

static struct simulated_link *link_of(const struct endpoint *endpoint)
{
    return ((struct machine *)endpoint->network)->link;
}

static int64_t now(const struct network *network)
{
    const struct machine *machine = (const struct machine *)network;
    return machine->link->now + machine->link->now / 100 * machine->drift_percent;
}

struct address simulated_address(const struct network *network)
{
    return ((const struct machine *)network)->address;
}

static struct address_list own_addresses(const struct network *network)
{
    const struct machine *machine = (const struct machine *)network;
    struct address_list list = machine->decoys;
    address_list_add(&list, &machine->address);
    return list;
}

static bool resolve(const char *name, struct address_list *addresses, struct error *error)
{
    (void)addresses;
    return ERROR_FAIL(error, "no address was found for the name '%s'", name);
}

static struct endpoint *open_port(struct network *network, const struct address *address,
                                  bool shared, struct error *error)
{
    struct machine *machine = (struct machine *)network;
    struct simulated_link *link = machine->link;
    struct address full = machine->address;
    full.port = address->port != 0 ? address->port : link->next_port++;
    bool available = address_is_any(address) || address_same_host(address, &full);
    for (const struct port *port = link->ports; port != NULL; port = port->next) {
        available =
            available && (!address_equal(&port->address, &full) || (shared && port->shared));
    }
    if (!available) {
        error_format(error, "cannot listen on %s", address_format(address).text);
        return NULL;
    }
    struct port *port = memory_new(1, sizeof *port);
    *port = (struct port){
        .endpoint = {network, *address}, .next = link->ports, .address = full, .shared = shared};
    port->endpoint.address.port = full.port;
    link->ports = port;
    return &port->endpoint;
}

static void drop_first_flight(struct port *port)
{
    struct flight *flight = port->flights;
    port->flights = flight->next;
    port->flight_count--;
    free(flight);
}

static void close_port(struct endpoint *endpoint)
{
    struct port *port = (struct port *)endpoint;
    struct port **place = &link_of(endpoint)->ports;
    while (*place != port) {
        place = &(*place)->next;
    }
    *place = port->next;
    while (port->flights != NULL) {
        drop_first_flight(port);
    }
    free(port);
}

static int64_t travel_time(struct simulated_link *link)
{
    const struct simulated_conditions *conditions = &link->conditions;
    const int32_t jitter = conditions->jitter_ms * (int32_t)(CLOCK_MILLISECOND / MICROSECOND);
    const int held = rng_chance(&link->rng, conditions->reorder_percent) ? REORDER_MS : 0;
    return (conditions->delay_ms + held) * CLOCK_MILLISECOND +
           (int64_t)rng_range(&link->rng, -jitter, jitter) * MICROSECOND;
}

static void launch(struct simulated_link *link, const struct address *from, struct port *to,
                   const struct datagram *datagram)
{
    int copies = rng_chance(&link->rng, link->conditions.repeat_percent) ? 2 : 1;
    if (rng_chance(&link->rng, link->conditions.loss_percent)) {
        return;
    }
    for (; copies > 0 && to->flight_count < MAX_WAITING; copies--) {
        const int64_t arrival = link->now + travel_time(link);
        struct flight **place = &to->flights;
        while (*place != NULL && (*place)->arrival <= arrival) {
            place = &(*place)->next;
        }
        struct flight *flight = memory_new(1, sizeof *flight);
        *flight = (struct flight){*place, arrival, *from, *datagram};
        *place = flight;
        to->flight_count++;
    }
}

static bool send_to(struct endpoint *endpoint, const struct address *to,
                    const struct datagram *datagram)
{
    struct simulated_link *link = link_of(endpoint);
    const struct simulated_conditions *conditions = &link->conditions;
    const struct address *from = &((struct port *)endpoint)->address;
    struct datagram sent = *datagram;
    if (!address_is_any(&sent.local) && !address_same_host(&sent.local, from)) {
        return false;
    }
    const struct address *diversion = &((struct machine *)endpoint->network)->diversion;
    to = diversion->family != ADDRESS_NONE ? diversion : to;
    if (conditions->filter == NULL || conditions->filter(conditions->context, from, to, &sent)) {
        for (struct port *port = link->ports; port != NULL; port = port->next) {
            if (address_equal(&port->address, to)) {
                launch(link, from, port, &sent);
            }
        }
    }
    return to->family == ADDRESS_IPV4;
}

static void broadcast(struct endpoint *endpoint, uint16_t port, const struct datagram *datagram)
{
    for (const struct machine *machine = link_of(endpoint)->machines; machine != NULL;
         machine = machine->next) {
        struct address to = machine->address;
        to.port = port;
        send_to(endpoint, &to, datagram);
    }
}

static bool receive(struct endpoint *endpoint, struct address *from, struct datagram *datagram)
{
    struct port *port = (struct port *)endpoint;
    if (port->flights == NULL || port->flights->arrival > link_of(endpoint)->now) {
        return false;
    }
    *from = port->flights->from;
    *datagram = port->flights->datagram;
    datagram->local = port->address;
    drop_first_flight(port);
    return true;
}

static const struct network_type simulated_type = {
    .now = now,
    .own_addresses = own_addresses,
    .resolve = resolve,
    .open = open_port,
    .close = close_port,
    .send = send_to,
    .broadcast = broadcast,
    .receive = receive,
};

struct simulated_link *simulated_link_new(uint64_t seed)
{
    struct simulated_link *link = memory_new(1, sizeof *link);
    link->rng = rng_make(seed, 0);
    link->next_port = FIRST_FREE_PORT;
    return link;
}

void simulated_link_free(struct simulated_link *link)
{
    assert(link->ports == NULL);
    while (link->machines != NULL) {
        struct machine *machine = link->machines;
        link->machines = machine->next;
        free(machine);
    }
    free(link);
}

struct simulated_conditions *simulated_link_conditions(struct simulated_link *link)
{
    return &link->conditions;
}

struct network *simulated_link_add_machine(struct simulated_link *link, int drift_percent)
{
    assert(link->machine_count < UINT8_MAX);
    struct machine *machine = memory_new(1, sizeof *machine);
    *machine = (struct machine){
        .network = {.type = &simulated_type},
        .next = link->machines,
        .link = link,
        .address = {ADDRESS_IPV4, .bytes = {192, 0, 2, ++link->machine_count}},
        .drift_percent = drift_percent,
    };
    link->machines = machine;
    return &machine->network;
}

void simulated_add_decoy(struct network *network, const struct address *address)
{
    address_list_add(&((struct machine *)network)->decoys, address);
}

void simulated_renumber(struct network *network)
{
    struct machine *machine = (struct machine *)network;
    machine->address.bytes[3] = ++machine->link->machine_count;
    for (struct port *port = machine->link->ports; port != NULL; port = port->next) {
        if (port->endpoint.network == network) {
            port->address.bytes[3] = machine->address.bytes[3];
        }
    }
}

void simulated_divert(struct network *network, const struct address *to)
{
    ((struct machine *)network)->diversion = *to;
}

void simulated_link_advance(struct simulated_link *link, int64_t nanoseconds)
{
    link->now += nanoseconds;
}

size_t simulated_link_endpoints(const struct simulated_link *link)
{
    size_t count = 0;
    for (const struct port *port = link->ports; port != NULL; port = port->next) {
        count++;
    }
    return count;
}
