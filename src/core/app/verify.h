/* `ringside verify`. */
#ifndef CORE_APP_VERIFY_H
#define CORE_APP_VERIFY_H

#include "core/app/arguments.h"

extern const struct command verify_command;

/* Reads a replay and checks that it plays as it says, then writes its trace unless that is NULL.
 * The error begins with the path. On success the caller releases the replay with replay_free. */
bool verify_file(const struct game_list *games, const char *path, struct replay *replay,
                 FILE *trace, struct error *error);

/* The line that stands for a match, on standard output. */
void verify_print_result(const struct replay_summary *summary);

#endif
