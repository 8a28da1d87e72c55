#include "games/pong/search.h"

#include <stdlib.h>

enum { DRAWS = 80, STARTS = 8, CLIMBS = 50, MATCHES = 10, FINAL_MATCHES = 40, POINTS_A_MATCH = 8 };

static const struct {
    int least;
    int most;
} ranges[PONG_MODEL_SHOTS + 2] = {
    [PONG_MODEL_HOME] = {10, 34},
    [PONG_MODEL_FOLLOW] = {-90, 30},
    [PONG_MODEL_STAY] = {-40, 100},
    [PONG_MODEL_READY] = {0, 120},
    [PONG_MODEL_MARGIN] = {0, PONG_PADDLE_REACH},
    [PONG_MODEL_CALM] = {-20, 24},
    [PONG_MODEL_CYCLE] = {1, PONG_MODEL_LONGEST_CYCLE},
    [PONG_MODEL_MIX] = {-50, 120},
    [PONG_MODEL_SHOTS] = {0, PONG_MODEL_BLIND_END - 1},
    [PONG_MODEL_SHOTS + 1] = {-PONG_PADDLE_REACH, PONG_PADDLE_REACH},
};

struct habit {
    struct pong_model model;
    int mark; /* Its share of the points, in thousandths. */
};

static void draw_number(struct pong_model *model, int number, struct rng *rng)
{
    const int kind =
        number < PONG_MODEL_SHOTS ? number : PONG_MODEL_SHOTS + (number - PONG_MODEL_SHOTS) % 2;
    model->numbers[number] = rng_range(rng, ranges[kind].least, ranges[kind].most);
}

static void mark(struct habit *habit, struct series series)
{
    series.sides[0].model = &habit->model;
    series.matches *= series.solo ? POINTS_A_MATCH : 1;
    const struct series_tally tally = series_play(series);
    const int *points = series.solo ? tally.wins : tally.scores;
    habit->mark = 1000 * points[0] / (points[0] + points[1]);
}

static int best_first(const void *a, const void *b)
{
    return ((const struct habit *)b)->mark - ((const struct habit *)a)->mark;
}

static void climb(struct habit *habit, struct series series, struct rng *rng)
{
    for (int step = 0; step < CLIMBS; step++) {
        struct habit tried = *habit;
        for (int changes = rng_range(rng, 1, 3); changes > 0; changes--) {
            draw_number(&tried.model, rng_range(rng, 0, PONG_MODEL_NUMBERS - 1), rng);
        }
        mark(&tried, series);
        *habit = tried.mark >= habit->mark ? tried : *habit;
    }
}

struct pong_model pong_search_habit(struct series_side opponent, struct pong_model_errors errors,
                                    bool solo, uint64_t seed)
{
    struct rng rng = rng_make(seed, 0);
    struct series series = {{[PONG_TOP] = opponent}, MATCHES, seed * 1000000, .solo = solo};
    struct habit habits[DRAWS];
    for (int i = 0; i < DRAWS; i++) {
        /* The first stays the pinner, which a draw seldom comes near. */
        habits[i].model = pong_model_pinner(errors);
        for (int number = 0; i > 0 && number < PONG_MODEL_NUMBERS; number++) {
            draw_number(&habits[i].model, number, &rng);
        }
        mark(&habits[i], series);
    }
    qsort(habits, DRAWS, sizeof *habits, best_first);
    struct series final = series;
    final.first_seed += 1000;
    final.matches = FINAL_MATCHES;
    for (int i = 0; i < STARTS; i++) {
        climb(&habits[i], series, &rng);
        mark(&habits[i], final);
    }
    qsort(habits, STARTS, sizeof *habits, best_first);
    return habits[0].model;
}
