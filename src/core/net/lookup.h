/* Finds the addresses of "HOST:PORT". The system can take seconds over a name, so that is a job. */
#ifndef CORE_NET_LOOKUP_H
#define CORE_NET_LOOKUP_H

#include "core/net/network.h"

enum lookup_state { LOOKUP_WAITING, LOOKUP_FOUND, LOOKUP_FAILED };

struct lookup;

/* Whether the text is fit to be looked up by an endpoint with that address. The resolver would
 * send from an address of its own choosing, so one that is bound can use no names. */
bool lookup_check(const char *text, const struct address *bound, struct error *error);

struct lookup *lookup_start(const struct endpoint *endpoint, const char *text);

/* It never waits. It fills the addresses or the error, as the state says. */
enum lookup_state lookup_poll(struct lookup *lookup, struct address_list *addresses,
                              struct error *error);

/* Nor does this wait. Accepts NULL. */
void lookup_free(struct lookup *lookup);

#endif
