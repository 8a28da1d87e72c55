/* An online session from end to end: reaching the host, the lobby, each match and its results. */
#ifndef CORE_SHELL_ONLINE_FLOW_H
#define CORE_SHELL_ONLINE_FLOW_H

#include "core/shell/online/visit.h"

/* Hosts or joins at once. NULL if it cannot even begin. */
struct scene *online_flow_new(struct services *services, const struct visit_request *request,
                              struct error *error);

/* The flow, or else a dialog that says why not. */
struct scene *online_flow_or_error(struct services *services, const struct visit_request *request);

#endif
