/* How a contest's people appear in its matches: their characters, their seats, and the devices that
 * they borrow. */
#ifndef CORE_SHELL_CONTEST_CASTING_H
#define CORE_SHELL_CONTEST_CASTING_H

#include "core/shell/contest/roll.h"
#include "core/shell/match/portrait.h"

/* Those who have never chosen a character keep the one that they show, whatever the order becomes.
 * Of two who look alike, the later is lent a colour for the contest. */
void casting_keep_looks(struct services *services, struct contest *contest);

/* To the next or the previous that is on offer. */
void casting_cycle_character(struct services *services, struct contest *contest,
                             const struct game *game, int person, int step);

/* Who has each seat of a match: a person, or -1 where the computer has it. */
struct casting_seating {
    struct match_plan plan;
    int people[SIM_MAX_SEATS];
    bool borrows; /* Someone has a device that is not their own. */
};

/* For the next match. Each number of `swaps` lends the devices out in another way. */
struct casting_seating casting_seat(struct services *services, const struct contest *contest,
                                    const struct schedule *schedule, int swaps);

/* It lasts as ui_format's strings do. */
struct portrait_subject casting_portrait(struct ui *ui, struct services *services,
                                         const struct contest *contest, int person);

#endif
