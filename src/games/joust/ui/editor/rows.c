#include "games/joust/ui/editor/rows.h"

#include "core/base/memory.h"
#include "core/base/utf8.h"

#include <stdlib.h>

void rows_free(struct rows *rows)
{
    free(rows->items);
    *rows = (struct rows){0};
}

void rows_update(struct rows *rows, const struct buffer *text, size_t changed)
{
    struct row row = {.line = 1, .column = 1};
    if (rows->count > 0) {
        rows->count = int_max(0, rows_find(rows, changed) - WRAP_REACH);
        row = rows->items[rows->count];
    }
    do {
        rows->items =
            memory_grow(rows->items, &rows->capacity, (size_t)rows->count + 1, sizeof row);
        rows->items[rows->count++] = row;
    } while (wrap_advance(&row, buffer_text(text), text->size, rows->columns));
}

int rows_find(const struct rows *rows, size_t offset)
{
    int low = 0;
    int high = rows->count - 1;
    while (low < high) {
        const int middle = (low + high + 1) / 2;
        if (rows->items[middle].start <= offset) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}

size_t rows_end(const struct rows *rows, const struct buffer *text, int row)
{
    return row + 1 < rows->count ? rows->items[row + 1].start : text->size;
}

size_t rows_offset(const struct rows *rows, const struct buffer *text, int row, int cell)
{
    const size_t end = rows_end(rows, text, row);
    const size_t last = row + 1 < rows->count ? utf8_previous(text->data, end) : end;
    size_t at = rows->items[row].start;
    for (; cell > 0 && at < last; cell--) {
        utf8_next(text->data, text->size, &at);
    }
    return at;
}

int rows_cell(const struct rows *rows, const struct buffer *text, size_t offset)
{
    const size_t start = rows->items[rows_find(rows, offset)].start;
    return (int)utf8_length(buffer_text(text) + start, offset - start);
}
