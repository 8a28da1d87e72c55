/* The lines above and below the workshop's code, which say how its text stands. */
#ifndef GAMES_JOUST_UI_WORKSHOP_STATUS_H
#define GAMES_JOUST_UI_WORKSHOP_STATUS_H

#include "core/ui/ui.h"
#include "games/joust/engine/diagnostic.h"
#include "games/joust/library/document.h"

/* Its name, whether it is saved, and where the cursor is. */
void status_add_name(struct ui *ui, const struct document *document);

/* Whether anything is wrong with the file or the text. */
bool status_has_problem(const struct document *document, const struct diagnostic *problem);

/* What that is, or else the tip. `problem` and `tip` may be NULL. Returns whether it is clicked or
 * tapped. */
bool status_add_problem(struct ui *ui, const struct document *document,
                        const struct diagnostic *problem, const char *tip);

#endif
