#include "games/joust/ui/parts/wrap.h"

#include "core/base/utf8.h"

bool wrap_advance(struct row *row, const char *text, size_t size, int columns)
{
    struct row after_space = {0};
    for (int cell = 0; cell < columns; cell++) {
        if (row->start == size) {
            return false;
        }
        const char first_byte = text[row->start];
        if ((uint8_t)first_byte <= INT8_MAX) {
            row->start++;
        } else {
            utf8_next(text, size, &row->start);
        }
        row->column++;
        if (first_byte == '\n' || (first_byte == '\r' && text[row->start] != '\n')) {
            *row = (struct row){row->start, row->line + 1, 1};
            return true;
        }
        if (first_byte == ' ' && cell >= columns / 2) {
            after_space = *row;
        }
    }
    if (after_space.start > 0) {
        *row = after_space;
    }
    return true;
}
