/* Another program that plays a seat. It reads the trace, and answers each row with the buttons that
 * it holds. Every error names the seat and the program. */
#ifndef CORE_APP_OUTSIDE_PLAYER_H
#define CORE_APP_OUTSIDE_PLAYER_H

#include "core/sim/match.h"

struct outside_player;

/* Borrows the path. Release the result with outside_player_stop. */
struct outside_player *outside_player_start(const char *path, int seat, struct error *error);

/* Shows it the match's latest tick, and waits for what it holds. */
bool outside_player_ask(struct outside_player *player, const struct match *match, uint8_t *held,
                        struct error *error);

/* Shows it the last tick, which needs no answer. */
void outside_player_show_end(struct outside_player *player, const struct match *match);

/* Accepts NULL. */
void outside_player_stop(struct outside_player *player);

#endif
