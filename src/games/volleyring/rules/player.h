/* How a player runs and jumps, and how far he reaches. */
#ifndef GAMES_VOLLEYRING_RULES_PLAYER_H
#define GAMES_VOLLEYRING_RULES_PLAYER_H

#include "games/volleyring/rules/tuning.h"

/* One step, with those buttons held. */
void volley_player_move(struct volley_player *player, int seat, uint8_t input,
                        const struct volley_tuning *tuning);

/* The nearest x that the seat can stand at. */
int volley_player_confine(int seat, int x, const struct volley_tuning *tuning);

/* The height of a jump, that many steps into it. */
int volley_player_height(int airtime, const struct volley_tuning *tuning);

/* Whether the two overlap, be he standing or in the air. */
bool volley_player_reaches(const struct volley_player *player, const struct volley_ring *ring,
                           const struct volley_tuning *tuning);

#endif
