/* What each key does in an editor. */
#ifndef GAMES_JOUST_UI_EDITOR_KEYS_H
#define GAMES_JOUST_UI_EDITOR_KEYS_H

#include "core/input/desktop.h"
#include "core/input/input.h"
#include "games/joust/ui/editor/editor.h"

/* False if the text would have passed its limit. A key with no meaning does nothing. */
bool keys_apply(struct editor *editor, struct stroke stroke, const struct desktop *desktop);

#endif
