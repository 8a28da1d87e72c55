/* A text broken into the rows that a pane shows: at each newline, and wherever a line is too long.
 * With rows to go by, nothing has to walk along a line, which may be the whole file. */
#ifndef GAMES_JOUST_UI_EDITOR_ROWS_H
#define GAMES_JOUST_UI_EDITOR_ROWS_H

#include "core/base/buffer.h"
#include "games/joust/ui/parts/wrap.h"

/* Set `columns`, then call rows_update. Release with rows_free. */
struct rows {
    int columns;
    struct row *items;
    int count; /* At least 1. */
    size_t capacity;
};

void rows_free(struct rows *rows);

/* Catches up with a text that is as it was before the offset `changed`. */
void rows_update(struct rows *rows, const struct buffer *text, size_t changed);

/* The row in which an offset lies. */
int rows_find(const struct rows *rows, size_t offset);

/* The offset of a row's cell, from 0, or of the last place in that row if it is shorter. */
size_t rows_offset(const struct rows *rows, const struct buffer *text, int row, int cell);

/* Which cell of its row an offset is. */
int rows_cell(const struct rows *rows, const struct buffer *text, size_t offset);

/* Where the next row starts, or the size of the text. */
size_t rows_end(const struct rows *rows, const struct buffer *text, int row);

#endif
