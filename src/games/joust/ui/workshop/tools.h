/* The workshop's commands for finding a place in the text, and for studying the warrior. */
#ifndef GAMES_JOUST_UI_WORKSHOP_TOOLS_H
#define GAMES_JOUST_UI_WORKSHOP_TOOLS_H

#include "games/joust/ui/workshop/state.h"

workshop_command tools_find, tools_find_next, tools_find_previous;
workshop_command tools_go_to_problem, tools_go_to_bracket;

workshop_command tools_watch;

/* These wait for the score to catch up with the text, and refuse if that has an error. */
workshop_command tools_run_to_cursor, tools_go_to_cycle, tools_profile, tools_tune, tools_breed;

#endif
