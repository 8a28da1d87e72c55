/* The stack of scenes. It owns them. */
#ifndef CORE_SCENE_STACK_H
#define CORE_SCENE_STACK_H

#include "core/scene/scene.h"

/* A zeroed one is empty. */
struct stack {
    struct scene **scenes;
    size_t depth;
    size_t capacity;
};

/* NULL when the stack is empty, which is how the arcade ends. */
struct scene *stack_top(const struct stack *stack);

/* Makes the change, and then any that flows ask for. */
void stack_apply(struct stack *stack, struct scene_change change);

/* Destroys scenes from the top until no more than `depth` are left. */
void stack_unwind(struct stack *stack, size_t depth);

void stack_pump(struct stack *stack);

/* Lays the top scene out as it is now. */
void stack_describe(const struct stack *stack);

/* Gives the top scene a tick, and returns what it wants next. */
struct scene_change stack_tick(const struct stack *stack, const struct input *input);

/* The top scene and, if that is an overlay, the screen that it stands on. Overlays between the two
 * are not shown, so that dialogs never pile up. */
void stack_draw(const struct stack *stack, struct screen *screen);

void stack_free(struct stack *stack);

#endif
