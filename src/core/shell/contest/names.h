/* The list in which people are put into a contest by name, whether or not they have a device. */
#ifndef CORE_SHELL_CONTEST_NAMES_H
#define CORE_SHELL_CONTEST_NAMES_H

#include "core/shell/contest/roll.h"

struct names_event {
    bool wants_new;
    int leaver; /* Someone who is to be taken out, or -1. */
};

/* The contest's guests and every name, under a button for a new one. It admits whoever is chosen.
 */
struct names_event names_add(struct ui *ui, struct services *services, struct contest *contest,
                             bool scrolls);

/* Says so if there are too few to begin. */
bool names_are_enough(struct services *services, const struct contest *contest);

#endif
