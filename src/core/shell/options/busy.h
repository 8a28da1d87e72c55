/* An overlay that says what the arcade is about to be busy with, and closes once that has been on
 * the screen. The scene below then does the work, while the picture stands still. */
#ifndef CORE_SHELL_OPTIONS_BUSY_H
#define CORE_SHELL_OPTIONS_BUSY_H

#include "core/scene/scene.h"

/* It borrows the title. */
struct scene *busy_new(struct services *services, const char *title);

#endif
