/* The three formats of tournament, with those who leave and those who come late. Stored
 * tournaments keep only their results, so the order of these matches never changes. */
#ifndef CORE_SHELL_CONTEST_TOURNAMENT_H
#define CORE_SHELL_CONTEST_TOURNAMENT_H

#include "core/shell/contest/schedule.h"

/* A knockout always has these matches, stage by stage. With few entrants, most are unopposed. */
enum {
    TOURNAMENT_QUARTER_FINALS = 0,
    TOURNAMENT_SEMI_FINALS = 4,
    TOURNAMENT_THIRD_PLACE = 6,
    TOURNAMENT_FINAL,
};

struct schedule tournament_schedule(const struct contest *contest);

#endif
