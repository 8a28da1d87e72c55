/* Text. Inside the programs it is always UTF-8; utf8_from_file brings it in from other forms. */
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

void utf8_append(struct buffer *out, uint32_t character);

/* Whether a terminal would act on the character rather than show it. */
bool utf8_is_control(uint32_t character);

/* Appends the text with a '?' for each control character, and with no invalid byte. */
void utf8_append_printable(struct buffer *out, const char *text, size_t size);

/* Copies as much of the text as fits, without cutting a character. */
void utf8_copy(char *out, size_t capacity, const char *text);

enum utf8_encoding { UTF8_PLAIN, UTF8_UTF16_LE, UTF8_UTF16_BE };

/* A text file's encoding, and the size of its byte order mark, if any. UTF-16 with no mark is known
 * by its ASCII characters, each of which has a zero byte beside it. */
enum utf8_encoding utf8_detect(const void *bytes, size_t size, size_t *mark_size);

/* Appends a text file's contents as UTF-8 with no byte order mark. It reads UTF-16 and UTF-8; a
 * byte that is neither is taken as Windows-1252, which contains Latin-1. Line ends are left as they
 * are. */
void utf8_from_file(struct buffer *out, const void *bytes, size_t size);

#endif
