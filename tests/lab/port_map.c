/* lab_port_map ADDRESS PORT [permanent]: holds a port of the router's until it gets a signal, and
 * prints each change of its state. Its clock runs fast, so that renewals come soon. */
#include "core/net/port_map.h"
#include "core/base/number.h"
#include "core/os/clock.h"
#include "core/os/signals.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CLOCK_SPEED = 30, ONLY_PERMANENT_LEASES = 725 };

/* The lab's router has no such setting, so its refusal is made here. */
static bool only_permanent;

typedef int add_mapping(const char *url, const char *service, const char *outside,
                        const char *inside, const char *client, const char *description,
                        const char *protocol, const char *remote, const char *lease);

add_mapping real_add __asm__("__real_UPNP_AddPortMapping");
add_mapping wrapped_add __asm__("__wrap_UPNP_AddPortMapping");
int64_t real_now(void) __asm__("__real_clock_now");
int64_t wrapped_now(void) __asm__("__wrap_clock_now");

int wrapped_add(const char *url, const char *service, const char *outside, const char *inside,
                const char *client, const char *description, const char *protocol,
                const char *remote, const char *lease)
{
    return only_permanent && strcmp(lease, "0") != 0
               ? ONLY_PERMANENT_LEASES
               : real_add(url, service, outside, inside, client, description, protocol, remote,
                          lease);
}

/* How many times faster; it is 1 again for closing, whose wait is a real one. */
static _Atomic int speed = CLOCK_SPEED;

int64_t wrapped_now(void)
{
    return real_now() * speed;
}

int main(int argc, char **argv)
{
    static const char *const names[] = {
        [PORT_MAP_UNASKED] = "unasked", [PORT_MAP_ASKING] = "asking",
        [PORT_MAP_OPEN] = "open",       [PORT_MAP_NO_ROUTER] = "no-router",
        [PORT_MAP_REFUSED] = "refused", [PORT_MAP_NESTED] = "nested"};
    struct address inside;
    uint64_t port = 0;
    struct error error;
    if (getenv("RINGSIDE_LAB") == NULL || argc < 3 || !address_parse(argv[1], &inside) ||
        !number_parse(argv[2], 1, UINT16_MAX, &port, &error)) {
        fputs("Usage, only within tests/lab/lab: lab_port_map ADDRESS PORT [permanent]\n", stderr);
        return EXIT_FAILURE;
    }
    inside.port = (uint16_t)port;
    only_permanent = argc > 3;
    signals_watch();
    struct port_map *map = port_map_upnp.open(&inside);
    for (struct port_map_status last = {.state = PORT_MAP_ASKING}; !signals_asked_to_stop();) {
        const struct port_map_status status = port_map_upnp.update(map);
        if (status.state != last.state || !address_equal(&status.outside, &last.outside)) {
            printf("%s %s\n", names[status.state], address_format(&status.outside).text);
            fflush(stdout);
        }
        last = status;
        clock_sleep(10 * CLOCK_MILLISECOND);
    }
    speed = 1;
    port_map_upnp.close(map);
    return EXIT_SUCCESS;
}
