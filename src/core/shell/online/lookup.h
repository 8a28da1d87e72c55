/* Finds the relay's address and the public one, which the settings may give by name. The system
 * can take seconds over a name, so that is a job. */
#ifndef CORE_SHELL_ONLINE_LOOKUP_H
#define CORE_SHELL_ONLINE_LOOKUP_H

#include "core/shell/online/visit.h"

struct lookup;

/* For those that the request needs, and lacks. If none is a name, it is done at once. */
struct lookup *lookup_start(struct store *store, const struct visit_request *request);

bool lookup_is_done(struct lookup *lookup);

/* Waits until it is done, and gives the options their addresses. */
bool lookup_finish(struct lookup *lookup, struct online_options *options, struct error *error);

/* It does not wait. Accepts NULL. */
void lookup_free(struct lookup *lookup);

#endif
