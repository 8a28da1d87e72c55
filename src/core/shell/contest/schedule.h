/* Who plays whom in a contest, and how they stand. It all follows from the contest, so none of it
 * is stored. An entrant is whatever has a row in the table: one person, or in a tournament for
 * pairs, a pair. They are numbered from 0, in the order of the draw and then of arrival. */
#ifndef CORE_SHELL_CONTEST_SCHEDULE_H
#define CORE_SHELL_CONTEST_SCHEDULE_H

#include "core/shell/contest/contest.h"

/* In place of an entrant. A side in the cup is never one: it has only its people. */
enum { SCHEDULE_UNKNOWN = -1, SCHEDULE_BYE = -2 };

enum { SCHEDULE_NONE = -1 };

/* A knockout's stages are in the order in which they rank those who go out at them. */
enum schedule_stage {
    SCHEDULE_ROUND,
    SCHEDULE_QUARTER_FINAL,
    SCHEDULE_SEMI_FINAL,
    SCHEDULE_THIRD_PLACE,
    SCHEDULE_FINAL,
    SCHEDULE_PLAY_OFF,
    SCHEDULE_BOUT, /* Nobody plays: the sides are the backers of two contenders. */
};

enum schedule_state {
    SCHEDULE_TO_COME,
    SCHEDULE_PLAYED,
    SCHEDULE_FORFEITED,
    SCHEDULE_UNOPPOSED,
    SCHEDULE_DROPPED, /* From a cup that is running late. */
};

struct schedule_match {
    enum schedule_stage stage;
    enum schedule_state state;
    int sides[SIM_TEAMS];
    contest_group people[SIM_TEAMS];
    int winner; /* The side, unless it is to come. */
    int32_t score[SIM_TEAMS];
    int stake; /* In the cup: the points that each winner gains, and each loser gives up. */
};

struct schedule_standing {
    int entrant;
    contest_group people;
    bool gone;  /* They have all left. */
    int place;  /* From 1. Those whom nothing parts share one. */
    int points; /* In a tournament, one for each win. */
    int change; /* What the last match did to them, in the cup. */
    int won;
    int lost;
    int64_t difference; /* Of the scores. */
};

struct schedule {
    enum contest_format format;
    struct schedule_match matches[CONTEST_MOST_MATCHES];
    int match_count;
    int played;
    int length; /* Matches to be played in all, as things stand. */
    int last;   /* The match that was played last, if any was. */
    int next;   /* The match to play, or SCHEDULE_NONE once it is over. */
    struct schedule_standing standings[CONTEST_MOST_PEOPLE]; /* The best first. */
    int standing_count;
};

/* Results beyond its end are passed over. */
struct schedule schedule_make(const struct contest *contest);

/* Whether they have a row in the table. */
bool schedule_includes(const struct schedule *schedule, int person);

/* For the formats. Fills in the standings from their `entrant`, `people` and `gone`, and sorts
 * them. `reached` has a number for each entrant, which outweighs all its results. */
void schedule_rank(struct schedule *schedule, const int reached[CONTEST_MOST_PEOPLE]);

#endif
