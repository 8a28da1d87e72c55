/* What the screens wait for: a new score against the classic house hill, and a seek within a charge
 * of 384,000 cycles. scripts/bench-joust times whole hills. */
#include "fixture.h"

#include "core/base/rng.h"
#include "core/os/clock.h"
#include "games/joust/engine/timeline.h"
#include "games/joust/hill/house.h"
#include "games/joust/hill/tournament.h"

#include <stdio.h>

enum { TRIES = 9, SEEKS = 300 };

static double milliseconds_since(int64_t start)
{
    return (double)(clock_now() - start) / (double)CLOCK_MILLISECOND;
}

static void time_challenge(const struct hill *hill, const char *label, const char *text)
{
    double best = 0;
    for (int i = 0; i < TRIES; i++) {
        const int64_t start = clock_now();
        struct warrior *challenger = fixture_warrior(JOUST_CLASSIC, text);
        hill_free(tournament_play(tournament_new_challenge(hill, challenger), JOB_ALL_CORES));
        warrior_release(challenger);
        const double taken = milliseconds_since(start);
        best = i == 0 || taken < best ? taken : best;
    }
    printf("challenge  %-34s %8.2f ms, best of %d\n", label, best, TRIES);
}

static void time_seeks(const char *label, const char *text)
{
    struct warrior *warrior = fixture_warrior(JOUST_CLASSIC, text);
    int64_t start = clock_now();
    struct joust_timeline *timeline =
        joust_timeline_new(warrior, warrior, (struct joust_charge){.length = JOUST_MAX_LENGTH});
    const double opening = milliseconds_since(start);
    const int32_t end = (int32_t)joust_timeline_end(timeline)->cycle;
    struct rng rng = rng_make(0, 0);
    double worst = 0;
    for (int i = 0; i < SEEKS; i++) {
        start = clock_now();
        joust_timeline_seek(timeline, (uint32_t)rng_range(&rng, 0, end));
        const double taken = milliseconds_since(start);
        worst = taken > worst ? taken : worst;
    }
    printf("seek       %-34s %8.2f ms, worst of %d; %.1f ms to open\n", label, worst, SEEKS,
           opening);
    joust_timeline_free(timeline);
    warrior_release(warrior);
}

int main(void)
{
    const struct joust_plan plan = joust_plan_make(joust_rules_get(JOUST_CLASSIC), 0);
    struct roster house = house_hill(plan.rules);
    struct hill *hill = tournament_play(
        tournament_new(house.warriors, house.count, &plan, RANKING_WINS), JOB_ALL_CORES);
    time_challenge(hill, "lesson 5", "(>(+)*3>(-)*3)*5(>)*125+[>+[-]-]");
    time_challenge(hill, "an empty warrior", "");
    time_challenge(hill, "a defender that mostly draws", ">+[]<(.)*8(+.)*-1");
    time_challenge(hill, "a restless defender", ">+[]<(.)*8((>.<+++)*37>>+<<+++++)*-1");
    time_challenge(hill, "the same in the enemy's half", "(>)*133((>.<+++)*37>+<+++++)*-1");
    hill_free(hill);
    roster_free(&house);

    struct buffer deep = {0};
    fixture_repeat(&deep, "(", WARRIOR_MAX_NESTING);
    buffer_printf(&deep, ">+<");
    fixture_repeat(&deep, ")*2", WARRIOR_MAX_NESTING);
    time_seeks("two defenders", "(>+[-]<)*-1");
    time_seeks("groups 4,096 deep", deep.data);
    buffer_free(&deep);
    return 0;
}
