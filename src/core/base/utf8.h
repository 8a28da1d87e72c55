/* Walking, measuring and comparing text, which inside the programs is always UTF-8. utf8proc knows
 * the characters. encoding.h brings text in from other forms.
 *
 * A letter is what a reader takes for one: a character, with the combining marks that follow it.
 * It fills one cell, or two if it is wide, as those of Chinese, Japanese and Korean are. */
#ifndef CORE_BASE_UTF8_H
#define CORE_BASE_UTF8_H

#include "core/base/buffer.h"

enum { UTF8_REPLACEMENT = 0xFFFD, UTF8_MAX_BYTES = 4 };

/* Decodes the character at `*at` and moves past it. `*at` must be below `size`. A byte that starts
 * no valid character yields UTF8_REPLACEMENT. */
uint32_t utf8_next(const char *text, size_t size, size_t *at);

/* Where the character before `at` starts. */
size_t utf8_previous(const char *text, size_t at);

/* How many characters the bytes hold. */
size_t utf8_length(const char *text, size_t size);

bool utf8_is_valid(const char *text, size_t size);

void utf8_append(struct buffer *out, uint32_t character);

/* The cells that a terminal gives the character: 0, 1 or 2. */
int utf8_width(uint32_t character);

/* Moves past the letter at `*at`, which must be below `size`, and returns its cells: 1 or 2. */
int utf8_next_letter(const char *text, size_t size, size_t *at);

/* Where the letter before `at` starts. */
size_t utf8_previous_letter(const char *text, size_t at);

/* How many cells the letters fill. */
int utf8_cells(const char *text, size_t size);

/* The size of the longest start of the text that fits in that many cells, and where the longest end
 * that does begins. */
size_t utf8_head(const char *text, size_t size, int cells);
size_t utf8_tail(const char *text, size_t size, int cells);

/* The form with which it begins a sentence. */
uint32_t utf8_capital(uint32_t character);

/* Whether two texts differ only in letter case, or in how their accents are composed. */
bool utf8_equal_fold(const char *a, const char *b);

/* Whether a terminal would act on the character rather than show it. */
bool utf8_is_control(uint32_t character);

/* Appends the text with a '?' for each control character, and with no invalid byte. */
void utf8_append_printable(struct buffer *out, const char *text, size_t size);

/* Copies as many of the text's letters as fit. */
void utf8_copy(char *out, size_t capacity, const char *text);

/* Likewise, of what utf8_append_printable makes of it. */
void utf8_copy_printable(char *out, size_t capacity, const char *text);

#endif
