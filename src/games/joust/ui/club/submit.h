/* The flow that submits a warrior to a folder: it asks for a name, tries the warrior, says what
 * would happen, and does that only if the user agrees. */
#ifndef GAMES_JOUST_UI_CLUB_SUBMIT_H
#define GAMES_JOUST_UI_CLUB_SUBMIT_H

#include "core/scene/scene.h"
#include "games/joust/engine/rules.h"
#include "games/joust/library/document.h"

/* A plain folder gets those rules. It keeps what it needs of the folder and the document, and sets
 * `*submitted` once the folder may have changed. */
struct scene *submit_open(struct services *services, const char *folder,
                          const struct joust_rules *rules, const struct document *document,
                          bool *submitted);

#endif
