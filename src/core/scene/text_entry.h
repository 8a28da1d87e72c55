/* An overlay that asks for one line of text, or for a number. A keyboard types or pastes it, and a
 * pad, the mouse or a finger picks it from a board of keys. */
#ifndef CORE_SCENE_TEXT_ENTRY_H
#define CORE_SCENE_TEXT_ENTRY_H

#include "core/scene/scene.h"

/* Only `title` and `accept` are needed. */
struct text_entry {
    const char *title;
    const char *help;  /* Under the field. */
    const char *verb;  /* In place of "Done". */
    const char *text;  /* At first. */
    bool selected;     /* That text is an offer: typing replaces it, and a pad need only agree. */
    size_t longest;    /* In characters... */
    size_t most_bytes; /* ...or in bytes. */
    bool capitals;     /* The board starts with capitals and stays with them, as for a code. */
    bool verbatim;     /* Spaces at its ends count, and the board makes no capitals by itself. */
    uint32_t highest;  /* If not 0, it is a number from 0 to this, which can be stepped. */
    /* The overlay closes if this agrees, and otherwise shows the error. */
    bool (*accept)(void *context, const char *text, struct error *error);
    void *context;
};

/* It copies the strings. */
struct scene *text_entry_new(struct services *services, struct text_entry request);

#endif
