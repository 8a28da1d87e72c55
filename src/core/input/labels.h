/* Keys and pad controls in words: for people, and for settings.ini. */
#ifndef CORE_INPUT_LABELS_H
#define CORE_INPUT_LABELS_H

#include "core/input/desktop.h"
#include "core/input/input.h"

struct label {
    char text[64];
};

/* What the user sees on that key, in their layout, or on that pad control. */
struct label label_shown(const struct desktop *desktop, enum device device, enum pad_style style,
                         int code);

/* A name with no comma in it, which is the same on every machine. */
struct label label_stored(const struct desktop *desktop, enum device device, int code);

/* The reverse of label_stored, in any letter case, which also takes "Enter" and "Esc"; or
 * INPUT_NO_CODE. */
int label_parse(const struct desktop *desktop, enum device device, const char *text);

/* "Cursor keys", "Second keys", "Pad 1" and so on, in the player's language. */
const char *label_device(enum device device);

#endif
