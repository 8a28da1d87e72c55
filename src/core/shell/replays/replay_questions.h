/* The overlays that the list of replays asks its questions with. */
#ifndef CORE_SHELL_REPLAYS_REPLAY_QUESTIONS_H
#define CORE_SHELL_REPLAYS_REPLAY_QUESTIONS_H

#include "core/shell/replays/replay_list.h"

/* Asks whose replays to show, and filters the list. */
struct scene *replay_questions_player(struct services *services, struct replay_list *list);

/* Asks whether to delete those selected, with keeping them in focus, and says what came of it. */
struct scene *replay_questions_delete(struct services *services, struct replay_list *list);

#endif
