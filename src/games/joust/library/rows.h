/* A text broken into the rows that show it: at each line end, and wherever a line is too long,
 * after a space if that leaves the row half full. A letter takes one cell or two.
 * Finding a row costs the same in any size of text, even if it is all one line. */
#ifndef GAMES_JOUST_LIBRARY_ROWS_H
#define GAMES_JOUST_LIBRARY_ROWS_H

#include "core/base/common.h"

struct row {
    size_t start;
    size_t end;
    int index;  /* From 0. */
    int line;   /* From 1. */
    int column; /* Of its first character within that line, from 1. */
};

/* Set the first two, then call rows_update. Release with rows_free. */
struct rows {
    int columns;      /* At least 2. */
    bool editable;    /* A cursor can stand at every line's end, which may take a row of its own. */
    const char *text; /* Borrowed. UTF-8, with a NUL after it. */
    size_t size;
    int count;             /* At least 1. */
    struct row *bookmarks; /* Rows at regular intervals. */
    size_t capacity;
};

void rows_free(struct rows *rows);

/* Catches up with a text that is as it was before the offset `changed`. */
void rows_update(struct rows *rows, const char *text, size_t size, size_t changed);

/* Breaks the text for that many columns. Returns the new index of the row that had `index`. */
int rows_rewrap(struct rows *rows, int columns, int index);

/* The number of the last line. */
int rows_lines(const struct rows *rows);

struct row rows_get(const struct rows *rows, int index);

/* The row in which an offset lies. */
struct row rows_find(const struct rows *rows, size_t offset);

/* The offset of the character in a row's cell, from 0, or of the last place in that row if it is
 * shorter. */
size_t rows_offset(const struct rows *rows, int index, int cell);

/* Which cell of its row an offset is. */
int rows_cell(const struct rows *rows, size_t offset);

/* Its column in its line, in characters and from 1, as an error gives it. */
int rows_column(const struct rows *rows, size_t offset);

/* The cells that the bytes from `start` to before `end` take. */
int rows_cells(const struct rows *rows, size_t start, size_t end);

/* The character itself, or what is shown in place of a control character. */
uint32_t rows_shown(uint32_t character);

#endif
