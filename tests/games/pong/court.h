/* Ways to set up and play Pong, for its tests and its benchmark. */
#ifndef TESTS_GAMES_PONG_COURT_H
#define TESTS_GAMES_PONG_COURT_H

#include "core/sim/match.h"
#include "games/pong/rules/rules.h"

enum { COURT_OPENING_SPEED = 100, COURT_HOUR = 60 * 60 * SIM_TICK_RATE };

/* The first frame, under solo or versus rules. */
struct pong_state court_solo(uint64_t seed);
struct pong_state court_versus(uint64_t seed);

/* Likewise of versus, with those variants (see variants.h). */
struct pong_state court_variant(uint64_t seed, int seat_count, const char *variants);

/* A solo rally in which the ball is one move from the seat's meeting row. `side` is -1 or 1: the
 * ball will move one column that way, to `column`. The seat's paddle starts at `paddle_x`. */
struct pong_state court_approach(enum pong_seat seat, int paddle_x, int column, int side,
                                 int speed);

struct sim_events court_step(struct pong_state *state, uint8_t bottom, uint8_t top);

/* With nothing held, until the countdown has ended. */
void court_serve(struct pong_state *state);

/* With nothing held, until the ball has been hit or missed. Returns whether it was hit. */
bool court_meet(struct pong_state *state);

/* Who must meet the first ball next, or has just missed it, and where. */
enum pong_seat court_receiver(const struct pong_state *state);
int court_landing(const struct pong_state *state);

/* Puts the receiver's paddle where the ball will land, as near to `offset` as the walls allow. */
void court_place_paddle(struct pong_state *state, int offset);

/* A solo match at its first frame. Release it with match_free. */
struct match *court_match(enum sim_player bottom, enum sim_player top, uint64_t seed);

#endif
