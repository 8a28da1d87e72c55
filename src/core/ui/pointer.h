/* What the mouse and fingers do. The mouse chooses as its button goes down. A finger chooses as it
 * lifts, unless it has pulled: then it scrolls, and what it flicks runs on. */
#ifndef CORE_UI_POINTER_H
#define CORE_UI_POINTER_H

#include "core/ui/tree.h"

/* Posts the events of `ui->input`. */
void pointer_react(struct ui *ui);

/* Whether one is down, or something is still running on. */
bool pointer_is_busy(const struct ui *ui);

/* Whether a finger is on the node, and has not pulled. */
bool pointer_is_on(const struct ui *ui, const struct ui_node *node);

/* Whether a finger is down. */
bool pointer_is_touching(const struct ui *ui);

#endif
