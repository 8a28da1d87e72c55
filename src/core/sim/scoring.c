#include "core/sim/scoring.h"

const struct choice scoring_sets[3] = {{.id = "1"}, {.id = "3"}, {.id = "5"}};

bool scoring_check(const uint8_t *options, struct error *error)
{
    return options[SCORING_HEAD_START] < options[SCORING_POINTS] ||
           ERROR_FAIL(error, "a head start of %d is too much for a set to %d points",
                      options[SCORING_HEAD_START], options[SCORING_POINTS]);
}

bool scoring_applies(const uint8_t *options, int option)
{
    return option != SCORING_HEAD_START_FOR || options[SCORING_HEAD_START] > 0;
}

static void start_set(const struct scoring *scoring, int32_t score[SIM_TEAMS])
{
    score[0] = scoring->head_start[0];
    score[1] = scoring->head_start[1];
}

void scoring_init(struct scoring *scoring, int32_t score[SIM_TEAMS], const uint8_t *options)
{
    *scoring = (struct scoring){
        .points_to_win = options[SCORING_POINTS],
        .sets_to_win = 1 + options[SCORING_SETS],
        .lead_to_win = 1 + options[SCORING_WIN_BY_TWO],
    };
    scoring->head_start[options[SCORING_HEAD_START_FOR]] = options[SCORING_HEAD_START];
    start_set(scoring, score);
}

static bool wins_set(const struct scoring *scoring, int32_t points, int32_t against)
{
    return points >= scoring->points_to_win && points - against >= scoring->lead_to_win;
}

enum scoring_prize scoring_at_stake(const struct scoring *scoring, const int32_t score[SIM_TEAMS],
                                    int team)
{
    if (!wins_set(scoring, score[team] + 1, score[1 - team])) {
        return SCORING_POINT;
    }
    return scoring->sets[team] + 1 < scoring->sets_to_win ? SCORING_SET : SCORING_MATCH;
}

enum scoring_prize scoring_award(struct scoring *scoring, int32_t score[SIM_TEAMS], int team)
{
    const enum scoring_prize prize = scoring_at_stake(scoring, score, team);
    score[team]++;
    scoring->sets[team] += prize != SCORING_POINT;
    return prize;
}

int scoring_set_winner(const struct scoring *scoring, const int32_t score[SIM_TEAMS])
{
    for (int team = 0; team < SIM_TEAMS; team++) {
        if (wins_set(scoring, score[team], score[1 - team])) {
            return team;
        }
    }
    return -1;
}

enum scoring_prize scoring_most_at_stake(const struct scoring *scoring,
                                         const int32_t score[SIM_TEAMS])
{
    if (scoring_set_winner(scoring, score) >= 0) {
        return SCORING_POINT;
    }
    return (enum scoring_prize)int_max((int)scoring_at_stake(scoring, score, 0),
                                       (int)scoring_at_stake(scoring, score, 1));
}

void scoring_serve(const struct scoring *scoring, int32_t score[SIM_TEAMS])
{
    if (scoring_set_winner(scoring, score) >= 0) {
        start_set(scoring, score);
    }
}

int32_t scoring_result(const struct scoring *scoring, const int32_t score[SIM_TEAMS], int team)
{
    return scoring->sets_to_win > 1 ? scoring->sets[team] : score[team];
}
