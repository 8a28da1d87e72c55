/* The launcher's live picture of BF Joust: bundled warriors, match after match. */
#ifndef GAMES_JOUST_UI_TITLE_PREVIEW_H
#define GAMES_JOUST_UI_TITLE_PREVIEW_H

#include "core/scene/scene.h"

struct scene *joust_preview_open(struct services *services, struct rect area);

#endif
