/* Prints the computer's figures, as docs/volleyring.md gives them. */
#include "games/volleyring/tally.h"

#include <stdio.h>

enum { MATCHES = 200 };

static void report(enum sim_player first, enum sim_player second)
{
    const struct tally tally = tally_matches(first, second, MATCHES);
    const struct tally_side *side = &tally.sides[0];
    printf("%-6s %-6s %4d-%-3d %6.1f%% %9.1f %7.1f %8.0f%% %5.1f %6.1f %8.1f %6d %5d %5d\n",
           sim_player_name(first), sim_player_name(second), side->wins, tally.sides[1].wins,
           100.0 * side->points / tally.points, (double)tally.crossings / tally.points,
           tally.ticks / (60.0 * SIM_TICK_RATE * MATCHES),
           100.0 * side->serves_returned / side->serves_faced,
           (double)side->shots[VOLLEY_SET] / MATCHES, (double)side->shots[VOLLEY_SPIKE] / MATCHES,
           (double)side->twitches / MATCHES, tally.faults[VOLLEY_GROUNDED],
           tally.faults[VOLLEY_NETTED], tally.faults[VOLLEY_THIRD_CONTACT]);
}

int main(void)
{
    static const enum sim_player pairs[][2] = {
        {SIM_NORMAL, SIM_EASY},   {SIM_HARD, SIM_NORMAL}, {SIM_EASY, SIM_EASY},
        {SIM_NORMAL, SIM_NORMAL}, {SIM_HARD, SIM_HARD},   {SIM_PERSON, SIM_EASY},
        {SIM_PERSON, SIM_NORMAL}, {SIM_PERSON, SIM_HARD},
    };
    puts("first  second    wins   points crossings minutes  returned  sets spikes twitches ground "
         "  net third");
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        report(pairs[i][0], pairs[i][1]);
    }
    return 0;
}
