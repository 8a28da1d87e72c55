/* The trials of every game, with the medal that the traveller holds in each. */
#ifndef CORE_SHELL_TRIALS_LIST_H
#define CORE_SHELL_TRIALS_LIST_H

#include "core/shell/tour/traveller.h"

/* It borrows the traveller. */
struct scene *trial_list_new(struct traveller *traveller, const struct asset *music);

#endif
