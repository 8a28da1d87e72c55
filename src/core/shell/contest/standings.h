/* How a contest stands, as parts of a screen. Each is a panel. */
#ifndef CORE_SHELL_CONTEST_STANDINGS_H
#define CORE_SHELL_CONTEST_STANDINGS_H

#include "core/shell/contest/schedule.h"

struct standings {
    struct services *services;
    const struct contest *contest;
    const struct schedule *schedule;
};

/* A knockout's rounds: a tree where there is room, and otherwise one under another. In bracket.c.
 */
void standings_add_bracket(struct ui *ui, struct standings standings);

/* A row for each entrant, the best first. */
void standings_add_table(struct ui *ui, struct standings standings);

/* A tournament's matches, in a list that keeps `*selected` in view. */
void standings_add_matches(struct ui *ui, struct standings standings, int *selected);

/* The cup's rounds, and how far it has come. */
void standings_add_rounds(struct ui *ui, struct standings standings);

/* Points that have just been gained or given up: "+2". */
void standings_add_change(struct ui *ui, enum ui_size size, int change);

/* "Final", and so on. */
const char *standings_name_stage(enum schedule_stage stage);

/* For bracket.c: who is on one side of a match, and the colour that says how they did. */
void standings_add_side(struct ui *ui, struct standings standings,
                        const struct schedule_match *match, int side, struct ui_look look);
uint32_t standings_colour(const struct schedule_match *match, int side);

#endif
