/* Stands in for the web side, in a build with no libwebsockets. Nothing is ever opened. */
#include "relay/web/web.h"

struct web *web_open(const struct web_options *options, struct error *error)
{
    (void)options;
    error_format(error, "--web: this build has no web server, which needs the system's "
                        "libwebsockets; the .deb has one");
    return NULL;
}

void web_close(struct web *web)
{
    (void)web;
}

uint16_t web_port(const struct web *web)
{
    (void)web;
    return 0;
}

void web_serve(struct web *web, struct relay *relay)
{
    (void)web;
    (void)relay;
}

void web_send(void *context, uint64_t stream, const struct datagram *datagram)
{
    (void)context;
    (void)stream;
    (void)datagram;
}
