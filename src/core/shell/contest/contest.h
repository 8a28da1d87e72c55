/* A cup or a tournament: who is in it, how it is played, and its results so far. */
#ifndef CORE_SHELL_CONTEST_CONTEST_H
#define CORE_SHELL_CONTEST_CONTEST_H

#include "core/game/game.h"
#include "core/party/party.h"
#include "core/store/fame.h"

enum {
    CONTEST_LEAST_PEOPLE = 3,
    CONTEST_MOST_PRESENT = PARTY_MAX,
    CONTEST_MOST_PEOPLE = 12, /* With those who have left. */
    /* Everyone against everyone, and a play-off among them all. */
    CONTEST_MOST_MATCHES = CONTEST_MOST_PEOPLE * (CONTEST_MOST_PEOPLE + 1) / 2,
    CONTEST_REPLAY_SIZE = 64, /* Enough for a replay's name before it has a title. */
};

enum contest_format {
    CONTEST_KNOCKOUT,
    CONTEST_ALL_PLAY_ALL,
    CONTEST_WINNER_STAYS,
    CONTEST_CUP, /* Those before it are a tournament's. */
    CONTEST_FORMATS,
};

extern const struct choice contest_formats[CONTEST_FORMATS];

/* Some of a contest's people, by bit. */
typedef uint16_t contest_group;

struct contest_person {
    struct person who;
    struct player_name name;  /* Their own, kept in case they are forgotten; or "Guest 2". */
    char tag[PARTY_TAG_SIZE]; /* Of their own device, by which one with no name is known again. */
    enum device device;       /* Not stored: see roll.h. */
};

struct contest_result {
    int winner; /* The side: 0 or 1. */
    int32_t score[SIM_TEAMS];
    contest_group present;          /* Whoever was in the contest at the time. */
    contest_group sides[SIM_TEAMS]; /* These two are stored only in the cup. */
    int32_t seconds;
    bool tallied; /* It counted between two names. */
    char replay[CONTEST_REPLAY_SIZE];
    char earlier_win[CONTEST_REPLAY_SIZE]; /* The last between them until then, for undoing. */
};

struct contest {
    enum contest_format format;
    uint32_t seed;

    /* A tournament's. The cup has no game of its own. */
    const struct game *game;
    struct sim_setup setup;
    bool surprise; /* See match_plan. */
    bool pairs;

    /* Those of the draw, with partners side by side, and then those who came late. */
    struct contest_person people[CONTEST_MOST_PEOPLE];
    int person_count;
    int drawn;
    contest_group present;
    int at_once; /* Not stored: how many there are controls for. */

    struct contest_result results[CONTEST_MOST_MATCHES];
    int result_count;
    struct fame_id fame; /* Empty until it is over. */
    bool declared;       /* It was over in version 1 of the file, which had no play-offs. */
};

static inline contest_group contest_one(int person)
{
    return (contest_group)(1U << person);
}

static inline contest_group contest_first(int count)
{
    return (contest_group)((1U << count) - 1);
}

static inline bool contest_has(contest_group group, int person)
{
    return (group & contest_one(person)) != 0;
}

int contest_count(contest_group group);

/* From 0. There must be that many. */
int contest_nth(contest_group group, int index);

/* When that result came or, for the one after the last, now. */
contest_group contest_present_at(const struct contest *contest, int result);

/* How many must stay. Those who leave a tournament forfeit, so one is enough to finish it. */
static inline int contest_fewest(const struct contest *contest)
{
    return contest->format == CONTEST_CUP ? SIM_TEAMS : 1;
}

/* Returns their number, or -1 if there is no room. */
int contest_admit(struct contest *contest, const struct contest_person *person);

/* One who was neither in the draw nor there for any match is forgotten. */
void contest_dismiss(struct contest *contest, int person);

/* Before the draw: puts everyone in a new order, and so with new partners. */
void contest_shuffle(struct contest *contest, uint64_t seed);

/* Makes the draw, in which partners stay together. */
void contest_draw(struct contest *contest, uint64_t seed);

/* Whether they are one contest; and whether also at one stage, with the same people there. */
bool contest_is_same(const struct contest *a, const struct contest *b);
bool contest_is_unchanged(const struct contest *a, const struct contest *b);

#endif
