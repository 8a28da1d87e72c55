/* An error or a warning about a warrior's text. It carries its own piece of that text, so it can be
 * copied freely and outlives the text. */
#ifndef GAMES_JOUST_ENGINE_DIAGNOSTIC_H
#define GAMES_JOUST_ENGINE_DIAGNOSTIC_H

#include "core/base/translate.h"
#include "core/base/utf8.h"

enum {
    DIAGNOSTIC_MESSAGE_SIZE = 400,
    DIAGNOSTIC_REACH = 36, /* Characters shown on each side of the place, in a long line. */
    DIAGNOSTIC_EXCERPT_SIZE = (2 * DIAGNOSTIC_REACH + 1) * UTF8_MAX_BYTES + 8,
};

enum diagnostic_kind {
    DIAGNOSTIC_ERROR,
    DIAGNOSTIC_LOOKALIKE, /* A typographic dash or ellipsis, which is only a comment. */
    DIAGNOSTIC_NO_COUNT,  /* A group with no count, which is dropped. */
};

struct diagnostic {
    enum diagnostic_kind kind;
    size_t offset; /* In bytes of the UTF-8 text. */
    int line;      /* From 1; or 0 when it concerns the whole file, and has no excerpt. */
    int column;    /* From 1, in characters. */
    char message[DIAGNOSTIC_MESSAGE_SIZE];
    char excerpt[DIAGNOSTIC_EXCERPT_SIZE]; /* The line, or the part around the place; printable. */
    size_t caret;                          /* The place, in bytes of the excerpt. */
};

struct diagnostic diagnostic_at(enum diagnostic_kind kind, const char *text, size_t size,
                                size_t offset, const char *message);

/* An error with no place. */
struct diagnostic diagnostic_of_file(const char *message);

/* Appends "2:7: this [ is never closed". */
void diagnostic_summary(struct buffer *out, const struct diagnostic *diagnostic);

/* Appends "file:2:7: this [ is never closed", the line and a caret, with no last newline. */
void diagnostic_format(struct buffer *out, const char *file, const struct diagnostic *diagnostic);

#endif
