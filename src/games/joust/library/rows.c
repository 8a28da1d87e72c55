#include "games/joust/library/rows.h"

#include "core/base/memory.h"
#include "core/base/utf8.h"

#include <stdlib.h>

enum {
    BOOKMARK_ROWS = 8,
    WRAP_REACH = 2, /* Where a row ends can depend on the text of this many rows after it. */
};

/* Moves the start, line and column on to those of the next row. At the last row it returns false,
 * and moves them to the text's end. A line end needs a cell of its own. */
static bool wrap(const struct rows *rows, struct row *row)
{
    const char *text = rows->text;
    struct row after_space = {0};
    for (int cell = 0; cell < rows->columns; cell++) {
        if (row->start == rows->size) {
            return false;
        }
        const char first_byte = text[row->start];
        if ((uint8_t)first_byte <= INT8_MAX) {
            row->start++;
        } else {
            utf8_next(text, rows->size, &row->start);
        }
        row->column++;
        if (first_byte == '\n' || (first_byte == '\r' && text[row->start] != '\n')) {
            row->line++;
            row->column = 1;
            return true;
        }
        if (first_byte == ' ' && cell >= rows->columns / 2) {
            after_space = *row;
        }
    }
    if (after_space.start > 0) {
        *row = after_space;
    }
    return true;
}

/* Sets the row's end, and fills in all of the next but its end. False if there is no next. */
static bool measure(const struct rows *rows, struct row *row, struct row *next)
{
    *next = *row;
    bool more = wrap(rows, next);
    if (!rows->editable) {
        const char first_byte = rows->text[next->start];
        if (next->column > 1 && (first_byte == '\n' || first_byte == '\r')) {
            wrap(rows, next);
        }
        more = next->start < rows->size;
    }
    next->index = row->index + 1;
    row->end = next->start;
    return more;
}

static int bookmark_before(const struct rows *rows, size_t offset)
{
    int low = 0;
    int high = (rows->count - 1) / BOOKMARK_ROWS;
    while (low < high) {
        const int middle = (low + high + 1) / 2;
        if (rows->bookmarks[middle].start <= offset) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}

void rows_free(struct rows *rows)
{
    free(rows->bookmarks);
    *rows = (struct rows){0};
}

void rows_update(struct rows *rows, const char *text, size_t size, size_t changed)
{
    _Static_assert(WRAP_REACH <= BOOKMARK_ROWS, "going back one bookmark must be enough");
    struct row next = {.line = 1, .column = 1};
    if (rows->count > 0) {
        next = rows->bookmarks[int_max(0, bookmark_before(rows, changed) - 1)];
    }
    rows->text = text;
    rows->size = size;
    struct row row;
    do {
        row = next;
        if (row.index % BOOKMARK_ROWS == 0) {
            const size_t slot = (size_t)row.index / BOOKMARK_ROWS;
            rows->bookmarks = memory_grow(rows->bookmarks, &rows->capacity, slot + 1, sizeof row);
            rows->bookmarks[slot] = row;
        }
    } while (measure(rows, &row, &next));
    rows->count = row.index + 1;
}

struct row rows_get(const struct rows *rows, int index)
{
    struct row row = rows->bookmarks[index / BOOKMARK_ROWS];
    struct row next;
    while (measure(rows, &row, &next) && row.index < index) {
        row = next;
    }
    return row;
}

struct row rows_find(const struct rows *rows, size_t offset)
{
    struct row row = rows->bookmarks[bookmark_before(rows, offset)];
    struct row next;
    while (measure(rows, &row, &next) && row.end <= offset) {
        row = next;
    }
    return row;
}

size_t rows_offset(const struct rows *rows, int index, int cell)
{
    const struct row row = rows_get(rows, index);
    const size_t last = index + 1 < rows->count ? utf8_previous(rows->text, row.end) : row.end;
    size_t at = row.start;
    for (; cell > 0 && at < last; cell--) {
        utf8_next(rows->text, rows->size, &at);
    }
    return at;
}

int rows_cell(const struct rows *rows, size_t offset)
{
    const size_t start = rows_find(rows, offset).start;
    return (int)utf8_length(rows->text + start, offset - start);
}
