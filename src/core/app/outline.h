/* What the screen holds, for tests that stand outside the program, as a browser's do. */
#ifndef CORE_APP_OUTLINE_H
#define CORE_APP_OUTLINE_H

#include "core/scene/stack.h"

/* JSON, for the caller to free: the top `scene`'s name, whether it is for `touch`, how much is
 * `covered`, and the `nodes` of its top layer (see core/ui/tree.h), of which a list has only the
 * rows in view. A `rect` is x, y, width and height in the window's pixels. An online `match` has
 * its runner's `tick`, `waits` and `over`, and the confirmed `score`. */
char *outline_of(const struct stack *stack, const struct screen *screen);

#endif
