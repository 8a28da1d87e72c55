#include "core/scene/stack.h"

#include "core/base/memory.h"
#include "core/scene/controllers.h"
#include "core/ui/session.h"

#include <assert.h>
#include <stdlib.h>

struct scene *stack_top(const struct stack *stack)
{
    return stack->depth > 0 ? stack->scenes[stack->depth - 1] : NULL;
}

void stack_unwind(struct stack *stack, size_t depth)
{
    while (stack->depth > depth) {
        struct scene *scene = stack->scenes[--stack->depth];
        ui_free(scene->ui);
        scene->type->destroy(scene);
    }
}

/* One call of a scene's `frame`. */
struct call {
    struct scene *scene;
    struct scene_change change;
};

static void call_frame(void *context, struct ui *ui)
{
    struct call *call = context;
    call->change = call->scene->type->frame(call->scene, ui);
}

static struct label name_action(const void *services, enum device device, enum action action)
{
    return controllers_action_label(services, device, action);
}

static struct label name_key(const void *services, int code)
{
    return controllers_label(services, DEVICE_CURSOR_KEYS, code);
}

static void describe(struct scene *scene, bool beneath)
{
    const struct services *services = scene->services;
    const struct input idle = controllers_idle_input(services);
    const char *notice = services->notice_ticks > 0 && !beneath ? services->notice : NULL;
    struct call call = {.scene = scene};
    ui_describe(scene->ui,
                (struct ui_surroundings){services->screen, notice, beneath, name_action, name_key,
                                         services},
                &idle, call_frame, &call);
    assert(call.change.kind == SCENE_STAY); /* With no input, nothing can have happened. */
    scene->typing = ui_is_typing(scene->ui, &scene->typing_place);
}

void stack_describe(const struct stack *stack)
{
    if (stack->depth > 0) {
        describe(stack_top(stack), false);
    }
}

static void push(struct stack *stack, struct scene *scene)
{
    stack->scenes =
        memory_grow(stack->scenes, &stack->capacity, stack->depth + 1, sizeof(struct scene *));
    stack->scenes[stack->depth++] = scene;
    scene->ui = scene->type->frame != NULL ? ui_new() : NULL;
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
    stack_describe(stack);
}

void stack_pump(struct stack *stack)
{
    for (size_t i = 0; i < stack->depth; i++) {
        if (stack->scenes[i]->type->pump != NULL) {
            stack->scenes[i]->type->pump(stack->scenes[i]);
        }
    }
}

struct scene_change stack_tick(const struct stack *stack, const struct input *input)
{
    struct scene *scene = stack_top(stack);
    struct call call = {.scene = scene};
    ui_tick(scene->ui);
    const bool stirred = ui_is_stirred(scene->ui, input);
    /* A finger or a click aims at what was shown, which its own coming may change. */
    if (stirred && !input_touched(input) && !input->mouse.clicked) {
        describe(scene, false);
    }
    if (stirred) {
        services_play(scene->services, ui_react(scene->ui, input, call_frame, &call));
    }
    if (call.change.kind == SCENE_STAY && scene->type->update != NULL) {
        call.change = scene->type->update(scene, input);
    }
    if (stirred && call.change.kind == SCENE_STAY) {
        describe(scene, false);
    }
    return call.change;
}

void stack_draw(const struct stack *stack, struct screen *screen)
{
    struct scene *top = stack_top(stack);
    size_t first = stack->depth - 1;
    while (first > 0 && stack->scenes[first]->type->overlay) {
        first--;
    }
    struct scene *lowest = stack->scenes[first]->type->next == NULL ? stack->scenes[first] : top;
    describe(lowest, lowest != top);
    ui_start_frame(lowest->ui, screen);
    if (lowest != top) {
        /* A covered scene is not moving, so it has nothing to blend. */
        const double blend = screen->blend;
        screen->blend = 1;
        ui_draw(lowest->ui, screen);
        screen->blend = blend;
        describe(top, false);
    }
    ui_draw(top->ui, screen);
}

void stack_free(struct stack *stack)
{
    stack_unwind(stack, 0);
    free(stack->scenes);
    *stack = (struct stack){0};
}
