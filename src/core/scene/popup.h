/* An overlay with a menu of commands, each with an optional note such as its shortcut. */
#ifndef CORE_SCENE_POPUP_H
#define CORE_SCENE_POPUP_H

#include "core/scene/scene.h"

enum { POPUP_MAX_ITEMS = 18, POPUP_UNANSWERED = -1 };

struct popup_item {
    int value;
    const char *label;
    const char *note; /* Or NULL. */
};

/* A zeroed one is empty. */
struct popup {
    struct popup_item items[POPUP_MAX_ITEMS];
    int count;
    int focus;
};

void popup_add(struct popup *popup, int value, const char *label, const char *note);

/* Copies all the strings. Sets `*answer` to the value of the item chosen, or to POPUP_UNANSWERED
 * until then and on going back. The asker reads it in its next update. */
struct scene *popup_open(struct services *services, const char *title, const struct popup *popup,
                         int *answer);

#endif
