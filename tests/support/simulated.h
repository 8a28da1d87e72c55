/* A link between imaginary machines, for tests and benchmarks. It opens no socket. It delays,
 * loses, reorders and repeats datagrams as its seed decides, and its time passes only when told. */
#ifndef TESTS_SUPPORT_SIMULATED_H
#define TESTS_SUPPORT_SIMULATED_H

#include "core/net/network.h"

/* A zeroed one is a perfect link. Each figure holds for each direction. */
struct simulated_conditions {
    int delay_ms;
    int jitter_ms; /* The delay varies by up to this much either way. */
    int loss_percent;
    int reorder_percent; /* These are held back for two ticks more. */
    int repeat_percent;

    /* Optional: sees each datagram as it is sent, and may change it, or drop it with false. */
    bool (*filter)(void *context, const struct address *from, const struct address *to,
                   struct datagram *datagram);
    void *context;
};

struct simulated_link;

struct simulated_link *simulated_link_new(uint64_t seed);

/* With its machines. Close their endpoints first. */
void simulated_link_free(struct simulated_link *link);

/* They may be changed at any time. */
struct simulated_conditions *simulated_link_conditions(struct simulated_link *link);

/* Another machine: 192.0.2.1, then 192.0.2.2, and so on. Its clock gains `drift_percent`. */
struct network *simulated_link_add_machine(struct simulated_link *link, int drift_percent);

struct address simulated_address(const struct network *network);

/* An address that the machine lists first, and at which nothing arrives, as a VPN's may be. */
void simulated_add_decoy(struct network *network, const struct address *address);

/* The machine takes the next free address, and keeps its ports. */
void simulated_renumber(struct network *network);

/* All that it sends then goes there, as a browser's does to its relay. */
void simulated_divert(struct network *network, const struct address *to);

void simulated_link_advance(struct simulated_link *link, int64_t nanoseconds);

/* How many endpoints are open. */
size_t simulated_link_endpoints(const struct simulated_link *link);

#endif
