/* The controls shown along the bottom of every screen, named for the device last used. A click on
 * one presses it, so that the mouse reaches whatever a pad does.
 *
 * The bar holds about 100 characters, names of buttons included. Labels are lower case, and must
 * outlive the frame. */
#ifndef CORE_SCENE_HINTS_H
#define CORE_SCENE_HINTS_H

#include "core/gfx/canvas.h"
#include "core/input/labels.h"
#include "core/scene/services.h"

enum { HINTS_MAX = 10 };

struct hint {
    enum action actions[2];
    int action_count;
    struct label shortcut; /* Shown instead of the actions' keys, unless empty. */
    const char *label;
};

struct hints {
    struct hint items[HINTS_MAX];
    size_t count;
};

void hints_add(struct hints *hints, enum action action, const char *label);

/* For two that belong together, such as left and right. */
void hints_add_pair(struct hints *hints, enum action first, enum action second, const char *label);

/* For a scene that is typing: the keyboard is shown the shortcut, such as "Ctrl+S", which the scene
 * must handle itself. A pad is shown the action's button. */
void hints_add_shortcut(struct hints *hints, enum action action, const char *shortcut,
                        const char *label);

/* A control that is not an action. It shows for every device, and cannot be clicked. */
void hints_add_note(struct hints *hints, const char *control, const char *label);

void hints_draw(const struct hints *hints, const struct services *services, enum device device,
                struct canvas *canvas);

/* If the mouse has clicked a hint, adds its action to the input. */
void hints_click(const struct hints *hints, const struct services *services, enum device shown_for,
                 struct input *input);

#endif
