/* A warrior's profile on a hill: its results, where it goes on the tape, and the code that it runs.
 */
#ifndef GAMES_JOUST_UI_PROFILE_SCREEN_H
#define GAMES_JOUST_UI_PROFILE_SCREEN_H

#include "core/scene/scene.h"
#include "games/joust/hill/hill.h"

/* It borrows the hill, which must have two warriors or more, from the scene below. */
struct scene *profile_open(struct services *services, const struct hill *hill, size_t warrior);

#endif
