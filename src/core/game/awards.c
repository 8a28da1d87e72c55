#include "core/game/awards.h"

#include "core/base/translate.h"

#include <stdio.h>

/* The least that is worth an award. */
enum { LEAST_COMEBACK = 3, LEAST_RALLY = 6, LEAST_RUN = 4, LEAST_MOST = 2 };

/* How much each is worth telling, before its own size is added. */
enum { WORTH_COMMON = 100, WORTH_SOME = 200, WORTH_GOOD = 400, WORTH_COMEBACK = 1000 };
enum { WORTH_OF_A_LEAD = 20, WORTH_OF_A_POINT = 15, WORTH_OF_A_STRIKE = 6 };

struct candidate {
    struct award award;
    int seat;
    int worth; /* 0 if it is not true. */
};

static struct candidate for_figure(const struct figure_kind *kinds, const struct figures *figures,
                                   int seat, int kind)
{
    const int32_t own = figures->counts[kind][seat];
    int32_t others = 0;
    for (int other = 0; other < SIM_MAX_SEATS; other++) {
        others = other != seat ? int_max(others, figures->counts[kind][other]) : others;
    }
    const bool most = own > others && own >= LEAST_MOST;
    struct candidate candidate = {{most ? AWARD_MOST : AWARD_SOME, kind}, seat, .worth = 0};
    if (own == 0 || kinds[kind].award == NULL) {
        return candidate;
    }
    const int share = WORTH_COMMON * own / (own + others + 1);
    if (own < LEAST_MOST) {
        candidate.worth = WORTH_COMMON + !kinds[kind].common;
    } else if (kinds[kind].common) {
        candidate.worth = WORTH_COMMON + 1 + share;
    } else {
        candidate.worth = most ? WORTH_GOOD + WORTH_OF_A_LEAD * (own - others) : WORTH_SOME + share;
    }
    return candidate;
}

static int worth_to_team(const struct figures *figures, int team, enum award_reason reason)
{
    const int32_t run = figures->teams[team].run;
    const bool several = figures->teams[0].points + figures->teams[1].points > 1;
    switch (reason) {
    case AWARD_COMEBACK:
        return figures_comeback(figures, team) >= LEAST_COMEBACK ? WORTH_COMEBACK : 0;
    case AWARD_RALLY:
        return several && figures->longest_rally_team == team &&
                       figures->longest_rally >= LEAST_RALLY
                   ? WORTH_GOOD + WORTH_OF_A_STRIKE * figures->longest_rally
                   : 0;
    default:
        return run >= LEAST_RUN ? WORTH_GOOD + WORTH_OF_A_POINT * (run - LEAST_RUN) : 0;
    }
}

static bool is_of_figure(struct award award)
{
    return award.reason == AWARD_SOME || award.reason == AWARD_MOST;
}

static bool is_given(const struct award awards[SIM_MAX_SEATS], struct award award)
{
    bool given = false;
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        given |= is_of_figure(award) ? is_of_figure(awards[seat]) && awards[seat].kind == award.kind
                                     : awards[seat].reason == award.reason;
    }
    return given;
}

/* One that somebody has already is only better than nothing. */
static void weigh(struct candidate *best, struct candidate candidate,
                  const struct award awards[SIM_MAX_SEATS])
{
    if (is_given(awards, candidate.award)) {
        candidate.worth /= WORTH_COMMON;
    }
    *best = candidate.worth > best->worth ? candidate : *best;
}

void awards_give(const struct figure_keeper *keeper, const struct figures *figures, int seat_count,
                 struct award awards[SIM_MAX_SEATS])
{
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        awards[seat] = (struct award){.reason = AWARD_PRESSES};
    }
    for (int round = 0; round < seat_count; round++) {
        struct candidate best = {0};
        for (int seat = 0; seat < seat_count; seat++) {
            if (awards[seat].reason != AWARD_PRESSES) {
                continue;
            }
            for (int kind = 0; kind < keeper->kind_count; kind++) {
                weigh(&best, for_figure(keeper->kinds, figures, seat, kind), awards);
            }
            /* A partner who never moved has no share in what the team did. */
            for (enum award_reason reason = AWARD_RUN;
                 reason <= AWARD_COMEBACK && figures->presses[seat] > 0; reason++) {
                const int worth = worth_to_team(figures, sim_team(seat), reason);
                weigh(&best, (struct candidate){{.reason = reason}, seat, worth}, awards);
            }
        }
        if (best.worth > 0) {
            awards[best.seat] = best.award;
        }
    }
}

struct award_words award_words(const struct figure_keeper *keeper, const struct figures *figures,
                               int seat, struct award award)
{
    const struct figure_kind *kind = &keeper->kinds[award.kind];
    const struct figures_team *team = &figures->teams[sim_team(seat)];
    struct award_words words = {0};
    char *const text = words.grounds;
    const size_t size = sizeof words.grounds;
    switch (award.reason) {
    case AWARD_COMEBACK:
        words.title = _("The comeback");
        snprintf(text, size, _("Came back from %d - %d"), (int)team->comeback[0],
                 (int)team->comeback[1]);
        break;
    case AWARD_RALLY:
        words.title = _("Staying power");
        snprintf(text, size, _("Won the longest rally: %d"), (int)figures->longest_rally);
        break;
    case AWARD_RUN:
        words.title = _("On a roll");
        snprintf(text, size, _("Points in a row: %d"), (int)team->run);
        break;
    case AWARD_MOST:
    case AWARD_SOME:
        words.title = _(kind->award);
        /* Translators: what was counted, and how many. */
        snprintf(text, size, _("%s: %d"), _(award.reason == AWARD_MOST ? kind->most : kind->label),
                 (int)figures->counts[award.kind][seat]);
        break;
    case AWARD_PRESSES:
        words.title = figures->presses[seat] > 0 ? _("Good sport") : _("Calm itself");
        snprintf(text, size, _("Buttons pressed: %d"), (int)figures->presses[seat]);
        break;
    }
    return words;
}
