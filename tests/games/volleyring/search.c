#include "games/volleyring/search.h"

enum { CLIMBS = 5, SCREENING_MATCHES = 2, MATCHES = 12, FIRST_SEED = 1000, CHANGE_PERCENT = 25 };

/* How far a model's number may move: anywhere in its range, or, for a small change, by a sixth. */
struct mutation {
    struct rng rng;
    bool fresh;
};

static int vary(struct mutation *mutation, int value, int least, int most)
{
    if (mutation->fresh) {
        return rng_range(&mutation->rng, least, most);
    }
    const int step = rng_chance(&mutation->rng, CHANGE_PERCENT) ? (most - least) / 6 + 1 : 0;
    return int_clamp(value + rng_range(&mutation->rng, -step, step), least, most);
}

static struct model mutate(struct model model, enum search_family family, struct mutation *mutation)
{
    model.home = vary(mutation, model.home, 18, 112);
    if (family == SEARCH_BLIND) {
        model.kind =
            (enum model_kind)vary(mutation, (int)model.kind, MODEL_HOLDS_JUMP, MODEL_PACES);
        model.period = vary(mutation, model.period, 2, 120);
        model.stride = vary(mutation, model.stride, 4, 60);
        return model;
    }
    model.reaction = vary(mutation, model.reaction, 12, 18);
    model.place_error = vary(mutation, model.place_error, 0, 4);
    model.timing_error = vary(mutation, model.timing_error, 0, 2);
    model.offset = vary(mutation, model.offset, -20, 20);
    model.offset_steps = vary(mutation, model.offset_steps, 0, 20);
    model.jump_y = vary(mutation, model.jump_y, 40, 140);
    model.jump_lead = vary(mutation, model.jump_lead, 0, 20);
    model.patience = vary(mutation, model.patience, 0, 50);
    model.first = model.second =
        (enum model_swing)vary(mutation, (int)model.first, MODEL_NOTHING, MODEL_STILL_WALKING);
    return model;
}

static double share_of_points(const struct model *model, const struct contender *opponent,
                              int matches)
{
    const struct contender contender = tally_model(model);
    const struct tally tally = tally_matches(
        &contender, opponent, (struct tally_plan){.matches = matches, .first_seed = FIRST_SEED});
    return tally_percent(tally.sides[0].points, tally.points);
}

struct find {
    struct model model;
    double share;
};

static struct find climb(enum search_family family, const struct contender *opponent, int tries,
                         int seed)
{
    struct mutation mutation = {.rng = rng_make((uint64_t)seed, family)};
    struct model best = {0};
    double most = -1;
    for (int i = 0; i < tries; i++) {
        mutation.fresh = i <= tries / 4;
        const struct model model = mutate(best, family, &mutation);
        if (share_of_points(&model, opponent, SCREENING_MATCHES) < most * 0.85) {
            continue;
        }
        const double share = share_of_points(&model, opponent, MATCHES);
        if (share > most) {
            best = model;
            most = share;
        }
    }
    return (struct find){best, most};
}

struct model search_best(enum search_family family, const struct contender *opponent, int tries)
{
    struct find best = {.share = -1};
    for (int seed = 0; seed < CLIMBS; seed++) {
        const struct find find = climb(family, opponent, tries / CLIMBS, seed);
        best = find.share > best.share ? find : best;
    }
    return best.model;
}
