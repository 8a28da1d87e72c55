/* In a build with no online play. */
#include "core/app/online_command.h"

void online_give_network(struct services *services)
{
    (void)services;
}
