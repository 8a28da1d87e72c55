/* For the computer: where and when a player can meet a ring in flight. */
#ifndef GAMES_VOLLEYRING_RULES_MEETING_H
#define GAMES_VOLLEYRING_RULES_MEETING_H

#include "games/volleyring/rules/tuning.h"

/* A player, and the ring that he is after, both as they are now. */
struct volley_chase {
    const struct volley_tuning *tuning;
    int seat;
    struct volley_player player;
    struct volley_ring ring;
};

struct volley_meeting {
    struct volley_ring ring; /* As it will be. */
    int steps;               /* From now. */
    int airtime;             /* Steps into the jump or the dive. */
    int stand_x;
};

/* Steps until a player can next jump. */
int volley_meeting_wait(const struct volley_player *player, const struct volley_tuning *tuning);

/* The highest meeting that he has time for, with the ring that far ahead of him, or at most
 * `stretch` pixels off that. False if there is none. */
bool volley_meeting_by_jump(const struct volley_chase *chase, int ahead, int stretch,
                            struct volley_meeting *meeting);

/* The last moment before the ring is down, whether or not he can be there. */
struct volley_meeting volley_meeting_at_last(const struct volley_chase *chase);

#endif
