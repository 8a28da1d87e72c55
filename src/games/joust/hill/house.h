/* The warriors that come with the program, from assets/warriors. Each text opens with a comment on
 * its idea. The caller releases the rosters with roster_free. */
#ifndef GAMES_JOUST_HILL_HOUSE_H
#define GAMES_JOUST_HILL_HOUSE_H

#include "games/joust/hill/roster.h"

enum { HOUSE_LESSON_COUNT = 5 };

/* The house hill of those rules, in the order of their names. */
struct roster house_hill(const struct joust_rules *rules);

/* The lessons in order, under classic rules. They are not on the house hill. */
struct roster house_lessons(void);

#endif
