/* The cup, and the tournament in each game, that are under way: see contest_file.h. Whichever
 * change ends one enters it in the hall of fame, and whichever reopens it takes that back. */
#ifndef CORE_SHELL_CONTEST_SAVED_CONTEST_H
#define CORE_SHELL_CONTEST_SAVED_CONTEST_H

#include "core/shell/contest/contest.h"

/* As it now stands on disk, with each player's present name. With no game, the cup. False if there
 * is none. */
bool saved_contest_load(struct store *store, const struct game *game, struct contest *contest);

/* Each of these takes the contest as the user saw it, and is one transaction. It changes nothing,
 * and returns false, if another copy of the arcade has got there first. */

bool saved_contest_begin(struct store *store, const struct contest *contest);

/* For people's coming and going. */
bool saved_contest_change(struct store *store, const struct contest *seen,
                          const struct contest *changed);

/* It fills in who was present. */
bool saved_contest_add_result(struct store *store, const struct contest *seen,
                              struct contest_result result);

/* Whether it was someone's leaving that ended it, and not a match. */
bool saved_contest_ended_by_leaving(const struct contest *contest);

/* Takes back that leaving, or else the last result, with its win between two names. */
bool saved_contest_undo(struct store *store, const struct game_list *games,
                        const struct contest *seen);

/* At whatever stage it has come to, unless that is another than the end that the user saw. */
void saved_contest_end(struct store *store, const struct contest *seen);

#endif
