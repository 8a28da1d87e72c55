/* Overlays that say something, or ask, for flows and for whatever else has no screen of its own to
 * ask on: a screen can use ui_modal. They copy their strings. */
#ifndef CORE_SCENE_DIALOG_H
#define CORE_SCENE_DIALOG_H

#include "core/scene/scene.h"

enum { DIALOG_UNANSWERED = -1 };

struct dialog_choice {
    int answer;
    const char *id;
    const char *label;
    const char *note; /* Or NULL. */
    bool first;       /* It has the focus, in place of the first in the list. */
    bool grave;       /* See ui_button. */
};

/* Sets `*answer` to that of the choice taken, or to DIALOG_UNANSWERED until then and on going back.
 * The asker reads it in its next update. `text` may be empty. */
struct scene *dialog_open(struct services *services, const char *title, const char *text,
                          const struct dialog_choice *choices, size_t count, int *answer);

/* Its one choice has the id "ok". */
struct scene *dialog_tell(struct services *services, const char *title, const char *text);

/* Likewise for what went wrong, which it writes to standard error too. One of several lines is as
 * wide as the window allows, so that a caret stays under its place. */
struct scene *dialog_error(struct services *services, const char *title, const char *message);

#endif
