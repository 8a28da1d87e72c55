/* Between the bytes of a text file and UTF-8. This is the only caller of iconv.
 *
 * A file has one encoding. It is UTF-16 if a byte order mark says so, or if its ASCII characters
 * each have a zero byte beside them. Otherwise it is UTF-8 if all of it is valid as that, and
 * Windows-1252 if not; or Latin-1, which reads any bytes, if it has one that Windows-1252 lacks. */
#ifndef CORE_BASE_ENCODING_H
#define CORE_BASE_ENCODING_H

#include "core/base/buffer.h"

enum encoding_kind {
    ENCODING_UTF8,
    ENCODING_UTF16_LE,
    ENCODING_UTF16_BE,
    ENCODING_WINDOWS_1252,
    ENCODING_LATIN_1,
};

struct encoding {
    enum encoding_kind kind;
    bool marked; /* The file begins with a byte order mark. */
};

struct encoding encoding_of(const void *bytes, size_t size);

bool encoding_is_utf16(struct encoding encoding);

/* Appends a file's text, with no byte order mark and with its line ends as they are. In UTF-16,
 * half of a pair becomes U+FFFD, and an odd last byte is left out. */
void encoding_decode(struct buffer *out, const void *bytes, size_t size);

/* Appends the bytes of a file that holds the text, in the encoding of the original, and with the
 * damage that decoding hid, so that the original's own text gives the same bytes. If the encoding
 * lacks one of the characters, the file is in UTF-8 instead. UTF-16 gets a mark if it could not be
 * known without one. */
void encoding_encode(struct buffer *out, const struct buffer *original, const char *text,
                     size_t size);

#endif
