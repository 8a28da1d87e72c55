/* The bar at the foot, made of a screen's commands: hints for a pad or the keyboard, or buttons for
 * fingers. It also decides when a command is given. */
#ifndef CORE_UI_BAR_H
#define CORE_UI_BAR_H

#include "core/ui/tree.h"

/* Once the screen has said what it holds: adds the bars, any notice, and "More" if it is open. */
void bar_build(struct ui *ui);

void bar_give(struct ui *ui, uint32_t command, int step);

/* `repeated` is the device's share of the tick's. */
void bar_react(struct ui *ui, enum device device, uint32_t repeated);

/* Returns whether it was a command's. */
bool bar_take_stroke(struct ui *ui, struct stroke stroke);

/* A command's button is being held, and may be due to repeat. */
void bar_hold(struct ui *ui, const struct ui_node *button, bool due);

#endif
