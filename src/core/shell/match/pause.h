/* The pause menu, which is also where a lost pad's seat is given back. */
#ifndef CORE_SHELL_MATCH_PAUSE_H
#define CORE_SHELL_MATCH_PAUSE_H

#include "core/shell/match/live_match.h"

enum pause_choice { PAUSE_RESUME, PAUSE_RESTART, PAUSE_OPTIONS, PAUSE_QUIT, PAUSE_CHOICES };

/* Whether the game's restart key must ask first, since there is a score to lose. A game that ends
 * at the first miss has none: it is recorded as it stands. */
bool pause_guards_restart(const struct live_match *live);

/* Borrows the match. Sets `*choice` as it closes, to anything but PAUSE_OPTIONS. If the input is
 * the restart key, it opens at that question. */
struct scene *pause_new(struct live_match *live, const struct input *input,
                        enum pause_choice *choice);

#endif
