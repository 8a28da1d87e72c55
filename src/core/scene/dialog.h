/* Overlays that say something, or ask. They copy their strings. */
#ifndef CORE_SCENE_DIALOG_H
#define CORE_SCENE_DIALOG_H

#include "core/scene/scene.h"

enum { DIALOG_MAX_CHOICES = 6, DIALOG_UNANSWERED = -1 };

/* Shows what went wrong, and writes it to standard error too. Lines of up to 96 characters are not
 * broken, so a caret stays under its place. */
struct scene *dialog_error(struct services *services, const char *title, const char *message);

/* Offers choices, the first in focus, and sets `*answer` to the one taken, or to DIALOG_UNANSWERED
 * until then and on going back. The asker reads it in its next update. `text` may be empty. */
struct scene *dialog_ask(struct services *services, const char *title, const char *text,
                         const char *const *choices, int count, int *answer);

#endif
