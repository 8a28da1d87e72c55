/* The ring in free flight. The rules, the computer's guesses and the landing mark all use this. */
#ifndef GAMES_VOLLEYRING_RULES_RING_H
#define GAMES_VOLLEYRING_RULES_RING_H

#include "games/volleyring/rules/tuning.h"

/* A ring at rest. */
struct volley_ring volley_ring_at(int x, int y);

/* One step. Returns whether it bounced off a wall or the ceiling. */
bool volley_ring_fly(struct volley_ring *ring, const struct volley_tuning *tuning);

/* What it is touching: VOLLEY_NETTED, VOLLEY_GROUNDED or VOLLEY_NO_FAULT. */
enum volley_fault volley_ring_fault(const struct volley_ring *ring);

/* The ring as it will be on meeting the net or the ground, if nobody strikes it. */
struct volley_ring volley_ring_landing(struct volley_ring ring, const struct volley_tuning *tuning);

#endif
