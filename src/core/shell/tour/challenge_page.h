/* The screen of today's challenge: its terms, the day's results here, and their links. */
#ifndef CORE_SHELL_TOUR_CHALLENGE_PAGE_H
#define CORE_SHELL_TOUR_CHALLENGE_PAGE_H

#include "core/shell/tour/traveller.h"

/* Borrows the traveller. The day is one of challenge.h. */
struct scene *challenge_page_new(struct traveller *traveller, int32_t day,
                                 const struct asset *music);

#endif
