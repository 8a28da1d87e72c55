/* One online match with no window, in real time: the computer plays this side, or it only watches.
 * Both read --play and --record for themselves. */
#ifndef CORE_APP_ONLINE_HEADLESS_H
#define CORE_APP_ONLINE_HEADLESS_H

#include "core/app/arguments.h"
#include "core/online/session.h"

enum console_status online_headless_host(const struct arguments *arguments,
                                         const struct online_options *options,
                                         const struct game *game, struct error *error);

enum console_status online_headless_join(const struct arguments *arguments,
                                         const struct online_options *options,
                                         const struct code *code, struct error *error);

/* A host's first two lines, at once; and on standard error, whatever does not work. */
void online_headless_print_code(const struct online_state *state);

#endif
