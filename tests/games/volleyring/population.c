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

/* clang-format off */
const struct named_habit population_habits[POPULATION_HABITS] = {
    {"Dives and drops", {HABIT_NARROW, .numbers = {
        46, 26, 0, 1, 24, 111, 22, -1, -4, 82, 4, 0, 10}}},
    {"Only spikes", {HABIT_WIDE, .numbers = {
        55, 62, 0, -1, -2, 80, 10, -1, -6, 90, 9, 3, 20, 10, 4, 22, 52, 0, 0, 0, 76, 14, 1, 20,
        1, 1, -1, 1, -8, -8, -1, -3, 5, 5, 0, 0, 72, 60, 72, 68, 0, 0, 18, 11, 0, 0, 0, 0, 0}}},
    {"Spikes twice, then drops", {HABIT_WIDE, .numbers = {
        28, 52, 0, -1, -2, 80, 13, -1, 0, 90, 9, 3, 30, 9, 4, 22, 63, 0, 0, 0, 86, 14, 3, 20,
        1, 1, -1, 1, -8, -1, -1, -3, 5, 2, 2, 0, 20, 60, 72, 69, 0, 0, 18, 11, 0, 0, 0, 0, 0}}},
    {"Mixes three shots", {HABIT_WIDE, .numbers = {
        28, 52, 0, -1, -2, 80, 14, -1, -6, 92, 9, 3, 30, 9, 4, 22, 52, 0, 0, 0, 86, 14, 0, 19,
        1, -1, 0, 0, -10, -1, -1, -28, 5, 2, 2, 0, 20, 60, 72, 69, 30, 0, 18, 11, 0, 0, 0, 3, 0}}},
    {"Mixes, and hides its block", {HABIT_WIDE, .numbers = {
        29, 52, 1, -1, -6, 88, 8, -1, 0, 95, 9, 3, 24, 9, 4, 22, 52, 25, 0, 0, 72, 16, 0, 20,
        1, 0, -1, 0, -12, -1, -2, -5, 5, 2, 2, 0, 18, 18, 86, 76, 49, 0, 18, 8, 0, 0, 3, 3, 0}}},
    {"The same, with no drop", {HABIT_WIDE, .numbers = {
        29, 52, 1, -1, -6, 88, 8, -1, 0, 95, 9, 3, 24, 9, 4, 22, 52, 25, 0, 0, 72, 16, 0, 14,
        1, 0, 0, 0, -12, -1, -2, -5, 4, 5, 0, 0, 18, 18, 86, 76, 49, 0, 18, 8, 0, 0, 3, 3, 0}}},
};

const struct habit population_reader = {HABIT_READER, .numbers = {
    [HABIT_HOME] = 28, [HABIT_AFTER_SHOT] = 52,
    [HABIT_FIRST_WAY] = -1, [HABIT_FIRST_OFFSET] = -2,
    [HABIT_FIRST_HEIGHT] = 80, [HABIT_FIRST_LEAD] = 14,
    [HABIT_SECOND_WAY] = -1, [HABIT_SECOND_OFFSET] = -6,
    [HABIT_SECOND_HEIGHT] = 92, [HABIT_SECOND_LEAD] = 9,
    [HABIT_SWING] = 3,
    [HABIT_DIVE_GAP] = 30, [HABIT_DIVE_DELAY] = 9, [HABIT_DIVE_LEAD] = 4, [HABIT_DIVE_STRETCH] = 22,
    [HABIT_ATTACK_RANGE] = 52, [HABIT_ATTACK_HEIGHT] = 80, [HABIT_ATTACK_LEAD] = 14,
    [HABIT_END_PACE] = VOLLEY_MAX_PACE, [HABIT_START_PACE] = 2,
    [HABIT_WAYS] = 0, 1, 1,
    [HABIT_OFFSETS] = -1, -12, -3,
    [HABIT_LURK] = 20, [HABIT_RUSH] = 60, [HABIT_GUARD] = 72, [HABIT_OTHER_GUARD] = 69,
    [HABIT_BLOCK_PERCENT] = 20, [HABIT_BLOCK_PLACE] = 18, [HABIT_BLOCK_LEAD] = 11,
    [HABIT_NEAR] = 40, [HABIT_FAR] = 84,
}};
/* clang-format on */

struct habit population_pupil(enum advice advice, int rust)
{
    struct habit pupil = population_reader;
    int *numbers = pupil.numbers;
    pupil.rust = rust;
    numbers[HABIT_HOME] += 3 * rust; /* A slower player dare not wait so near the net. */
    if (advice == ADVICE_READ) {
        return pupil;
    }
    pupil.family = HABIT_WIDE;
    numbers[HABIT_BLOCK_PERCENT] = advice == ADVICE_BLOCK ? 100 : 0;
    numbers[HABIT_START_PACE] = 0;
    numbers[HABIT_CYCLE] = 1;
    if (advice == ADVICE_RETURN || advice == ADVICE_LOB) {
        numbers[HABIT_FIRST_WAY] = numbers[HABIT_SERVE_WAY] = advice == ADVICE_LOB;
    } else if (advice == ADVICE_DROP || advice == ADVICE_LONG_AND_SHORT) {
        numbers[HABIT_CYCLE] = advice == ADVICE_DROP ? 1 : 2;
        numbers[HABIT_WAYS] = -1;
        numbers[HABIT_WAYS + 1] = 0;
    } else {
        numbers[HABIT_WAYS] = 1;
        numbers[HABIT_OFFSETS] = numbers[HABIT_OFFSETS + 1];
    }
    return pupil;
}

const struct hint population_hints[VOLLEY_RIVAL_END] = {
    [VOLLEY_DABBLE] = {"net=low", 12, ADVICE_RETURN, ADVICE_RETURN},
    [VOLLEY_TUFFET] = {"touches=1", 12, ADVICE_LOB, ADVICE_RETURN},
    [VOLLEY_LOFTY] = {"gravity=low", 6, ADVICE_DROP, ADVICE_RETURN},
    [VOLLEY_BOSUN] = {"floor=ice", 4, ADVICE_LONG_AND_SHORT, ADVICE_RETURN},
    [VOLLEY_LIMPET] = {"net=moving", 6, ADVICE_SPIKE, ADVICE_DROP},
    [VOLLEY_JINX] = {"rings=2", 4, ADVICE_LOB, ADVICE_RETURN},
    [VOLLEY_BREAKER] = {"net=high", 4, ADVICE_BLOCK, ADVICE_SPIKE},
    [VOLLEY_SQUALL] = {"wind=on", 2, ADVICE_LOB, ADVICE_RETURN},
    [VOLLEY_ADMIRAL] = {"specials=on", 0, ADVICE_READ, ADVICE_SPIKE},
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
