/* A scene is one screen, or an overlay on one. Only the top scene of the stack is updated.
 *
 * To write one, make `struct scene` the first member of a struct of your own, get that from
 * scene_new, and cast back to it in the callbacks. The stack owns a scene from the moment that it
 * is handed over.
 */
#ifndef CORE_SCENE_SCENE_H
#define CORE_SCENE_SCENE_H

#include "core/gfx/screen.h"
#include "core/input/input.h"
#include "core/scene/services.h"
#include "core/sim/replay_link.h"
#include "core/ui/commands.h"
#include "core/ui/question.h"
#include "core/ui/widgets.h"

enum { SCENE_TICK_RATE = 60 };

struct runner;
struct scene;

enum scene_change_kind {
    SCENE_STAY,
    SCENE_PUSH,
    SCENE_POP,
    SCENE_REPLACE,
    SCENE_HOME, /* Closes all but the first scene, which must be another. */
    SCENE_QUIT,
};

/* What a scene wants next. The stack applies it once the tick is over. */
struct scene_change {
    enum scene_change_kind kind;
    struct scene *scene;
};

struct scene_type {
    const char *name;
    bool overlay; /* The scene below shows through, dimmed. */
    bool busy;    /* No dropped file or link may close it or cover it. */

    /* Says what the screen holds, and answers what is done to it: see core/ui/ui.h. */
    struct scene_change (*frame)(struct scene *scene, struct ui *ui);
    /* Optional: once a tick, after `frame` has had that tick's input and stayed. */
    struct scene_change (*update)(struct scene *scene, const struct input *input);
    /* Saves what must not be lost, and frees the scene. Quitting and signals come through here. */
    void (*destroy)(struct scene *scene);

    /* Optional: the scene is on top again, whatever had covered it. */
    void (*resume)(struct scene *scene);
    /* Optional: once a frame, wherever the scene is in the stack. */
    void (*pump)(struct scene *scene);
    /* Optional: pauses at the moment that a link names. */
    void (*go_to)(struct scene *scene, struct replay_moment moment);
    /* Optional: a file or folder was dropped on the window. False leaves it to the arcade. */
    bool (*drop)(struct scene *scene, const char *path, struct scene_change *change);

    /* Instead of frame and update, for a flow: a scene that is never seen, and only leads from one
     * screen to the next. Whenever it comes to the top it says what follows, by what the last
     * screen answered. That way no screen needs to construct the next. */
    struct scene_change (*next)(struct scene *scene);
};

struct scene {
    const struct scene_type *type;
    struct services *services;
    /* The scene may change these at any time. */
    const struct asset *music; /* Loops while the scene is on top. NULL for none. */
    bool still;       /* Nothing moves until there is input, so a few frames a second will do. */
    bool keeps_awake; /* People are watching, and may not be touching anything. */
    const struct runner *runner; /* Of an online match that it shows, for core/app/outline.h. */

    /* The stack's. */
    struct ui *ui; /* NULL for a flow. */
    bool typing;   /* The keyboard gives strokes, and no action but Esc's. */
    struct rect typing_place;
};

/* A struct of that size which begins with a scene, and is otherwise zero. */
void *scene_new(const struct scene_type *type, struct services *services, size_t size);

static inline struct scene_change scene_stay(void)
{
    return (struct scene_change){SCENE_STAY, NULL};
}

static inline struct scene_change scene_push(struct scene *scene)
{
    return (struct scene_change){SCENE_PUSH, scene};
}

/* Popping the last scene quits. */
static inline struct scene_change scene_pop(void)
{
    return (struct scene_change){SCENE_POP, NULL};
}

static inline struct scene_change scene_replace(struct scene *scene)
{
    return (struct scene_change){SCENE_REPLACE, scene};
}

static inline struct scene_change scene_home(void)
{
    return (struct scene_change){.kind = SCENE_HOME};
}

static inline struct scene_change scene_quit(void)
{
    return (struct scene_change){SCENE_QUIT, NULL};
}

/* Shows a preview within the box that is open. That is a scene whose `frame` begins no page and has
 * no controls, and whose one box grows. */
void scene_embed(struct scene *scene, struct ui *ui);

/* A tick for a scene that another shows within itself: it gets no input, and makes no sound. */
void scene_update_preview(struct scene *scene);

/* A `destroy` for a scene that owns nothing but itself. */
void scene_free(struct scene *scene);

#endif
