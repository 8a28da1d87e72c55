/* In a browser, which has online play but not its commands. */
#include "core/app/online_command.h"
#include "core/net/websocket.h"

void online_give_network(struct services *services)
{
    services->network = websocket_network();
}
