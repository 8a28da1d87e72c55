/* The port mapper that speaks UPnP. Each talk with the router is an errand, which is a job. */
#include "core/net/port_map.h"

#include "core/base/memory.h"
#include "core/job/job.h"
#include "core/os/clock.h"

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

/* A program that is killed leaves its port open for at most the lease. */
#define LEASE_SECONDS "120"
#define PERMANENT_LEASE "0"
#define ERRAND_PERIOD (30 * CLOCK_SECOND)
#define PARTING_WAIT (500 * CLOCK_MILLISECOND)

/* A router may take a second to answer a search. */
enum { SEARCH_MILLISECONDS = 1000, SEARCH_HOPS = 2, PORTS_TRIED = 8 };

enum router_error {
    ROUTER_INVALID_ARGUMENTS = 402, /* How some say that they have only permanent leases. */
    ROUTER_PORT_TAKEN = 718,
    ROUTER_ONLY_PERMANENT = 725,
    ROUTER_PORT_OTHERWISE_USED = 729,
};

struct router {
    struct UPNPUrls urls; /* Zeroed until one is found. */
    struct IGDdatas description;
    struct address_text client; /* This machine, as the router knows it. */
};

struct port_map {
    struct job *errand; /* NULL between them. */
    int64_t next_errand;
    struct port_map_status status;

    /* The errand sets `involved` and then reads `closing`, and its owner does the reverse. So a
     * port is either never asked for, or its return is waited for. */
    atomic_bool involved;
    atomic_bool closing;

    /* The errand's own. */
    struct address inside;
    struct router router;
    uint16_t held; /* The outside port that the router has given, or 0. */
    struct port_map_status outcome;
};

struct port_text {
    char text[sizeof "65535"];
};

static struct port_text port_text(uint16_t port)
{
    struct port_text result;
    snprintf(result.text, sizeof result.text, "%u", port);
    return result;
}

static bool is_found(const struct router *router)
{
    return router->urls.controlURL != NULL && router->description.first.servicetype[0] != '\0';
}

/* If none answers, the one that is known stays so, since it may yet hold a port. */
static bool find_router(struct port_map *map)
{
    static const char *const kinds[] = {"urn:schemas-upnp-org:device:InternetGatewayDevice:1",
                                        "urn:schemas-upnp-org:service:WANIPConnection:1",
                                        "urn:schemas-upnp-org:service:WANPPPConnection:1", NULL};
    const bool bound = !address_is_any(&map->inside);
    struct address own = map->inside;
    own.port = 0;
    const struct address_text own_text = address_format(&own);
    struct UPNPDev *devices =
        upnpDiscoverDevices(kinds, SEARCH_MILLISECONDS, bound ? own_text.text : NULL, NULL,
                            UPNP_LOCAL_PORT_ANY, false, SEARCH_HOPS, NULL, true);
    struct router router = {0};
    char *client = router.client.text;
#if MINIUPNPC_API_VERSION >= 18
    UPNP_GetValidIGD(devices, &router.urls, &router.description, client, ADDRESS_TEXT_SIZE, NULL,
                     0);
#else
    UPNP_GetValidIGD(devices, &router.urls, &router.description, client, ADDRESS_TEXT_SIZE);
#endif
    freeUPNPDevlist(devices);
    if (!is_found(&router)) {
        FreeUPNPUrls(&router.urls);
        return false;
    }
    router.client = bound ? own_text : router.client;
    FreeUPNPUrls(&map->router.urls);
    map->router = router;
    return true;
}

/* False if the router does not answer. It gives no address if it has none to tell. */
static bool ask_outside_address(const struct router *router, struct address *outside)
{
    char text[ADDRESS_TEXT_SIZE] = "";
    if (!is_found(router) ||
        UPNP_GetExternalIPAddress(router->urls.controlURL, router->description.first.servicetype,
                                  text) == UPNPCOMMAND_HTTP_ERROR) {
        return false;
    }
    if (!address_parse(text, outside)) {
        *outside = (struct address){0};
    }
    return true;
}

static int ask_for_lease(const struct port_map *map, uint16_t port, const char *lease)
{
    const struct router *router = &map->router;
    return UPNP_AddPortMapping(router->urls.controlURL, router->description.first.servicetype,
                               port_text(port).text, port_text(map->inside.port).text,
                               router->client.text, "Ringside", "UDP", NULL, lease);
}

/* The port that it holds, or else its own number, or else one of the next few. */
static bool take_port(struct port_map *map)
{
    uint16_t port = map->held != 0 ? map->held : map->inside.port;
    atomic_store(&map->involved, true);
    for (int i = 0; i < PORTS_TRIED && port != 0 && !atomic_load(&map->closing); i++, port++) {
        int answer = ask_for_lease(map, port, LEASE_SECONDS);
        if (answer == ROUTER_ONLY_PERMANENT || answer == ROUTER_INVALID_ARGUMENTS) {
            answer = ask_for_lease(map, port, PERMANENT_LEASE);
        }
        if (answer == UPNPCOMMAND_SUCCESS) {
            map->held = port;
            return true;
        }
        if (answer != ROUTER_PORT_TAKEN && answer != ROUTER_PORT_OTHERWISE_USED) {
            break;
        }
        map->held = 0;
    }
    return false;
}

static struct port_map_status keep_port(struct port_map *map)
{
    struct address outside;
    if (!ask_outside_address(&map->router, &outside) &&
        !(find_router(map) && ask_outside_address(&map->router, &outside))) {
        return (struct port_map_status){.state = PORT_MAP_NO_ROUTER};
    }
    if (address_scope(&outside) != ADDRESS_PUBLIC) {
        /* Some keep a private address to themselves, though they say that they are connected. */
        const bool nested = address_scope(&outside) == ADDRESS_PRIVATE ||
                            UPNPIGD_IsConnected(&map->router.urls, &map->router.description);
        return (struct port_map_status){.state = nested ? PORT_MAP_NESTED : PORT_MAP_REFUSED};
    }
    if (!take_port(map)) {
        return (struct port_map_status){.state = PORT_MAP_REFUSED};
    }
    outside.port = map->held;
    return (struct port_map_status){PORT_MAP_OPEN, outside};
}

/* It is one slice, so that even an abandoned errand gives back what it has just been given. */
static bool run_errand(struct job *job, void *context)
{
    (void)job;
    struct port_map *map = context;
    if (!atomic_load(&map->closing)) {
        map->outcome = keep_port(map);
    }
    if (atomic_load(&map->closing) && map->held != 0) {
        UPNP_DeletePortMapping(map->router.urls.controlURL,
                               map->router.description.first.servicetype, port_text(map->held).text,
                               "UDP", NULL);
        map->held = 0;
    }
    return true;
}

static struct port_map_status update_map(struct port_map *map)
{
    if (map->errand != NULL && job_is_done(map->errand)) {
        job_free(map->errand);
        map->errand = NULL;
        map->status = map->outcome;
    }
    if (map->errand == NULL && map->status.state != PORT_MAP_UNASKED &&
        clock_now() >= map->next_errand) {
        map->next_errand = clock_now() + ERRAND_PERIOD;
        map->errand = job_spawn(run_errand, map, 1);
    }
    return map->status;
}

static struct port_map *open_map(const struct address *inside)
{
    struct port_map *map = memory_new(1, sizeof *map);
    map->inside = *inside;
    map->next_errand = clock_now();
    /* No router forwards to loopback or to IPv6, so for those nothing is sent. */
    if (inside->family != ADDRESS_IPV6 && address_scope(inside) != ADDRESS_LOOPBACK) {
        map->status.state = PORT_MAP_ASKING;
    }
    update_map(map);
    return map;
}

static void release(void *context)
{
    struct port_map *map = context;
    FreeUPNPUrls(&map->router.urls);
    free(map);
}

static void close_map(struct port_map *map)
{
    const int64_t deadline = clock_now() + PARTING_WAIT;
    atomic_store(&map->closing, true);
    if (atomic_load(&map->involved) &&
        (map->errand == NULL || job_join_within(map->errand, PARTING_WAIT))) {
        job_free(map->errand);
        map->errand = job_spawn(run_errand, map, 1);
        job_join_within(map->errand, deadline - clock_now());
    }
    if (map->errand != NULL) {
        job_abandon(map->errand, release);
    } else {
        release(map);
    }
}

const struct port_mapper port_map_upnp = {open_map, update_map, close_map};
