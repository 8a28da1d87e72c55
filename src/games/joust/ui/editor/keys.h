/* What each key does in an editor. */
#ifndef GAMES_JOUST_UI_EDITOR_KEYS_H
#define GAMES_JOUST_UI_EDITOR_KEYS_H

#include "core/input/input.h"
#include "core/scene/services.h"
#include "games/joust/library/editor.h"

/* A key with no meaning does nothing. If one cannot do what it means, the user is told. */
void keys_apply(struct editor *editor, struct stroke stroke, struct services *services);

#endif
