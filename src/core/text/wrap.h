/* Where a paragraph breaks into lines: at a newline, at a space, and beside a letter of Chinese or
 * Japanese, which are written with no spaces. A word that is longer than a line is cut. */
#ifndef CORE_TEXT_WRAP_H
#define CORE_TEXT_WRAP_H

#include "core/base/common.h"

/* The size in bytes of the first line, when lines hold that many cells. It has at least one letter,
 * unless a newline comes first. */
size_t wrap_line(const char *text, int cells);

/* Where the next line starts, after one of that size. */
const char *wrap_after(const char *text, size_t size);

/* The cells of the widest part that has no break in it. */
int wrap_least_cells(const char *text);

#endif
