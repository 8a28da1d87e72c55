/* A board of keys on the screen, for a pad, the mouse, or fingers where no keyboard comes up. Its
 * pages have the Latin letters with their accents, Greek, Cyrillic and signs.
 *
 * A letter's key has the id "key-" and the letter. The others are "case", "space" and "erase", and
 * "pages" turns the pages. Only a pad brings the focus to any of them. */
#ifndef CORE_UI_KEYBOARD_H
#define CORE_UI_KEYBOARD_H

#include "core/ui/ui.h"

/* In characters: what it would like of a dialog's width. */
enum { UI_KEYBOARD_WIDTH = 56 };

/* The screen keeps it, and may change it. */
struct ui_keyboard {
    /* Set for a small one in a card, where others may be in use beside it. Its ids begin with this,
     * any device can work it, and "pages" is one more key in place of the tabs. */
    const char *prefix;
    bool digits; /* It has no other keys, and no pages. */
    bool first;  /* Its first key has the focus when the screen opens. */
    bool capitals;
    int page;
};

/* Returns the key of a stroke, which is a character or STROKE_BACKSPACE, or else 0. */
uint32_t ui_keyboard(struct ui *ui, struct ui_keyboard *keyboard);

#endif
