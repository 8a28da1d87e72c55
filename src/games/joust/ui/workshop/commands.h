/* The workshop's menu and its shortcuts. */
#ifndef GAMES_JOUST_UI_WORKSHOP_COMMANDS_H
#define GAMES_JOUST_UI_WORKSHOP_COMMANDS_H

#include "games/joust/ui/workshop/state.h"

/* NULL if the stroke is no shortcut. */
workshop_command *commands_find(struct stroke stroke);

workshop_command commands_open_menu;

/* Acts on whatever an overlay has answered, or was left for the next update. */
workshop_command commands_follow_up;

#endif
