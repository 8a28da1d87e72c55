/* The screen on which each pose's cells are chosen, on a picture of the sheet. */
#ifndef GAMES_VOLLEYRING_PACKS_ADDING_PICKER_H
#define GAMES_VOLLEYRING_PACKS_ADDING_PICKER_H

#include "core/scene/scene.h"
#include "games/volleyring/packs/adding/draft.h"

/* It changes the draft, which must have cells. */
struct scene *volley_picker_new(struct services *services, struct volley_draft *draft,
                                enum volley_pose pose);

/* "Run: cells 2-7", or what the pose falls back on. */
const char *volley_picker_describe(struct ui *ui, const struct volley_draft *draft,
                                   enum volley_pose pose);

#endif
