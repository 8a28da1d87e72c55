/* The scene in which an action game is played. */
#ifndef CORE_SHELL_PLAY_H
#define CORE_SHELL_PLAY_H

#include "core/shell/bout.h"

/* Takes the bout. */
struct scene *play_new(struct bout *bout);

#endif
