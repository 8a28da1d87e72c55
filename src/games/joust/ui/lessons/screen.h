/* The screen that teaches three courses of lessons, each with charges that show its idea. */
#ifndef GAMES_JOUST_UI_LESSONS_SCREEN_H
#define GAMES_JOUST_UI_LESSONS_SCREEN_H

#include "core/scene/scene.h"

struct scene *lessons_open(struct services *services);

#endif
