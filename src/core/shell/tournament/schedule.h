/* Who plays whom in a tournament, and how they stand. It all follows from the format, the number of
 * entrants and the results so far, so those are all that is stored. Entrants are numbered from 0,
 * in the order of the draw. */
#ifndef CORE_SHELL_TOURNAMENT_SCHEDULE_H
#define CORE_SHELL_TOURNAMENT_SCHEDULE_H

#include "core/base/common.h"

enum { SCHEDULE_LEAST_ENTRANTS = 3, SCHEDULE_MOST_ENTRANTS = 8, SCHEDULE_MOST_MATCHES = 28 };

/* In place of an entrant. */
enum { SCHEDULE_UNKNOWN = -1, SCHEDULE_BYE = -2 };

enum schedule_format {
    SCHEDULE_KNOCKOUT,
    SCHEDULE_ALL_PLAY_ALL,
    SCHEDULE_WINNER_STAYS,
    SCHEDULE_FORMATS,
};

struct schedule_result {
    int winner; /* The side: 0 or 1. */
    int32_t score[2];
};

struct schedule_match {
    int sides[2];
    int round;        /* From 0. */
    bool third_place; /* It is between a knockout's beaten semi-finalists. */
    bool played;      /* Never so for a bye. */
    struct schedule_result result;
};

struct schedule_standing {
    int entrant;
    int won;
    int lost;
    int64_t difference; /* Of the scores. */
};

struct schedule {
    struct schedule_match matches[SCHEDULE_MOST_MATCHES]; /* In order, with any byes. */
    int match_count;
    int round_count;
    int length; /* Matches to be played in all. */
    int next;   /* The match to play, or -1 once it is over. */
    struct schedule_standing standings[SCHEDULE_MOST_ENTRANTS]; /* The best first. */
};

/* Results beyond its length are passed over. */
struct schedule schedule_make(enum schedule_format format, int entrants,
                              const struct schedule_result *results, int result_count);

/* Who goes on from a match: SCHEDULE_UNKNOWN until it has been played. */
int schedule_winner(const struct schedule_match *match);

#endif
