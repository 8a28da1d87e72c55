/* BF Joust's title screen. */
#ifndef GAMES_JOUST_UI_TITLE_TITLE_H
#define GAMES_JOUST_UI_TITLE_TITLE_H

#include "core/scene/scene.h"

struct scene *joust_title_open(struct services *services);

#endif
