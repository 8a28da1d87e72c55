/* A board of every character that code is made of, with which a pad, the mouse or a finger writes.
 * For fingers its keys are large, and among them is one that calls up a phone's own keyboard. */
#ifndef GAMES_JOUST_UI_EDITOR_KEYPAD_H
#define GAMES_JOUST_UI_EDITOR_KEYPAD_H

#include "core/ui/ui.h"

/* Zeroed at first. */
struct keypad {
    int picked; /* Among the characters. */
    bool held;  /* A key that repeats is down in this tick. */
    int held_ticks;
};

struct keypad_look {
    bool compact;    /* Four short rows for fingers, in place of two long ones. */
    bool shows_pick; /* A pad is at work. */
};

/* Adds it to a column. Returns the stroke that a key gave, or one with a key of 0. Each key's id is
 * "key-" and then its character, or a name such as "erase". */
struct stroke keypad_add(struct ui *ui, struct keypad *keypad, struct keypad_look look);

/* The width that the compact board would like. */
int keypad_compact_width(const struct ui *ui);

/* Gives the commands with which a pad picks, writes, erases and undoes. Returns a stroke likewise.
 */
struct stroke keypad_add_commands(struct ui *ui, struct keypad *keypad);

/* Once a tick. */
void keypad_update(struct keypad *keypad);

/* What the picked character does. */
const char *keypad_meaning(struct ui *ui, const struct keypad *keypad);

#endif
