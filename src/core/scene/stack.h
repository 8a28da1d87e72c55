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

/* The top scene, over as many as show through it. */
void stack_draw(const struct stack *stack, struct screen *screen);

void stack_free(struct stack *stack);

#endif
