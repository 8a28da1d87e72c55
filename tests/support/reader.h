/* Reads a frame as it is drawn: all its text, and that of the menu row in focus. It knows the focus
 * as a player does, by the bar with a gold mark at its left end. */
#ifndef TESTS_SUPPORT_READER_H
#define TESTS_SUPPORT_READER_H

#include "core/text/text.h"

/* A zeroed one is ready. Release it with reader_free. */
struct reader {
    struct buffer all; /* A line for each string. */
    struct buffer focused;
    bool line_in_focus; /* Of the line that starts at `line_start` in `all`. */
    size_t line_start;
    const struct canvas *canvas; /* Where the last mark was seen... */
    struct rect mark;            /* ...and a column of it. */
};

/* Draw the frame between these two. */
void reader_start(struct reader *reader, struct fonts *fonts);
void reader_finish(struct reader *reader, struct fonts *fonts);

void reader_free(struct reader *reader);

#endif
