#include "core/shell/contest/schedule.h"

#include "core/shell/contest/cup.h"
#include "core/shell/contest/tournament.h"

#include <string.h>

struct schedule schedule_make(const struct contest *contest)
{
    return contest->format == CONTEST_CUP ? cup_schedule(contest) : tournament_schedule(contest);
}

bool schedule_includes(const struct schedule *schedule, int person)
{
    contest_group all = 0;
    for (int i = 0; i < schedule->standing_count; i++) {
        all |= schedule->standings[i].people;
    }
    return contest_has(all, person);
}

/* The entrants on one side, by bit. */
static unsigned entrants_on(const struct schedule *schedule, const struct schedule_match *match,
                            int side)
{
    return schedule->format == CONTEST_CUP ? match->people[side] : 1U << match->sides[side];
}

/* A match that the table leads up to is no part of it. */
static bool counts(const struct schedule *schedule, const struct schedule_match *match)
{
    return (match->state == SCHEDULE_PLAYED || match->state == SCHEDULE_FORFEITED) &&
           match->stage != (schedule->format == CONTEST_CUP ? SCHEDULE_FINAL : SCHEDULE_PLAY_OFF);
}

static struct schedule_standing against(const struct schedule *schedule,
                                        struct schedule_standing standing, unsigned opponents)
{
    const bool cup = schedule->format == CONTEST_CUP;
    standing.points = cup ? CUP_STARTING_POINTS : 0;
    standing.won = standing.lost = standing.change = 0;
    standing.difference = 0;
    for (int i = 0; i < schedule->match_count; i++) {
        const struct schedule_match *match = &schedule->matches[i];
        for (int side = 0; side < SIM_TEAMS && counts(schedule, match); side++) {
            const bool met = opponents == ~0U || (entrants_on(schedule, match, !side) & opponents);
            if (met && (entrants_on(schedule, match, side) >> standing.entrant & 1) != 0) {
                const bool won = match->winner == side;
                const int change = won ? match->stake : -int_min(match->stake, standing.points);
                standing.points += cup ? change : won;
                standing.change = i == schedule->last ? change : 0;
                standing.won += won;
                standing.lost += !won;
                standing.difference += (int64_t)match->score[side] - match->score[!side];
            }
        }
    }
    return standing;
}

/* What ranks an entrant, weightiest first. The last two are of a mini-table of all who are level in
 * the others. */
enum merit { REACHED, POINTS, DIFFERENCE, POINTS_AMONG_LEVEL, DIFFERENCE_AMONG_LEVEL, MERITS };

static bool stands_above(const int64_t first[MERITS], const int64_t second[MERITS])
{
    enum merit merit = 0;
    while (merit + 1 < MERITS && first[merit] == second[merit]) {
        merit++;
    }
    return first[merit] > second[merit];
}

static void weigh(struct schedule *schedule, const int *reached, int64_t merits[][MERITS])
{
    struct schedule_standing *standings = schedule->standings;
    for (int i = 0; i < schedule->standing_count; i++) {
        standings[i] = against(schedule, standings[i], ~0U);
        int64_t *own = merits[standings[i].entrant];
        own[REACHED] = reached[standings[i].entrant];
        own[POINTS] = standings[i].points;
        own[DIFFERENCE] = standings[i].difference;
    }
    for (int i = 0; i < schedule->standing_count; i++) {
        int64_t *own = merits[standings[i].entrant];
        unsigned level = 0;
        for (int other = 0; other < schedule->standing_count; other++) {
            const int entrant = standings[other].entrant;
            if (memcmp(merits[entrant], own, POINTS_AMONG_LEVEL * sizeof *own) == 0) {
                level |= 1U << entrant;
            }
        }
        const struct schedule_standing among_level = against(schedule, standings[i], level);
        own[POINTS_AMONG_LEVEL] = among_level.points;
        own[DIFFERENCE_AMONG_LEVEL] = among_level.difference;
    }
}

void schedule_rank(struct schedule *schedule, const int reached[CONTEST_MOST_PEOPLE])
{
    struct schedule_standing *standings = schedule->standings;
    int64_t merits[CONTEST_MOST_PEOPLE][MERITS] = {{0}};
    weigh(schedule, reached, merits);
    for (int i = 0; i < schedule->standing_count; i++) {
        const struct schedule_standing own = standings[i];
        int row = i;
        for (; row > 0 && stands_above(merits[own.entrant], merits[standings[row - 1].entrant]);
             row--) {
            standings[row] = standings[row - 1];
        }
        standings[row] = own;
    }
    for (int i = 0; i < schedule->standing_count; i++) {
        const bool level =
            i > 0 && !stands_above(merits[standings[i - 1].entrant], merits[standings[i].entrant]);
        standings[i].place = level ? standings[i - 1].place : i + 1;
    }
}
