/* The questions that the list of replays asks over itself. Each is a dialog that acts on its own
 * answer, and returns whether it is closed. The list must not be reloaded while one is open. */
#ifndef CORE_SHELL_REPLAYS_REPLAY_QUESTIONS_H
#define CORE_SHELL_REPLAYS_REPLAY_QUESTIONS_H

#include "core/shell/replays/replay_list.h"

/* Everyone, and then each player. The caller frees `names`. */
struct replay_players {
    const char **names;
    int count;
    int selected;
};

struct replay_players replay_questions_list_players(const struct replay_list *list);

/* Whose replays to show. */
bool replay_questions_player(struct ui *ui, struct replay_list *list,
                             struct replay_players *players);

/* Whether to delete those selected, with keeping them in focus. If it sets `agreed`, it is not over
 * until they have gone. */
bool replay_questions_delete(struct ui *ui, const struct replay_list *list, bool *agreed);

#endif
