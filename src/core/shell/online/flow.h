/* An online session from end to end: reaching the host, the lobby, each match and its results. */
#ifndef CORE_SHELL_ONLINE_FLOW_H
#define CORE_SHELL_ONLINE_FLOW_H

#include "core/shell/online/visit.h"

/* Hosts or joins, or else says why it cannot. */
struct scene *online_flow_new(struct services *services, const struct visit_request *request);

/* For a command, before there is a frame to hold up: it has hosted or joined by the time that this
 * returns, unless the firewall is to be explained first. NULL if it cannot even begin. */
struct scene *online_flow_open(struct services *services, const struct visit_request *request,
                               struct error *error);

#endif
