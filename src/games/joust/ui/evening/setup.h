/* Watch the hill: the screen that chooses an evening. It shows no rank and no score, and starts by
 * itself if nothing is pressed. */
#ifndef GAMES_JOUST_UI_EVENING_SETUP_H
#define GAMES_JOUST_UI_EVENING_SETUP_H

#include "core/scene/scene.h"

/* On the chosen hill. */
struct scene *evening_setup_open(struct services *services);

#endif
