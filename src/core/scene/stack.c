#include "core/scene/stack.h"

#include "core/base/memory.h"
#include "core/ui/theme.h"

#include <stdlib.h>

enum { OVERLAY_DIMMING = 62 };

struct scene *stack_top(const struct stack *stack)
{
    return stack->depth > 0 ? stack->scenes[stack->depth - 1] : NULL;
}

void stack_unwind(struct stack *stack, size_t depth)
{
    while (stack->depth > depth) {
        struct scene *scene = stack->scenes[--stack->depth];
        scene->type->destroy(scene);
    }
}

static void push(struct stack *stack, struct scene *scene)
{
    stack->scenes =
        memory_grow(stack->scenes, &stack->capacity, stack->depth + 1, sizeof(struct scene *));
    stack->scenes[stack->depth++] = scene;
}

static void pop(struct stack *stack)
{
    stack_unwind(stack, stack->depth - 1);
    struct scene *uncovered = stack_top(stack);
    if (uncovered != NULL && uncovered->type->resume != NULL) {
        uncovered->type->resume(uncovered);
    }
}

static void apply(struct stack *stack, struct scene_change change)
{
    switch (change.kind) {
    case SCENE_STAY:
        break;
    case SCENE_PUSH:
        push(stack, change.scene);
        break;
    case SCENE_POP:
        pop(stack);
        break;
    case SCENE_REPLACE:
        stack_unwind(stack, stack->depth - 1);
        push(stack, change.scene);
        break;
    case SCENE_HOME:
        stack_unwind(stack, 2);
        pop(stack);
        break;
    case SCENE_QUIT:
        stack_unwind(stack, 0);
        break;
    }
}

void stack_apply(struct stack *stack, struct scene_change change)
{
    apply(stack, change);
    for (struct scene *top; (top = stack_top(stack)) != NULL && top->type->next != NULL;) {
        apply(stack, top->type->next(top));
    }
}

void stack_pump(struct stack *stack)
{
    for (size_t i = 0; i < stack->depth; i++) {
        if (stack->scenes[i]->type->pump != NULL) {
            stack->scenes[i]->type->pump(stack->scenes[i]);
        }
    }
}

void stack_draw(const struct stack *stack, struct screen *screen)
{
    size_t first = stack->depth - 1;
    while (first > 0 && stack->scenes[first]->type->overlay) {
        first--;
    }
    const double blend = screen->blend;
    screen_clear(screen, THEME_BACKGROUND);
    for (size_t i = first; i < stack->depth; i++) {
        if (stack->scenes[i]->type->next != NULL) {
            continue;
        }
        if (i > first) {
            screen_tint(screen, THEME_BACKGROUND, OVERLAY_DIMMING);
        }
        /* A covered scene is not moving, so it has nothing to blend. */
        screen->blend = i + 1 == stack->depth ? blend : 1;
        stack->scenes[i]->type->draw(stack->scenes[i], screen);
    }
}

void stack_free(struct stack *stack)
{
    stack_unwind(stack, 0);
    free(stack->scenes);
    *stack = (struct stack){0};
}
