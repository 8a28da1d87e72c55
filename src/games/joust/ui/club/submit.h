/* The flow that submits a warrior to a folder: it asks for a name, tries the warrior, says what
 * would happen, and does that only if the user agrees. */
#ifndef GAMES_JOUST_UI_CLUB_SUBMIT_H
#define GAMES_JOUST_UI_CLUB_SUBMIT_H

#include "core/scene/scene.h"
#include "games/joust/engine/warrior.h"
#include "games/joust/library/hill_list.h"

/* The hill must have a folder. It keeps what it needs of the hill and the warrior, and sets
 * `*submitted` once the folder may have changed. */
struct scene *submit_open(struct services *services, const struct hill_entry *hill,
                          const struct warrior *warrior, bool *submitted);

#endif
