/* Today's challenge: one match that follows from the date alone, and each player's best at it. */
#ifndef CORE_SHELL_TOUR_CHALLENGE_H
#define CORE_SHELL_TOUR_CHALLENGE_H

#include "core/shell/tour/route.h"
#include "core/sim/variants.h"
#include "core/store/replay_file.h"

enum { CHALLENGE_POINTS = 7 };

struct challenge {
    int32_t day;          /* Such as 20261231. It is the match's seed too. */
    struct route_stop at; /* Whose rival and court it borrows. */
    struct variants_text variants;
    int head_start; /* The rival's. */
};

/* By the calendar where the user is. */
int32_t challenge_today(void);

/* There must be a tour. */
struct challenge challenge_of(const struct game_list *games, int32_t day);

/* Makes a plan of its game that match, with the rival in the second seat. */
void challenge_set_match(const struct challenge *challenge, struct match_plan *plan);

struct challenge_result {
    int32_t score[SIM_TEAMS];
    int32_t ticks; /* 0 if there is no result. */
    struct replay_file replay;
};

/* Positive if the first is the better: by the margin, and then by a quicker win or a longer stand.
 */
int challenge_compare(const struct challenge_result *first, const struct challenge_result *second);

struct challenge_result challenge_best(struct store *store, int player, int32_t day);

/* Keeps it if it is the player's best of that day. */
void challenge_submit(struct store *store, int player, int32_t day,
                      const struct challenge_result *result);

int32_t challenge_days_won(struct store *store, int player);

#endif
