#include "games/joust/analysis/style.h"

#include "core/base/memory.h"
#include "core/base/translate.h"
#include "games/joust/analysis/tape.h"
#include "games/joust/hill/house.h"

enum { SAMPLE_STRIDE = 7 };     /* Of a match's charges, one in so many is played... */
enum { SAMPLE_CYCLES = 20000 }; /* ...and no further than this. */
enum { FAIR_MARKS = 2, STRONG_MARKS = 4 };

/* Sums over the charges. */
struct habits {
    uint32_t charges;
    uint32_t pace;     /* Cells in a thousand cycles, as far as the middle if it got there. */
    uint32_t decoys;   /* The sizes of those that it set before the middle, ahead of the enemy. */
    uint32_t sieges;   /* Charges in which the enemy came to its flag... */
    uint32_t defences; /* ...and in which it then changed that flag itself. */
};

struct style_job {
    struct job *job; /* It owns the rest while it runs. */
    struct warrior *warrior;
    struct roster house;
    size_t met;
    struct stepper state;
    struct habits habits;
    struct style style;
};

static void watch_charge(struct habits *habits, struct stepper *state)
{
    const int middle = state->charge.length / 2;
    int decoys[JOUST_MAX_LENGTH / 2] = {0};
    bool crossed = false;
    bool besieged = false;
    bool defended = false;
    while (!state->over && state->cycle < SAMPLE_CYCLES) {
        stepper_step(state);
        const int cell = state->sides[JOUST_LEFT].pointer;
        const int enemy = state->sides[JOUST_RIGHT].pointer;
        const bool wrote = tape_wrote(&state->sides[JOUST_LEFT]);
        if (cell >= middle && !crossed) {
            habits->pace += 1000 * (uint32_t)middle / state->cycle;
            crossed = true;
        } else if (wrote && cell > 0 && cell < int_min(middle, enemy)) {
            decoys[cell] = abs(tape_value(state, cell));
        }
        besieged |= enemy == 0;
        defended |= enemy == 0 && cell == 0 && wrote;
    }
    for (int cell = 0; cell < middle; cell++) {
        habits->decoys += (uint32_t)decoys[cell];
    }
    habits->charges++;
    habits->sieges += besieged;
    habits->defences += defended;
}

static const char *kind_of(const int marks[STYLE_TRAIT_COUNT])
{
    if (marks[STYLE_DEFENCE] > FAIR_MARKS) {
        return N_("Defender");
    }
    if (marks[STYLE_DECOYS] >= STRONG_MARKS) {
        return N_("Builder");
    }
    if (marks[STYLE_SPEED] >= STRONG_MARKS) {
        return marks[STYLE_DECOYS] >= FAIR_MARKS ? N_("Trickster") : N_("Rusher");
    }
    if (marks[STYLE_SPEED] > FAIR_MARKS) {
        return N_("Fighter");
    }
    return marks[STYLE_DECOYS] > FAIR_MARKS ? N_("Planner") : N_("Lurker");
}

static struct style style_of(const struct habits *habits)
{
    /* There is a mark for each of these that a figure reaches. */
    static const uint16_t steps[STYLE_TRAIT_COUNT][STYLE_MOST_MARKS] = {
        [STYLE_SPEED] = {5, 30, 100, 300, 700},
        [STYLE_DECOYS] = {2, 12, 60, 180, 400},
        [STYLE_DEFENCE] = {3, 15, 35, 60, 85},
    };
    const uint32_t figures[STYLE_TRAIT_COUNT] = {
        [STYLE_SPEED] = habits->pace / habits->charges,
        [STYLE_DECOYS] = habits->decoys / habits->charges,
        [STYLE_DEFENCE] = habits->sieges > 0 ? 100 * habits->defences / habits->sieges : 0,
    };
    struct style style = {0};
    for (enum style_trait trait = 0; trait < STYLE_TRAIT_COUNT; trait++) {
        for (int step = 0; step < STYLE_MOST_MARKS; step++) {
            style.marks[trait] += figures[trait] >= steps[trait][step];
        }
    }
    style.kind = kind_of(style.marks);
    return style;
}

static bool meet_next(struct job *job, void *context)
{
    struct style_job *work = context;
    const struct joust_plan plan = joust_plan_make(warrior_rules(work->warrior), 0);
    (void)job;
    if (work->house.count == 0) {
        work->house = house_hill(plan.rules);
    }
    for (int charge = SAMPLE_STRIDE / 2; charge < plan.count; charge += SAMPLE_STRIDE) {
        stepper_start(&work->state, work->warrior, work->house.warriors[work->met],
                      plan.charges[charge]);
        watch_charge(&work->habits, &work->state);
    }
    work->style = style_of(&work->habits);
    return ++work->met == work->house.count;
}

struct style_job *style_job_start(struct warrior *warrior)
{
    struct style_job *work = memory_new(1, sizeof *work);
    work->warrior = warrior_retain(warrior);
    work->job = job_spawn(meet_next, work, 1);
    return work;
}

void style_job_free(struct style_job *work)
{
    if (work == NULL) {
        return;
    }
    job_free(work->job);
    roster_free(&work->house);
    warrior_release(work->warrior);
    free(work);
}

const struct style *style_job_result(const struct style_job *work)
{
    return job_is_done(work->job) ? &work->style : NULL;
}
