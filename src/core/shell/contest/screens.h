/* A contest's screens. Each borrows what it is given, and sets its answer as it closes. */
#ifndef CORE_SHELL_CONTEST_SCREENS_H
#define CORE_SHELL_CONTEST_SCREENS_H

#include "core/shell/contest/casting.h"

enum contest_answer {
    CONTEST_LEAVE,
    CONTEST_LOOK, /* At how it now stands. */
    CONTEST_BEGIN,
    CONTEST_PLAY,
    CONTEST_PEOPLE,
    CONTEST_CHANGE,
    CONTEST_UNDO,
    CONTEST_END,
};

/* Asks who plays in a tournament, and how. It answers CONTEST_BEGIN. In entries.c. */
struct scene *contest_entries_new(struct services *services, struct contest *contest,
                                  enum device opener, enum contest_answer *answer);

/* Everyone's card, on which they come and go. It answers CONTEST_BEGIN for a cup that has not
 * begun, and otherwise CONTEST_CHANGE. In people.c. */
struct scene *contest_people_new(struct services *services, struct contest *contest,
                                 enum device opener, enum contest_answer *answer);

/* Who is up next, and the standings. In board.c. */
struct contest_board {
    int swaps;           /* See casting_seat. */
    enum device presser; /* Whose answer it is. */
};

struct scene *contest_board_new(struct services *services, struct contest *contest,
                                struct contest_board *kept, enum contest_answer *answer);

/* The cup's bout. It saves the result itself, before showing it. In backing.c. */
struct scene *contest_backing_new(struct services *services, const struct contest *contest);

/* In podium.c. */
struct scene *contest_podium_new(struct services *services, const struct contest *contest,
                                 enum contest_answer *answer);

/* The question of both the board and the podium. In board.c. */
enum ui_answer contest_ask_to_undo(struct ui *ui, const struct contest *contest,
                                   const struct schedule *schedule);

#endif
