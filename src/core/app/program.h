/* The whole of `ringside`, for whichever games it is given. */
#ifndef CORE_APP_PROGRAM_H
#define CORE_APP_PROGRAM_H

#include "core/game/game.h"

/* Returns the exit status. */
int program_main(const struct game_list *games, int argc, char **argv);

#endif
