#include "games/volleyring/population.h"

const struct named_model population_blind[POPULATION_BLIND] = {
    {"Idle", {.kind = MODEL_IDLES}},
    {"Holding jump", {.kind = MODEL_HOLDS_JUMP, .home = 62}},
    {"Mashing jump", {.kind = MODEL_MASHES, .period = 8}},
    {"Mashing in mid court", {.kind = MODEL_MASHES, .home = 62, .period = 2}},
    {"Pacing and mashing", {.kind = MODEL_PACES, .period = 8, .stride = 30}},
    {"Pacing, at the best beat", {.kind = MODEL_PACES, .period = 110, .stride = 55}},
};

const struct named_model population_followers[POPULATION_FOLLOWERS] = {
    {"Follower, on the mark", {.home = 62, .reaction = 12, .jump_y = 100, .jump_lead = 2}},
    {"Follower, clean contact",
     {.home = 56, .reaction = 12, .offset = -4, .offset_steps = 14, .jump_y = 72, .jump_lead = 14}},
    {"Follower, early jump",
     {.home = 43,
      .reaction = 12,
      .place_error = 3,
      .offset = 2,
      .jump_y = 74,
      .jump_lead = 20,
      .first = MODEL_STILL_WALKING,
      .second = MODEL_STILL_WALKING}},
    {"Follower, best found",
     {.home = 34,
      .reaction = 12,
      .place_error = 2,
      .timing_error = 1,
      .offset = -6,
      .offset_steps = 4,
      .jump_y = 54,
      .jump_lead = 16,
      .first = MODEL_STILL_WALKING,
      .second = MODEL_STILL_WALKING}},
};

const struct model population_dropper = {.home = 42,
                                         .reaction = 12,
                                         .place_error = 1,
                                         .offset = 2,
                                         .offset_steps = 12,
                                         .jump_y = 50,
                                         .jump_lead = 18,
                                         .patience = 50,
                                         .first = MODEL_AWAY,
                                         .second = MODEL_AWAY};

struct model population_person(int seed)
{
    struct rng rng = rng_make((uint64_t)seed, 0);
    struct model model = {.reaction = rng_range(&rng, 12, 30)};
    const int clumsiness = model.reaction - 10;
    model.place_error = rng_range(&rng, clumsiness / 2, clumsiness + 4);
    model.timing_error = rng_range(&rng, 1, clumsiness / 3 + 2);
    model.home = rng_range(&rng, 52, 76);
    model.offset_steps = rng_range(&rng, 2, 12);
    model.jump_y = rng_range(&rng, 76, 100);
    model.jump_lead = rng_range(&rng, 2, 10);
    model.first = (enum model_swing)rng_range(&rng, MODEL_NOTHING, MODEL_ANY);
    model.second = (enum model_swing)rng_range(&rng, MODEL_NOTHING, MODEL_ANY);
    model.dives = rng_chance(&rng, 50);
    model.block_percent = rng_range(&rng, 0, 30);
    model.patience = rng_range(&rng, 8, 24);
    return model;
}

const char *const population_drill_names[POPULATION_DRILLS] = {"return", "drop", "spike",
                                                               "block",  "lob",  "mix"};

const enum drill population_hinted[VOLLEY_RIVAL_END] = {
    [VOLLEY_DABBLE] = DRILL_RETURN, [VOLLEY_LOFTY] = DRILL_DROP, [VOLLEY_TUFFET] = DRILL_LOB,
    [VOLLEY_BOSUN] = DRILL_MIX,     [VOLLEY_JINX] = DRILL_SPIKE, [VOLLEY_LIMPET] = DRILL_SPIKE,
    [VOLLEY_BREAKER] = DRILL_BLOCK, [VOLLEY_SQUALL] = DRILL_LOB, [VOLLEY_ADMIRAL] = DRILL_MIX,
};

struct contender population_one_shot(struct contender contender, enum volley_shot shot)
{
    contender.style.shots = (struct volley_repertoire){
        .returns = shot == VOLLEY_RETURN,
        .lobs = shot == VOLLEY_LOB,
        .spikes = shot == VOLLEY_SPIKE,
        .drops = shot == VOLLEY_DROP,
    };
    contender.style.set_percent = shot == VOLLEY_SPIKE || shot == VOLLEY_DROP ? 100 : 0;
    return contender;
}

struct contender population_drill(enum drill habit)
{
    static const enum volley_shot shots[POPULATION_DRILLS] = {
        [DRILL_DROP] = VOLLEY_DROP, [DRILL_SPIKE] = VOLLEY_SPIKE, [DRILL_LOB] = VOLLEY_LOB};
    struct contender contender = tally_level(SIM_NORMAL);
    contender.style.place_error = 24;
    contender.style.mercy = contender.style.wit = contender.style.aim_percent = 0;
    contender.style.block_percent = habit == DRILL_BLOCK ? 100 : 0;
    if (habit != DRILL_MIX) {
        return population_one_shot(contender, shots[habit]);
    }
    contender.style.shots = (struct volley_repertoire){.spikes = 1, .drops = 1};
    contender.style.set_percent = 100;
    return contender;
}
