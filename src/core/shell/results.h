/* The end of a match: a moment to see it, the last rally again if the game likes, and what next. */
#ifndef CORE_SHELL_RESULTS_H
#define CORE_SHELL_RESULTS_H

#include "core/shell/bout.h"

/* Takes the bout, and concludes it. */
struct scene *results_new(struct bout *bout);

#endif
