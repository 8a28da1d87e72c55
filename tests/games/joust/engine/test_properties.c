/* Seeded properties of generated warriors. For a longer run: test_joust_properties SCALE [SEED] */
#include "fixture.h"
#include "generator.h"

#include "core/base/number.h"
#include "games/joust/engine/referee.h"
#include "games/joust/engine/syntax.h"
#include "games/joust/engine/timeline.h"
#include "support/testing.h"

#include <string.h>

struct campaign {
    uint64_t scale;
    uint64_t seed;
    struct referee *veteran;
};

struct pair {
    struct joust_rules rules;
    struct joust_plan plan;
    struct warrior *left;
    struct warrior *right;
};

typedef void generator(struct buffer *out, struct rng *rng, int distance);

static struct warrior *generate(generator *write, struct rng *rng, const struct joust_rules *rules,
                                int distance)
{
    struct buffer text = {0};
    write(&text, rng, distance);
    struct warrior *warrior = fixture_warrior_under(rules, buffer_text(&text));
    buffer_free(&text);
    return warrior;
}

static struct warrior *fighter(struct rng *rng, const struct joust_rules *rules, int length)
{
    const int kind = rng_range(rng, 0, 199);
    if (kind < 160) {
        return generate(generator_fighter, rng, rules,
                        rng_chance(rng, 60) ? length - 1 : rng_range(rng, 0, length));
    }
    if (kind < 199) {
        return generate(kind % 2 == 0 ? generator_restless : generator_fidgety, rng, rules,
                        length - 1);
    }
    return generate(generator_deep, rng, rules, length - 1);
}

/* A bent pair has a low cycle limit and short tapes, on which far more happens for the time that
 * the stepper takes. */
static void make_pair(struct pair *pair, struct rng *rng, bool bent)
{
    pair->rules = *joust_rules_get(rng_chance(rng, 50) ? JOUST_CLASSIC : JOUST_MODERN);
    if (bent) {
        pair->rules.cycle_limit = (uint32_t)rng_range(rng, 500, 12000);
        pair->rules.min_length = 2;
        pair->rules.max_length = 12;
    }
    const int length = rng_range(rng, pair->rules.min_length, pair->rules.max_length - 2);
    pair->plan = (struct joust_plan){.rules = &pair->rules, .count = 3};
    for (int i = 0; i < pair->plan.count; i++) {
        pair->plan.charges[i] =
            (struct joust_charge){length + rng_range(rng, 0, i), rng_chance(rng, 50)};
    }
    pair->left = fighter(rng, &pair->rules, length);
    pair->right = fighter(rng, &pair->rules, length);
}

static void free_pair(struct pair *pair)
{
    warrior_release(pair->left);
    warrior_release(pair->right);
}

/* A keeper and a besieger, either way round, on a run of lengths in both polarities. */
static void make_siege(struct pair *pair, struct rng *rng)
{
    pair->rules = *joust_rules_get(rng_chance(rng, 30) ? JOUST_CLASSIC : JOUST_MODERN);
    pair->rules.cycle_limit = (uint32_t)rng_range(rng, 1000, 5000);
    pair->rules.min_length = rng_range(rng, 4, 7);
    pair->rules.max_length = pair->rules.min_length + 4;
    pair->rules.random_charges = 0;
    pair->plan = joust_plan_all_lengths(&pair->rules);
    const int distance = rng_range(rng, 3, pair->rules.max_length - 2);
    struct warrior *keeper = generate(generator_keeper, rng, &pair->rules, distance);
    struct warrior *besieger = generate(generator_besieger, rng, &pair->rules, distance);
    const bool keeper_left = rng_chance(rng, 50);
    pair->left = keeper_left ? keeper : besieger;
    pair->right = keeper_left ? besieger : keeper;
}

/* The veteran has refereed all the pairs before, so its memos are full of other warriors. */
static void check_pair(const struct pair *pair, struct referee *veteran)
{
    const int dispute = fixture_first_dispute(veteran, pair->left, pair->right, &pair->plan);
    if (dispute >= 0) {
        fail_msg("%s, limit %u, length %d, kettle %d\n%s\n%s", pair->rules.name,
                 pair->rules.cycle_limit, pair->plan.charges[dispute].length,
                 pair->plan.charges[dispute].kettle, warrior_text(pair->left),
                 warrior_text(pair->right));
    }
}

static void check_referee(const struct campaign *campaign, uint64_t rounds, bool bent)
{
    struct rng rng = rng_make(campaign->seed, bent);
    for (uint64_t round = 0; round < rounds * campaign->scale; round++) {
        struct pair pair;
        make_pair(&pair, &rng, bent);
        check_pair(&pair, campaign->veteran);
        free_pair(&pair);
    }
}

static void the_referee_ends_every_charge_as_the_stepper_does(void **state)
{
    check_referee(*state, 40, false);
}

static void the_referee_agrees_on_short_tapes_and_any_cycle_limit(void **state)
{
    check_referee(*state, 6000, true);
}

static void the_referee_agrees_on_fights_that_recur_from_tape_to_tape(void **state)
{
    const struct campaign *campaign = *state;
    struct rng rng = rng_make(campaign->seed, 5);
    for (uint64_t round = 0; round < 1500 * campaign->scale; round++) {
        struct pair pair;
        make_siege(&pair, &rng);
        check_pair(&pair, campaign->veteran);
        free_pair(&pair);
    }
}

/* They meet near one end and then keep to one cell, to and fro, until they are off the other. So
 * the same stretch comes again on each cell, and must not be skipped where it would leave the tape.
 */
static void the_referee_agrees_on_warriors_that_travel_together(void **state)
{
    const struct campaign *campaign = *state;
    struct pair pair = {.rules = *joust_rules_get(JOUST_MODERN)};
    pair.plan = (struct joust_plan){.rules = &pair.rules, .count = 1, .charges = {{.length = 30}}};
    for (int round = 0; round < 40; round++) {
        struct buffer texts[2] = {0};
        buffer_printf(&texts[0], ">>(.)*25(((.)*12><)*%d>>>>)*-1", round / 2);
        buffer_printf(&texts[1], "(>)*27(((.)*12<>)*%d<<<<)*-1", round / 2);
        pair.left = fixture_warrior_under(&pair.rules, texts[round % 2].data);
        pair.right = fixture_warrior_under(&pair.rules, texts[1 - round % 2].data);
        check_pair(&pair, campaign->veteran);
        free_pair(&pair);
        buffer_free(&texts[0]);
        buffer_free(&texts[1]);
    }
}

static void changing_ends_mirrors_the_result(void **state)
{
    const struct campaign *campaign = *state;
    struct rng rng = rng_make(campaign->seed, 2);
    for (uint64_t round = 0; round < 1000 * campaign->scale; round++) {
        struct pair pair;
        make_pair(&pair, &rng, true);
        const struct joust_result there = referee_play(pair.left, pair.right, &pair.plan);
        const struct joust_result back = referee_play(pair.right, pair.left, &pair.plan);
        assert_int_equal(there.won[JOUST_LEFT], back.won[JOUST_RIGHT]);
        assert_int_equal(there.won[JOUST_RIGHT], back.won[JOUST_LEFT]);
        free_pair(&pair);
    }
}

static void seeking_either_way_equals_stepping_there(void **state)
{
    const struct campaign *campaign = *state;
    struct rng rng = rng_make(campaign->seed, 3);
    for (uint64_t round = 0; round < 150 * campaign->scale; round++) {
        struct pair pair;
        make_pair(&pair, &rng, true);
        const struct joust_charge charge = pair.plan.charges[0];
        struct joust_timeline *timeline = joust_timeline_new(pair.left, pair.right, charge);
        const int32_t end = (int32_t)joust_timeline_end(timeline)->cycle;
        for (int seek = 0; seek < 8; seek++) {
            const int32_t near_snapshot = rng_range(&rng, 1, 3) * 1024 + rng_range(&rng, -1, 1);
            const int32_t cycle = seek % 3 == 0 ? near_snapshot : rng_range(&rng, 0, end + 1);
            struct stepper stepper;
            stepper_start(&stepper, pair.left, pair.right, charge);
            stepper_run(&stepper, (uint32_t)cycle);
            assert_memory_equal(joust_timeline_seek(timeline, (uint32_t)cycle), &stepper,
                                stepper_size(&stepper));
        }
        assert_true(joust_timeline_seek(timeline, UINT32_MAX)->over);
        assert_int_equal(referee_charge(pair.left, pair.right, charge).cycles, end);
        joust_timeline_free(timeline);
        free_pair(&pair);
    }
}

/* Mostly gives a tangle the brackets that its expansion lacks. It starts in the middle of the tape,
 * and goes round again so as to meet other values. */
static void complete(struct buffer *text, struct rng *rng, const char *tangle)
{
    struct buffer expansion = {0};
    generator_expand(&expansion, tangle);
    int depth = 0;
    int lowest = 0;
    for (size_t i = 0; i < expansion.size; i++) {
        depth += (expansion.data[i] == '[') - (expansion.data[i] == ']');
        lowest = int_min(lowest, depth);
    }
    const bool repair = rng_chance(rng, 90) && depth - 2 * lowest < WARRIOR_MAX_NESTING / 2;
    buffer_printf(text, ">+>>->>++>+>-(");
    fixture_repeat(text, "[", repair ? (size_t)-lowest : 0);
    buffer_printf(text, "%s", tangle);
    fixture_repeat(text, "]", repair ? (size_t)(depth - lowest) : 0);
    buffer_printf(text, "+)*3");
    buffer_free(&expansion);
}

static bool act_alike(struct referee *veteran, const struct warrior *first,
                      const struct warrior *second, const struct warrior *opponent)
{
    const struct joust_charge charge = {.length = 16};
    struct stepper a;
    struct stepper b;
    stepper_start(&a, first, opponent, charge);
    stepper_start(&b, second, opponent, charge);
    while (!a.over && a.sides[JOUST_LEFT].last_op == b.sides[JOUST_LEFT].last_op) {
        stepper_step(&a);
        stepper_step(&b);
    }
    const struct joust_plan plan = {.rules = a.rules, .count = 1, .charges = {charge}};
    return a.over && b.over && memcmp(a.tape, b.tape, sizeof a.tape) == 0 &&
           fixture_first_dispute(veteran, first, opponent, &plan) < 0;
}

static void abbreviations_mean_exactly_their_expansion(void **state)
{
    const struct campaign *campaign = *state;
    struct rng rng = rng_make(campaign->seed, 4);
    struct joust_rules rules = *joust_rules_get(JOUST_MODERN);
    rules.cycle_limit = 1500;
    struct warrior *opponent = fixture_warrior_under(&rules, "(>)*7([-]>[+]<)*-1");
    for (uint64_t round = 0; round < 2000 * campaign->scale; round++) {
        struct buffer texts[3] = {0};
        struct diagnostic error;
        generator_tangle(&texts[0], &rng);
        complete(&texts[1], &rng, buffer_text(&texts[0]));
        generator_expand(&texts[2], texts[1].data);
        struct warrior *brief = warrior_parse("", texts[1].data, texts[1].size, &rules, &error);
        struct warrior *full = warrior_parse("", texts[2].data, texts[2].size, &rules, &error);
        const bool too_deep = full == NULL && strstr(error.message, "limit") != NULL;
        if (!too_deep &&
            ((brief == NULL) != (full == NULL) ||
             (brief != NULL && !act_alike(campaign->veteran, brief, full, opponent)))) {
            fail_msg("%s", texts[1].data);
        }
        warrior_release(brief);
        warrior_release(full);
        for (size_t i = 0; i < COUNT_OF(texts); i++) {
            buffer_free(&texts[i]);
        }
    }
    warrior_release(opponent);
}

static bool is_same_program(const struct program *a, const struct program *b)
{
    return a->size == b->size && a->repeat_count == b->repeat_count && a->levels == b->levels &&
           memcmp(a->ops, b->ops, a->size * sizeof *a->ops) == 0 &&
           memcmp(a->repeats, b->repeats, a->repeat_count * sizeof *a->repeats) == 0;
}

/* As a program would write it: the same text many times, at several depths. */
static void multiply(struct buffer *text, struct rng *rng)
{
    static const char *const frames[][2] = {{"", ""},      {"(", ")*3"},      {"[", "]"},
                                            {"(+", ")*0"}, {"([-{", "}])%9"}, {"", "7"}};
    struct buffer piece = *text;
    *text = (struct buffer){0};
    while (text->size < 5000) {
        const char *const *frame = frames[rng_range(rng, 0, COUNT_OF(frames) - 1)];
        buffer_printf(text, "(.%s%s%s)*%d", frame[0], buffer_text(&piece), frame[1],
                      rng_range(rng, 2, 21));
    }
    buffer_free(&piece);
}

/* A letter beyond ASCII at its end leaves a text to the other passes. */
static void a_plain_text_compiles_in_one_pass_as_it_does_in_several(void **state)
{
    static const char slips[] = "(){}[]*%-019,x ";
    const struct campaign *campaign = *state;
    struct rng rng = rng_make(campaign->seed, 9);
    uint64_t plain = 0;
    for (uint64_t round = 0; round < 20000 * campaign->scale; round++) {
        const struct joust_rules *rules = joust_rules_get(round % 3 ? JOUST_MODERN : JOUST_CLASSIC);
        struct buffer text = {0};
        if (round % 2 == 0) {
            generator_fighter(&text, &rng, 10);
        } else {
            generator_tangle(&text, &rng);
        }
        if (round % 16 < 2) {
            multiply(&text, &rng);
        }
        while (text.size > 0 && rng_chance(&rng, 50)) {
            text.data[rng_range(&rng, 0, (int32_t)text.size - 1)] =
                slips[rng_range(&rng, 0, sizeof slips - 1)];
        }
        struct program quick;
        if (syntax_compile_plain(buffer_text(&text), text.size, rules, &quick)) {
            struct diagnostic error;
            size_t warnings = 0;
            buffer_append(&text, "\u00E9", strlen("\u00E9"));
            struct warrior *slow = warrior_from_text("", text.data, text.size, rules, &error);
            if (slow == NULL || !is_same_program(&quick, warrior_program(slow))) {
                fail_msg("%s", text.data);
            }
            warrior_warnings(slow, &warnings);
            assert_int_equal(warnings, 0);
            warrior_release(slow);
            program_free(&quick);
            plain++;
        }
        buffer_free(&text);
    }
    assert_true(plain > 2000 * campaign->scale);
}

int main(int count, char **arguments)
{
    struct campaign campaign = {.scale = 1};
    struct error error;
    if ((count > 1 && !number_parse(arguments[1], 1, UINT32_MAX, &campaign.scale, &error)) ||
        (count > 2 && !number_parse(arguments[2], 0, UINT64_MAX, &campaign.seed, &error))) {
        print_error("%s\n", error.message);
        return 2;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(the_referee_ends_every_charge_as_the_stepper_does, &campaign),
        cmocka_unit_test_prestate(the_referee_agrees_on_short_tapes_and_any_cycle_limit, &campaign),
        cmocka_unit_test_prestate(the_referee_agrees_on_fights_that_recur_from_tape_to_tape,
                                  &campaign),
        cmocka_unit_test_prestate(the_referee_agrees_on_warriors_that_travel_together, &campaign),
        cmocka_unit_test_prestate(changing_ends_mirrors_the_result, &campaign),
        cmocka_unit_test_prestate(seeking_either_way_equals_stepping_there, &campaign),
        cmocka_unit_test_prestate(abbreviations_mean_exactly_their_expansion, &campaign),
        cmocka_unit_test_prestate(a_plain_text_compiles_in_one_pass_as_it_does_in_several,
                                  &campaign),
    };
    campaign.veteran = referee_new();
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    referee_free(campaign.veteran);
    return failures;
}
