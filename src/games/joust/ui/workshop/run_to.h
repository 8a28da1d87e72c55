/* The flow that looks for the first moment at which a warrior is about to run an instruction,
 * and gives way to the theatre, paused there. It tries the picked charge, then the rest of that
 * match, and then the other matches. */
#ifndef GAMES_JOUST_UI_WORKSHOP_RUN_TO_H
#define GAMES_JOUST_UI_WORKSHOP_RUN_TO_H

#include "core/scene/scene.h"
#include "games/joust/ui/scores/match_list.h"

/* It borrows the list from the scene below. `offset` is the instruction's, in the warrior's text.
 */
struct scene *run_to_open(struct services *services, const struct match_list *matches,
                          size_t offset);

#endif
