#include "core/net/lookup.h"

#include "core/base/memory.h"
#include "core/job/job.h"

#include <stdlib.h>

/* The job may outlive whatever started it, so this has copies of all that it reads. */
struct lookup {
    struct job *job; /* NULL if none was needed. */
    bool (*resolve)(const char *name, struct address_list *addresses, struct error *error);
    char host[ADDRESS_HOST_SIZE];
    uint16_t port;
    bool found;
    struct address_list addresses;
    struct error error;
};

static bool is_one_machine(const char *host, enum address_scope scope, struct error *error)
{
    return scope != ADDRESS_UNUSABLE ||
           ERROR_FAIL(error, "'%s' is not the address of one machine", host);
}

bool lookup_check(const char *text, const struct address *bound, struct error *error)
{
    char host[ADDRESS_HOST_SIZE];
    uint16_t port = 0;
    struct address address;
    if (!address_split(text, host, &port, error)) {
        return false;
    }
    if (address_parse(host, &address)) {
        return is_one_machine(host, address_scope(&address), error);
    }
    return (address_is_any(bound) && host[0] != '[') ||
           ERROR_FAIL(error, "'%s' is not an IPv4 or IPv6 address", host);
}

static bool ask_resolver(struct job *job, void *context)
{
    struct lookup *lookup = context;
    (void)job;
    lookup->found =
        lookup->resolve(lookup->host, &lookup->addresses, &lookup->error) &&
        is_one_machine(lookup->host, address_list_scope(&lookup->addresses), &lookup->error);
    return true;
}

struct lookup *lookup_start(const struct endpoint *endpoint, const char *text)
{
    struct lookup *lookup = memory_new(1, sizeof *lookup);
    if (!lookup_check(text, &endpoint->address, &lookup->error) ||
        !address_split(text, lookup->host, &lookup->port, &lookup->error)) {
        return lookup;
    }
    if (address_parse(lookup->host, &lookup->addresses.of[0])) {
        lookup->addresses.count = 1;
        lookup->found = true;
    } else {
        lookup->resolve = endpoint->network->type->resolve;
        lookup->job = job_spawn(ask_resolver, lookup, 1);
    }
    return lookup;
}

enum lookup_state lookup_poll(struct lookup *lookup, struct address_list *addresses,
                              struct error *error)
{
    if (lookup->job != NULL && !job_is_done(lookup->job)) {
        return LOOKUP_WAITING;
    }
    if (!lookup->found) {
        *error = lookup->error;
        return LOOKUP_FAILED;
    }
    *addresses = (struct address_list){0};
    for (size_t i = 0; i < lookup->addresses.count; i++) {
        struct address address = lookup->addresses.of[i];
        address.port = lookup->port;
        if (address_scope(&address) != ADDRESS_UNUSABLE) {
            address_list_add(addresses, &address);
        }
    }
    return LOOKUP_FOUND;
}

void lookup_free(struct lookup *lookup)
{
    if (lookup != NULL && lookup->job != NULL) {
        job_abandon(lookup->job, free);
    } else {
        free(lookup);
    }
}
