/* How a player runs, jumps and dives, and how far he reaches. */
#ifndef GAMES_VOLLEYRING_RULES_PLAYER_H
#define GAMES_VOLLEYRING_RULES_PLAYER_H

#include "games/volleyring/rules/tuning.h"

/* The direction that an input holds: -1, 0 or 1. */
static inline int volley_heading_of(uint8_t input)
{
    return ((input & SIM_RIGHT) != 0) - ((input & SIM_LEFT) != 0);
}

/* The input that holds a direction, by its sign, and those other buttons. */
static inline uint8_t volley_input_of(int heading, int buttons)
{
    return (uint8_t)((heading < 0 ? SIM_LEFT : 0) | (heading > 0 ? SIM_RIGHT : 0) | buttons);
}

/* One step's change of speed and place on ice, for one who holds that direction. */
void volley_player_skate(struct volley_player *player, int heading,
                         const struct volley_tuning *tuning);

/* One step, with those buttons held. */
void volley_player_move(struct volley_state *state, int seat, uint8_t input);

void volley_player_take_stance(struct volley_player *player, enum volley_stance stance);

/* The nearest x that the seat can stand at. */
int volley_player_confine(int seat, int x, const struct volley_tuning *tuning);

/* The height of a jump, that many steps into it. */
int volley_player_height(int airtime, const struct volley_tuning *tuning);

/* Whether the two overlap, be he standing or in the air. */
bool volley_player_reaches(const struct volley_player *player, const struct volley_ring *ring,
                           const struct volley_tuning *tuning);

#endif
