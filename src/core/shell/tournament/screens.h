/* A tournament's screens. Each borrows what it is given, and sets its answer as it closes. */
#ifndef CORE_SHELL_TOURNAMENT_SCREENS_H
#define CORE_SHELL_TOURNAMENT_SCREENS_H

#include "core/shell/tournament/saved_tournament.h"

enum tournament_answer { TOURNAMENT_LEAVE, TOURNAMENT_GO_ON, TOURNAMENT_PLAY, TOURNAMENT_END };

/* Asks who plays, and how, for the tournament's game. It fills in the rest, and makes the draw,
 * before it answers TOURNAMENT_GO_ON. In entries.c. */
struct scene *tournament_entries_new(struct services *services, struct saved_tournament *tournament,
                                     enum tournament_answer *answer);

/* Says who is up next, and keeps two different devices in the seats for them. In board.c. */
struct scene *tournament_board_new(struct services *services,
                                   const struct saved_tournament *tournament, struct seats *seats,
                                   enum tournament_answer *answer);

/* In podium.c. */
struct scene *tournament_podium_new(struct services *services,
                                    const struct saved_tournament *tournament,
                                    enum tournament_answer *answer);

#endif
