/* The screen on which one side's warrior is chosen, from the bundled ones, the user's, and those
 * of the added folders. */
#ifndef GAMES_JOUST_UI_TITLE_PICKER_H
#define GAMES_JOUST_UI_TITLE_PICKER_H

#include "core/scene/scene.h"
#include "games/joust/library/pairing.h"

/* It borrows the pairing from the scene below, and puts the choice in it. */
struct scene *picker_open(struct services *services, struct pairing *pairing, enum joust_side side);

#endif
