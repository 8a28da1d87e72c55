/* One of the values that a setting or a game's option can take. */
#ifndef CORE_BASE_CHOICE_H
#define CORE_BASE_CHOICE_H

#include "core/base/translate.h"

struct choice {
    const char *id;    /* In files and on the command line. It is lower case, and never changes. */
    const char *label; /* For players, in N_(). NULL if the id will do, as a number does. */
};

/* For a switch. */
extern const struct choice choice_off_on[2];

/* In the player's language. */
const char *choice_label(const struct choice *choice);

#endif
