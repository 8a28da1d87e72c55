/* Situations to test the rules in, set up by hand. */
#ifndef TESTS_GAMES_VOLLEYRING_COURT_H
#define TESTS_GAMES_VOLLEYRING_COURT_H

#include "games/volleyring/rules/rules.h"

struct sim_setup court_setup(enum volley_way rules, int seat_count, uint64_t seed);

/* Under the standard rules. See variants.h. */
struct sim_setup court_setup_with(const char *variants, int seat_count, uint64_t seed);

struct volley_state court_start(struct sim_setup setup);

/* A rally whose last striker was on the left. Speeds are pixels a step. */
struct volley_state court_rally(struct sim_setup setup, int x, int y, int vx, int vy);

/* With the first two seats holding those buttons. */
void court_run(struct volley_state *state, int ticks, uint8_t left, uint8_t right);

/* The first point has been won so. */
void assert_point(const struct volley_state *state, enum volley_fault fault, int winner);

#endif
