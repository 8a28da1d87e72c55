/* For the lab alone, since it broadcasts:
 *
 *   lab_listing announce ADDRESS...   a game from each, named after it; any other word is unbound
 *   lab_listing listen NAME           prints the games that it has heard of, once NAME is among
 * them
 */
#include "core/net/listing.h"
#include "core/net/udp.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define STEP (100 * CLOCK_MILLISECOND)

enum { STEPS = 1200 };

static bool announce(char *const *names, int count, struct error *error)
{
    for (int step = 0; step < STEPS; step++) {
        for (int i = 0; i < count; i++) {
            struct address address;
            address = address_parse(names[i], &address) ? address : (struct address){0};
            struct endpoint *endpoint = network_open(udp_network(), &address, false, error);
            if (endpoint == NULL) {
                return false;
            }
            struct announcement announcement = {.game = "pong"};
            snprintf(announcement.name, sizeof announcement.name, "%s", names[i]);
            listing_announce(endpoint, &announcement);
            endpoint_close(endpoint);
        }
        clock_sleep(STEP);
    }
    return true;
}

static bool listen_for(const char *name, struct error *error)
{
    struct listing *listing = listing_open(udp_network(), error);
    if (listing == NULL) {
        return false;
    }
    puts("listening");
    fflush(stdout);
    int heard = 0;
    for (int step = 0; step < STEPS && heard < 2; step++) { /* Twice, so as to see a whole round. */
        clock_sleep(STEP);
        listing_update(listing);
        for (size_t i = 0; i < listing->count; i++) {
            const struct listing_game game = listing->games[i];
            for (size_t j = 0; j < game.addresses.count; j++) {
                struct address address = game.addresses.of[j];
                address.port = 0;
                printf("%s from %s\n", game.announcement.name, address_format(&address).text);
            }
            heard += strcmp(game.announcement.name, name) == 0;
        }
        listing->count = 0;
    }
    listing_close(listing);
    return heard >= 2 || ERROR_FAIL(error, "'%s' was never announced", name);
}

int main(int argc, char **argv)
{
    struct error error = {"run it inside tests/lab/lab, with 'announce' or 'listen'"};
    const bool done = getenv("RINGSIDE_LAB") != NULL && argc > 2 &&
                      (strcmp(argv[1], "listen") == 0 ? listen_for(argv[2], &error)
                                                      : announce(argv + 2, argc - 2, &error));
    if (!done) {
        fprintf(stderr, "lab_listing: %s\n", error.message);
    }
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
