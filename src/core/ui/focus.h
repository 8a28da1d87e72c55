/* What keys and pads do: they give commands, move a focus, and work the control that has it. */
#ifndef CORE_UI_FOCUS_H
#define CORE_UI_FOCUS_H

#include "core/ui/tree.h"

/* After a layout: gives each focus a control that exists. */
void focus_settle(struct ui *ui);

/* Of the top layer. NULL if it has no control. */
struct ui_node *focus_node(const struct ui *ui, int focus);

/* Which focus a device moves. */
int focus_of_device(const struct ui *ui, enum device device);

/* Whether that focus can go to the node. */
bool focus_serves(const struct ui *ui, int focus, const struct ui_node *node);

bool focus_is_on(const struct ui *ui, const struct ui_node *node);
void focus_set(struct ui *ui, int focus, const struct ui_node *node);

/* The actions that the top layer's commands have taken, by bit. */
uint32_t focus_claimed(const struct ui *ui);

/* Where a fresh press of an arrow, or of ACTION_SWITCH, takes that focus from a node, once the node
 * has nothing left to scroll. NULL if it stays. */
struct ui_node *focus_neighbour(const struct ui *ui, int focus, const struct ui_node *from,
                                enum action action);

/* Posts the events of `ui->input`, and takes from it the strokes that it uses. */
void focus_react(struct ui *ui);

/* Posts that a control is chosen, unless it is disabled. */
void focus_choose(struct ui *ui, const struct ui_node *node);

#endif
