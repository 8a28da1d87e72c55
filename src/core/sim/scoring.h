/* How points make sets and a match, and the options that say so. Any game that is played to a
 * number of points keeps a `struct scoring` in its state, beside the score of the set in play. */
#ifndef CORE_SIM_SCORING_H
#define CORE_SIM_SCORING_H

#include "core/sim/sim.h"

enum scoring_option {
    SCORING_POINTS,
    SCORING_SETS,
    SCORING_WIN_BY_TWO,
    SCORING_HEAD_START,
    SCORING_HEAD_START_FOR,
    SCORING_OPTION_COUNT,
};

enum { SCORING_LEAST_POINTS = 3, SCORING_MOST_POINTS = 21 };

/* The key by which a screen can ask any game for a short match. */
#define SCORING_POINTS_KEY "points"

extern const struct choice scoring_sets[3];

/* Entries for a game's table of options, from index `first`. `sides` names its two teams. */
/* clang-format off */
#define SCORING_OPTIONS(first, points, sides) \
    [(first) + SCORING_POINTS] = \
        {SCORING_POINTS_KEY, N_("Points"), .least = SCORING_LEAST_POINTS, \
         .most = SCORING_MOST_POINTS, .fallback = (points)}, \
    [(first) + SCORING_SETS] = {"sets", N_("Sets"), scoring_sets, .most = 2}, \
    [(first) + SCORING_WIN_BY_TWO] = {"win_by_two", N_("Win by two"), choice_off_on, .most = 1}, \
    [(first) + SCORING_HEAD_START] = \
        {"head_start", N_("Head start"), .most = SCORING_MOST_POINTS - 1}, \
    [(first) + SCORING_HEAD_START_FOR] = \
        {"head_start_for", N_("Head start for"), (sides), .most = 1}

/* Entries for a game's table of fields, for a `struct scoring` at that offset in its state. */
#define SCORING_FIELD(name, at, member, version) \
    {name, .offset = (at) + offsetof(struct scoring, member), .since = (version)}
#define SCORING_FIELDS(at, version) \
    SCORING_FIELD("sets1", at, sets[0], version), \
    SCORING_FIELD("sets2", at, sets[1], version), \
    SCORING_FIELD("points_to_win", at, points_to_win, version), \
    SCORING_FIELD("sets_to_win", at, sets_to_win, version), \
    SCORING_FIELD("lead_to_win", at, lead_to_win, version), \
    SCORING_FIELD("head_start1", at, head_start[0], version), \
    SCORING_FIELD("head_start2", at, head_start[1], version)
/* clang-format on */

struct scoring {
    int32_t sets[SIM_TEAMS]; /* Won. */
    int32_t points_to_win;
    int32_t sets_to_win;
    int32_t lead_to_win;
    int32_t head_start[SIM_TEAMS]; /* In each set. */
};

enum scoring_prize { SCORING_POINT, SCORING_SET, SCORING_MATCH };

/* In these three, `options` points to the value of SCORING_POINTS within a setup, and
 * `option` counts from there. */
bool scoring_check(const uint8_t *options, struct error *error);
bool scoring_applies(const uint8_t *options, int option);
void scoring_init(struct scoring *scoring, int32_t score[SIM_TEAMS], const uint8_t *options);

/* What the team would win with the next point. */
enum scoring_prize scoring_at_stake(const struct scoring *scoring, const int32_t score[SIM_TEAMS],
                                    int team);

/* The most that either would win. Once a set has been won, that is only a point. */
enum scoring_prize scoring_most_at_stake(const struct scoring *scoring,
                                         const int32_t score[SIM_TEAMS]);

/* Gives the team a point. The score of a set that it wins stays on show until scoring_serve. */
enum scoring_prize scoring_award(struct scoring *scoring, int32_t score[SIM_TEAMS], int team);

/* The team that has won the set whose score this is, or -1 while it goes on. */
int scoring_set_winner(const struct scoring *scoring, const int32_t score[SIM_TEAMS]);

/* Call it as each point begins: it starts the next set, if one has been won. */
void scoring_serve(const struct scoring *scoring, int32_t score[SIM_TEAMS]);

/* A team's score in the match's outcome: its sets, or its points if one set decides. */
int32_t scoring_result(const struct scoring *scoring, const int32_t score[SIM_TEAMS], int team);

#endif
