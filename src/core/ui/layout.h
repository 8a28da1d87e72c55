/* Gives each node its rectangle: widths from the leaves up and then from the root down, and then,
 * since text wraps, heights in the same way. Every box is lines of parts: a column has one part to
 * a line, and a row has one line. */
#ifndef CORE_UI_LAYOUT_H
#define CORE_UI_LAYOUT_H

#include "core/ui/tree.h"

void layout_measure(struct ui *ui);

/* After layout_measure, and again whenever something has scrolled. */
void layout_place(struct ui *ui);

/* Scrolls whatever holds the node until it is in view. */
void layout_reveal(struct ui *ui, const struct ui_node *node);

#endif
