/* What the workshop does with files, and the questions that it asks on the way. */
#ifndef GAMES_JOUST_UI_WORKSHOP_COMMANDS_H
#define GAMES_JOUST_UI_WORKSHOP_COMMANDS_H

#include "games/joust/ui/workshop/state.h"

/* These replace the document, so ask commands_guard first if there is one. */
void commands_start_new(struct workshop *workshop);
void commands_start_copy(struct workshop *workshop, const struct warrior *warrior);
void commands_start_file(struct workshop *workshop, const char *path);

/* A dialog to show if the text would be lost by letting go of it, or else NULL. */
struct scene *commands_guard(struct workshop *workshop);

struct scene_change commands_run(struct workshop *workshop, enum command command);

/* Acts on whatever an overlay has answered, or was left for the next update. */
struct scene_change commands_follow_up(struct workshop *workshop);

#endif
