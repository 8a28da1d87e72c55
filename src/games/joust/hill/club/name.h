/* The names that a challenger may have. A hill is shared between systems, so one rule serves all:
 * a name must make a plain file, directly in the folder, on every one of them. */
#ifndef GAMES_JOUST_HILL_CLUB_NAME_H
#define GAMES_JOUST_HILL_CLUB_NAME_H

#include "core/base/error.h"

enum { CLUB_NAME_MAX_SIZE = 100 }; /* In bytes. */

bool club_name_check(const char *name, struct error *error);

#endif
