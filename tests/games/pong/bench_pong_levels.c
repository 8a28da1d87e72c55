/* Prints the table of the computer's levels in docs/developers/balance.md. */
#include "games/pong/court.h"

#include <stdio.h>

enum { MATCHES = 1000 };

int main(void)
{
    puts("| Bottom | Top | Bottom wins | Its mean score | Mean length | Longest |");
    puts("|---|---|--:|--:|--:|--:|");
    for (enum sim_player bottom = SIM_EASY; bottom <= SIM_IDLE; bottom++) {
        for (enum sim_player top = SIM_EASY; top <= SIM_HARD && top <= bottom; top++) {
            const struct court_tally tally = court_series(bottom, top, MATCHES);
            printf("| %s | %s | %.1f%% | %.1f | %.0f s | %.0f s |\n", sim_player_name(bottom),
                   sim_player_name(top), 100.0 * tally.bottom_wins / MATCHES,
                   (double)tally.bottom_hits / MATCHES,
                   (double)tally.ticks / MATCHES / SIM_TICK_RATE,
                   (double)tally.longest / SIM_TICK_RATE);
        }
    }
    return 0;
}
