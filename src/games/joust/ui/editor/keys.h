/* What each key does in an editor. */
#ifndef GAMES_JOUST_UI_EDITOR_KEYS_H
#define GAMES_JOUST_UI_EDITOR_KEYS_H

#include "core/input/desktop.h"
#include "core/input/input.h"
#include "games/joust/library/editor.h"

enum keys_outcome {
    KEYS_DONE,
    KEYS_TOO_LONG, /* The text would have passed its limit. */
    KEYS_CLIPBOARD_EMPTY,
    KEYS_PASTE_FAILED, /* The clipboard holds something, but no text arrived. */
};

/* A key with no meaning does nothing. */
enum keys_outcome keys_apply(struct editor *editor, struct stroke stroke,
                             const struct desktop *desktop);

/* What to tell the user, or NULL for KEYS_DONE. `too_long` is the caller's words for that. */
const char *keys_complaint(enum keys_outcome outcome, const char *too_long);

#endif
