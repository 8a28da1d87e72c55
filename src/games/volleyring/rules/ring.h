/* The ring in free flight. The rules, the computer's guesses and the landing mark all use this. */
#ifndef GAMES_VOLLEYRING_RULES_RING_H
#define GAMES_VOLLEYRING_RULES_RING_H

#include "games/volleyring/rules/tuning.h"

/* A special rises to its perch, hangs there, and swoops in a straight line. These are the steps of
 * its flight at which each ends. */
enum { VOLLEY_PERCH_TIME = 16, VOLLEY_SWOOP_TIME = 34, VOLLEY_SPECIAL_TIME = 54 };

enum { VOLLEY_LOWEST_NET = -18, VOLLEY_HIGHEST_NET = 20, VOLLEY_NET_PERIOD = 360 };

/* A ring at rest, on the usual court. */
struct volley_ring volley_ring_at(int x, int y);

/* Puts a ring at rest there, in the conditions that it had. */
void volley_ring_place(struct volley_ring *ring, int x, int y);

/* How much higher than usual the net is. */
int volley_net_lift(const struct volley_conditions *conditions);

/* One step of the net, for a ring that is not flying. */
void volley_net_move(struct volley_conditions *conditions);

/* What the wind adds to the ring's speed across, each time that gravity adds to its fall. */
int volley_ring_push(const struct volley_ring *ring, const struct volley_tuning *tuning);

/* One step. Returns whether it bounced off a wall or the ceiling. */
bool volley_ring_fly(struct volley_ring *ring, const struct volley_tuning *tuning);

/* What it is touching: VOLLEY_NETTED, VOLLEY_GROUNDED or VOLLEY_NO_FAULT. */
enum volley_fault volley_ring_fault(const struct volley_ring *ring);

/* The ring as it will be on meeting the net or the ground, if nobody strikes it. */
struct volley_ring volley_ring_landing(struct volley_ring ring, const struct volley_tuning *tuning);

#endif
