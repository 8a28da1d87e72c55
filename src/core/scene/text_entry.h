/* An overlay that asks for one line of text. A keyboard types or pastes it, and a pad or the mouse
 * picks it from a board of keys. */
#ifndef CORE_SCENE_TEXT_ENTRY_H
#define CORE_SCENE_TEXT_ENTRY_H

#include "core/scene/scene.h"

struct text_entry {
    const char *title;
    const char *text; /* At first, or NULL. */
    size_t longest;   /* In characters. */
    bool capitals;    /* The board starts with capitals and stays with them, as for a code. */
    /* Called with the text, less any spaces at its ends. The overlay closes if this agrees, and
     * otherwise shows the error. */
    bool (*accept)(void *context, const char *text, struct error *error);
    void *context;
};

/* It copies the strings. */
struct scene *text_entry_new(struct services *services, struct text_entry request);

#endif
