/* A line of text that can be typed in. It scrolls to keep its caret in view, and shows an input
 * method's unfinished text there, underlined. */
#ifndef CORE_UI_FIELD_H
#define CORE_UI_FIELD_H

#include "core/ui/line.h"
#include "core/ui/ui.h"

struct ui_field {
    const char *id;
    const struct desktop *desktop; /* For the clipboard. */
    const char *verb;              /* These two are as a control's. */
    bool first;
    bool alone; /* It takes what is typed wherever the focus is, and the focus with it. */
    bool spins; /* It takes up and down, as for a number. */
};

struct ui_typed {
    bool edited; /* A key has reached it. */
    enum line_outcome outcome;
    bool entered; /* By Enter, or by A. */
    int spin;     /* 1 for up, or -1. */
};

/* In a row it takes the width that is left. */
struct ui_typed ui_field(struct ui *ui, struct ui_field field, struct line *line);

#endif
