/* Prints the table of the cup's length in docs/players/evening.md. */
#include "core/shell/contest/cup.h"
#include "core/shell/contests.h"
#include "core/sim/match.h"
#include "games/registry.h"

#include <stdio.h>
#include <string.h>

enum { CUPS = 10 };

/* Allowances, in seconds: for the table, the announcement, the count, the winning point and the
 * results of each match; for choosing and watching the bout; and for the podium. */
enum { AROUND_A_MATCH = 25, BOUT = 60, PODIUM = 20 };

/* Returns the seconds of play. */
static double play_match(struct contest *contest, enum sim_player level)
{
    const struct schedule schedule = schedule_make(contest);
    const contest_group *sides = schedule.matches[schedule.next].people;
    const enum sim_player players[SIM_MAX_SEATS] = {level, level, level, level};
    struct match_plan plan = {.game = cup_game(&registry_games, schedule.next)};
    const struct sim *sim = plan.game->action->sim;
    plan.setup = sim_default_setup(sim, contest->seed * CUP_LENGTH + (uint32_t)schedule.next);
    plan.setup.seat_count =
        contest_count(sides[0] | sides[1]) > SIM_TEAMS ? SIM_MAX_SEATS : SIM_TEAMS;
    plan.setup.versus = true;
    cup_set_rules(&plan, contest, schedule.next);
    struct match *match = match_new(sim, &plan.setup, players);
    while (!match_over(match)) {
        match_step(match, (const uint8_t[SIM_MAX_SEATS]){0});
    }
    const double seconds = (double)match->recording.ticks / sim_tick_rate(sim, &plan.setup);
    const struct sim_outcome outcome = sim->outcome(match->state);
    struct contest_result result = contests_result(contest, outcome.winner - 1, 0);
    memcpy(result.score, outcome.score, sizeof result.score);
    result.seconds = (int32_t)seconds;
    contest->results[contest->result_count++] = result;
    match_free(match);
    return seconds;
}

static double play_cup(int people, uint32_t seed, enum sim_player level)
{
    struct contest contest = contests_make(CONTEST_CUP, people);
    double seconds = BOUT + PODIUM;
    contest.seed = seed;
    while (schedule_make(&contest).next != SCHEDULE_NONE) {
        if (contest.result_count == CUP_BOUT) {
            contests_decide(&contest, 0, 0);
        }
        seconds += AROUND_A_MATCH + play_match(&contest, level);
    }
    return seconds / 60;
}

int main(void)
{
    puts("| People | Easy | Normal | Hard |\n|---|---|---|---|");
    for (int people = CONTEST_LEAST_PEOPLE; people <= CONTEST_MOST_PRESENT; people++) {
        printf("| %d |", people);
        for (enum sim_player level = SIM_EASY; level <= SIM_HARD; level++) {
            double sum = 0;
            double least = 0;
            double most = 0;
            for (uint32_t seed = 0; seed < CUPS; seed++) {
                const double minutes = play_cup(people, seed, level);
                sum += minutes;
                least = seed == 0 || minutes < least ? minutes : least;
                most = minutes > most ? minutes : most;
            }
            printf(" %.1f (%.0f to %.0f) |", sum / CUPS, least, most);
        }
        puts("");
    }
    return 0;
}
