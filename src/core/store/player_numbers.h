/* The numbers by which files know the players. */
#ifndef CORE_STORE_PLAYER_NUMBERS_H
#define CORE_STORE_PLAYER_NUMBERS_H

#include "core/store/store.h"

enum { PLAYER_NUMBERS_HIGHEST = 999999 };

/* One that no INI file names, even in a part that cannot be read or a copy that was set aside, so
 * that a newcomer inherits nobody's seat, wins or place in a tournament. Call it within a
 * transaction. */
int player_numbers_unused(const struct store *store);

#endif
