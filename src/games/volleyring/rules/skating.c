#include "games/volleyring/rules/skating.h"

#include "games/volleyring/rules/player.h"

#include <stdlib.h>

enum { NEAR_ENOUGH = 2 * VOLLEY_FINE };

/* In fine units, with its sign. */
static int stopping_distance(int speed, int braking)
{
    return speed * abs(speed) / (2 * braking);
}

int volley_skating_range(const struct volley_player *player, int way, int steps,
                         const struct volley_tuning *tuning)
{
    if (tuning->grip == 0) {
        return steps * tuning->run_speed;
    }
    struct volley_player skater = {.speed = player->speed * way};
    for (int left = steps; left > 0; left--) {
        volley_player_skate(&skater, skater.speed < left * tuning->grip ? 1 : -1, tuning);
    }
    return skater.x;
}

/* Where he would stop if he held that for a step, and then braked. */
static int stop_after(const struct volley_player *player, int heading,
                      const struct volley_tuning *tuning)
{
    struct volley_player skater = {.speed = player->speed, .slip = player->slip};
    volley_player_skate(&skater, heading, tuning);
    return skater.x * VOLLEY_FINE + stopping_distance(skater.speed, tuning->grip);
}

int volley_skating_heading(const struct volley_player *player, int gap,
                           const struct volley_tuning *tuning)
{
    if (tuning->grip == 0) {
        return gap;
    }
    const int goal = gap * VOLLEY_FINE;
    const bool slow = abs(player->speed) < VOLLEY_FINE;
    if (slow && abs(goal - stopping_distance(player->speed, tuning->friction)) < NEAR_ENOUGH) {
        return 0;
    }
    const int short_by = goal - stop_after(player, 0, tuning);
    return abs(short_by) < NEAR_ENOUGH / 2 ? 0 : short_by;
}
