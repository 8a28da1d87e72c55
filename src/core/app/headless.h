/* The commands that need no display, no sound and no data folder. They print their results. */
#ifndef CORE_APP_HEADLESS_H
#define CORE_APP_HEADLESS_H

#include "core/app/arguments.h"

bool headless_simulate(const struct arguments *arguments, struct error *error);

/* Prints nothing if `out` is NULL. */
bool headless_verify(const struct game_list *games, const char *path, bool trace, FILE *out,
                     struct error *error);

#endif
