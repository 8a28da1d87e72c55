/* Finds what is wrong with a screen on the display that it is laid out for: clipped or overlapping
 * text, low contrast, small text or targets, and controls that a pad, the keyboard or a finger
 * cannot reach. */
#ifndef TESTS_GALLERY_INSPECTION_H
#define TESTS_GALLERY_INSPECTION_H

#include "core/ui/tree.h"
#include "support/driver.h"

/* Appends a line for each fault. It scrolls through a page, and looks at both ends of a list, and
 * behind "More". */
void inspection_run(struct driver *driver, struct buffer *faults);

/* Its two halves: what the tree shows, and what a drawing does. `draw` must draw on the screen. */
void inspection_of_tree(const struct ui *ui, struct buffer *faults);
void inspection_of_drawing(const struct ui *ui, const struct screen *screen, struct fonts *fonts,
                           void (*draw)(void *context), void *context, struct buffer *faults);

/* Adds a line, unless it is there already. */
void inspection_report(struct buffer *faults, const char *format, ...) PRINTF_LIKE(2, 3);

/* The pseudo-language puts this after each message, so what lacks it is a name or a number. */
#define INSPECTION_MESSAGE_END "»"

#endif
