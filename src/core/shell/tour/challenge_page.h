/* The screen of today's challenge: its terms, the day's results here, and their links. */
#ifndef CORE_SHELL_TOUR_CHALLENGE_PAGE_H
#define CORE_SHELL_TOUR_CHALLENGE_PAGE_H

#include "core/shell/tour/traveller.h"

/* Borrows the traveller. `today` is challenge_today, or a test's calendar. */
struct scene *challenge_page_new(struct traveller *traveller, int32_t (*today)(void),
                                 const struct asset *music);

#endif
