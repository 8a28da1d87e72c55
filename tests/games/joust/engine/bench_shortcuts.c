/* What the referee's shortcuts cost beside plain stepping, over generated warriors of kinds that
 * give them little to skip. It fails if any match takes more than twice as long as the stepper.
 *
 *   bench_shortcuts [MATCHES_OF_EACH_KIND]
 */
#include "fixture.h"
#include "generator.h"

#include "core/base/number.h"
#include "core/os/clock.h"
#include "games/joust/engine/referee.h"

#include <stdio.h>

enum { DEFAULT_MATCHES = 60, CHARGES = 4, TRIES = 3, RETRIES = 20 };

static const double most_allowed = 2;

static const struct {
    const char *name;
    void (*generate)(struct buffer *out, struct rng *rng, int distance);
} kinds[] = {
    {"like real ones", generator_fighter},
    {"deeply nested", generator_deep},
    {"restless", generator_restless},
    {"fidgety", generator_fidgety},
};

static struct warrior *make(size_t kind, struct rng *rng, const struct joust_plan *plan)
{
    struct buffer text = {0};
    kinds[kind].generate(&text, rng, plan->charges[0].length - 1);
    struct warrior *warrior = fixture_warrior_under(plan->rules, buffer_text(&text));
    buffer_free(&text);
    return warrior;
}

/* The referee's time over the stepper's, each the best of some tries. */
static double compare(struct referee *referee, const struct warrior *left,
                      const struct warrior *right, const struct joust_plan *plan, int tries)
{
    static struct stepper stepper;
    int64_t stepped = INT64_MAX;
    int64_t refereed = INT64_MAX;
    for (int try = 0; try < tries; try++) {
        const int64_t start = clock_now();
        for (int i = 0; i < plan->count; i++) {
            stepper_start(&stepper, left, right, plan->charges[i]);
            stepper_run(&stepper, UINT32_MAX);
        }
        const int64_t middle = clock_now();
        struct joust_result result;
        while (!referee_play_slice(referee, left, right, plan, &result)) {
        }
        const int64_t end = clock_now();
        stepped = middle - start < stepped ? middle - start : stepped;
        refereed = end - middle < refereed ? end - middle : refereed;
    }
    return (double)refereed / (double)stepped;
}

static double time_match(struct referee *referee, size_t kind, struct rng *rng)
{
    const struct joust_rules *rules =
        joust_rules_get(rng_chance(rng, 20) ? JOUST_CLASSIC : JOUST_MODERN);
    const int length = rng_range(rng, rules->min_length, rules->max_length - 1);
    struct joust_plan plan = {.rules = rules, .count = CHARGES};
    for (int i = 0; i < CHARGES; i++) {
        plan.charges[i] = (struct joust_charge){length + i / 2, i % 2 == 1};
    }
    struct warrior *left = make(kind, rng, &plan);
    struct warrior *right = make(
        rng_chance(rng, 60) ? kind : (size_t)rng_range(rng, 0, COUNT_OF(kinds) - 1), rng, &plan);
    double ratio = compare(referee, left, right, &plan, TRIES);
    if (ratio > most_allowed) {
        ratio = compare(referee, left, right, &plan, RETRIES); /* It may have been the machine. */
    }
    if (ratio > most_allowed) {
        printf("%.2f times, under %s rules on %d cells:\n%s\n%s\n", ratio, rules->name, length,
               warrior_text(left), warrior_text(right));
    }
    warrior_release(left);
    warrior_release(right);
    return ratio;
}

int main(int count, char **arguments)
{
    uint64_t matches = DEFAULT_MATCHES;
    struct error error;
    if (count > 1 && !number_parse(arguments[1], 1, UINT32_MAX, &matches, &error)) {
        fprintf(stderr, "%s\n", error.message);
        return 2;
    }
    struct referee *referee = referee_new();
    bool ok = true;
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        struct rng rng = rng_make(0, (uint32_t)kind);
        double worst = 0;
        double sum = 0;
        for (uint64_t i = 0; i < matches; i++) {
            const double ratio = time_match(referee, kind, &rng);
            worst = ratio > worst ? ratio : worst;
            sum += ratio;
        }
        printf("%-16s %.2f of the stepper's time on average, %.2f at worst\n", kinds[kind].name,
               sum / (double)matches, worst);
        ok = ok && worst <= most_allowed;
    }
    referee_free(referee);
    return ok ? 0 : 1;
}
