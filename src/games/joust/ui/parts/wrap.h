/* Where a text breaks into rows: at each line end, and wherever a line is too long, after a space
 * if that leaves the row half full. Every character takes one cell. */
#ifndef GAMES_JOUST_UI_PARTS_WRAP_H
#define GAMES_JOUST_UI_PARTS_WRAP_H

#include "core/base/common.h"

struct row {
    size_t start;
    int line;   /* From 1. */
    int column; /* Of its first character within that line, from 1. */
};

/* Where a row ends can depend on the text of only this many rows after it. */
enum { WRAP_REACH = 2 };

/* Moves `row` on to the one after it, or at the last returns false and moves it to the text's end.
 * A line end needs a cell of its own. The text is UTF-8, with a NUL after it. */
bool wrap_advance(struct row *row, const char *text, size_t size, int columns);

#endif
