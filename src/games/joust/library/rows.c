#include "games/joust/library/rows.h"

#include "core/base/memory.h"
#include "core/base/utf8.h"

#include <stdlib.h>

enum {
    BOOKMARK_ROWS = 8,
    WRAP_REACH = 2, /* Where a row ends can depend on the text of this many rows after it. */
};

uint32_t rows_shown(uint32_t character)
{
    if (!utf8_is_control(character)) {
        return character;
    }
    return character == '\n' || character == '\r' || character == '\t' ? ' ' : '?';
}

/* Moves past a letter, and returns its cells. The text's end counts as one. */
static int pass(const struct rows *rows, size_t *at)
{
    if (*at + 1 >= rows->size || (uint8_t)(rows->text[*at] | rows->text[*at + 1]) <= INT8_MAX) {
        ++*at;
        return 1;
    }
    return utf8_next_letter(rows->text, rows->size, at);
}

/* Moves the start, line and column on to those of the next row. At the last row it returns false,
 * and moves them to the text's end. A line end needs a cell of its own. */
static bool wrap(const struct rows *rows, struct row *row)
{
    const char *text = rows->text;
    struct row after_space = {0};
    for (int cells = 0; cells < rows->columns;) {
        const char first_byte = text[row->start];
        size_t next = row->start;
        cells += pass(rows, &next);
        if (cells > rows->columns) {
            break;
        }
        if (row->start == rows->size) {
            return false;
        }
        const size_t size = next - row->start;
        row->column += size == 1 ? 1 : (int)utf8_length(text + row->start, size);
        row->start = next;
        if (first_byte == '\n' || (first_byte == '\r' && text[row->start] != '\n')) {
            row->line++;
            row->column = 1;
            return true;
        }
        if (first_byte == ' ' && cells > rows->columns / 2) {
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

int rows_rewrap(struct rows *rows, int columns, int index)
{
    if (columns == rows->columns) {
        return index;
    }
    const size_t start = rows_get(rows, index).start;
    rows->columns = columns;
    rows_update(rows, rows->text, rows->size, 0);
    return rows_find(rows, start).index;
}

int rows_lines(const struct rows *rows)
{
    return rows_get(rows, rows->count - 1).line;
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
    const size_t last =
        index + 1 < rows->count ? utf8_previous_letter(rows->text, row.end) : row.end;
    size_t at = row.start;
    for (size_t next = at; at < last; at = next) {
        cell -= pass(rows, &next);
        if (cell < 0) {
            break;
        }
    }
    return at;
}

int rows_cells(const struct rows *rows, size_t start, size_t end)
{
    return utf8_cells(rows->text + start, end - start);
}

int rows_cell(const struct rows *rows, size_t offset)
{
    return rows_cells(rows, rows_find(rows, offset).start, offset);
}

int rows_column(const struct rows *rows, size_t offset)
{
    const struct row row = rows_find(rows, offset);
    return row.column + (int)utf8_length(rows->text + row.start, offset - row.start);
}
