#include "relay/served.h"

#include "core/base/memory.h"
#include "core/net/udp.h"
#include "core/os/clock.h"
#include "relay/browser.h"
#include "support/testing.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define PATIENCE (60 * CLOCK_SECOND)

static const struct address loopback = {.family = ADDRESS_IPV4, .bytes = {127, 0, 0, 1}};

static uint16_t port_after(const char *text, const char *start)
{
    assert_contains(text, start);
    return (uint16_t)strtoul(strstr(text, start) + strlen(start), NULL, 10);
}

struct served *served_start(const char *flags, int descriptors)
{
    struct served *served = memory_new(1, sizeof *served);
    served->scratch = scratch_new();
    scratch_write(served->scratch, "page/index.html", "<p>Ringside");
    char *line =
        memory_printf("[ %d = 0 ] || ulimit -n %d\n"
                      "exec \"$0\" --bind 127.0.0.1 --port 0 --web \"$1\" --http-port 0 %s",
                      descriptors, descriptors, flags);
    served->process = process_start(
        (const char *const[]){"sh", "-c", line, RELAY, scratch_path(served->scratch, "page"), NULL},
        NULL);
    free(line);
    char said[BUFSIZ] = "";
    for (const int64_t start = clock_now(); said[0] == '\0' && clock_now() - start < PATIENCE;) {
        clock_sleep(5 * CLOCK_MILLISECOND);
        assert_true(pread(fileno(served->process.captures[0]), said, sizeof said - 1, 0) >= 0);
    }
    served->address = loopback;
    served->address.port = port_after(said, "listening=127.0.0.1:");
    served->port = port_after(said, "\nweb=http://127.0.0.1:");
    return served;
}

int served_stop(struct served *served)
{
    kill(served->process.id, SIGTERM);
    process_wait(&served->process);
    fputs(buffer_text(&served->process.err), stderr);
    const int status = served->process.status;
    process_free(&served->process);
    scratch_free(served->scratch);
    free(served);
    return status;
}

static struct transport *enter(const struct served *served, struct endpoint *endpoint,
                               const struct transport *host)
{
    struct transport *player = transport_new(endpoint);
    membership_start(&player->membership, endpoint, address_format(&served->address).text,
                     host != NULL ? &host->membership.room : NULL);
    const int64_t start = clock_now();
    while (player->membership.state != MEMBERSHIP_PLACED &&
           player->membership.state != MEMBERSHIP_DENIED) {
        assert_true(clock_now() - start < PATIENCE);
        clock_sleep(CLOCK_MILLISECOND / 10);
        browser_pump();
        transport_receive(player, &(int){1}, &(struct route){0}, &(struct packet){0});
        membership_update(&player->membership);
    }
    return player;
}

struct transport *served_enter_by_udp(const struct served *served, const struct transport *host)
{
    struct error error;
    struct endpoint *endpoint = network_open(udp_network(), &loopback, false, &error);
    assert_non_null(endpoint);
    return enter(served, endpoint, host);
}

struct transport *served_enter_by_web(const struct served *served, const struct transport *host,
                                      const char *forwarded_for)
{
    struct browser *browser = browser_open(served->port, "/relay", forwarded_for);
    assert_true(browser->is_open);
    return enter(served, &browser->endpoint, host);
}
