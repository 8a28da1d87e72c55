/* One line of text being edited, with its caret, selection and undo, and what each key does to it.
 * field.h shows one. A zeroed line is empty and has no limit; release one with line_free. */
#ifndef CORE_UI_LINE_H
#define CORE_UI_LINE_H

#include "core/base/buffer.h"
#include "core/input/desktop.h"
#include "core/input/input.h"

/* Set its limits and read the rest freely. Places in the text are in bytes. */
struct line {
    size_t longest;    /* In characters, or 0. */
    size_t most_bytes; /* Or 0. */

    struct buffer text;
    size_t caret;
    size_t anchor; /* The selection lies between this and the caret. */

    struct buffer replaced; /* Stacks of whole texts, each with its NUL: for undo... */
    struct buffer undone;   /* ...and for redo. */
    bool typing;            /* What is typed next is undone with what was typed last. */
};

struct line_span {
    size_t start;
    size_t end;
};

enum line_outcome {
    LINE_DONE,
    LINE_FULL, /* It has taken as much as fits. */
    LINE_CLIPBOARD_EMPTY,
    LINE_PASTE_FAILED,
};

/* Starts afresh with that text, even past the limits, and with the caret at its end. */
void line_set(struct line *line, const char *text);
void line_free(struct line *line);

struct line_span line_selection(const struct line *line);
void line_select_all(struct line *line);
void line_select_word(struct line *line);

/* With `select`, the anchor stays where it is. */
void line_place(struct line *line, size_t at, bool select);

/* A key with no meaning here does nothing. */
enum line_outcome line_press(struct line *line, struct stroke stroke,
                             const struct desktop *desktop);

#endif
