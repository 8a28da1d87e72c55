/* In place of online_command.c, in a browser or in a build with no online play. */
#include "core/app/online_command.h"

static enum console_status refuse(const struct arguments *arguments, struct error *error)
{
    (void)arguments;
    error_format(error, "this build has no online play");
    return CONSOLE_FAILED;
}

const struct command online_host_command = {.name = "host", .usage = "", .run = refuse};
const struct command online_join_command = {.name = "join", .usage = "", .run = refuse};
