#include "games/pong/rules/habits.h"

#include <stdlib.h>
#include <string.h>

enum {
    FULL_MARK = 100,
    TRUSTED_MARK = 60,
    MARK_A_COLUMN = 7, /* What a hunch loses for each by which it was out. */
    LEARNING = 30,     /* The latest shot's share of a mark, in percent. */
    POINT_WEIGHT = 3,  /* Of a zone that has just been scored in. Each point elsewhere takes 1. */
    POINT_PERCENT = 4, /* What each of that adds to the chance of a guess. */
    OTHER_WALL = 100,  /* As far as a landing is from any place on another wall. */
};

static int middle_of(enum pong_seat seat)
{
    return (pong_is_side(seat) ? PONG_ROWS : PONG_COLUMNS) / 2;
}

static int zone_of(const struct pong_meeting *meeting)
{
    return meeting->place * PONG_ZONES / (2 * middle_of(meeting->seat) + 1);
}

static int width_of(const struct pong_shot *shot)
{
    return abs(shot->landing.place - middle_of(shot->landing.seat));
}

static int trait_of(const struct pong_shots *shots, int index, enum pong_trait trait)
{
    const struct pong_meeting *from = &shots->from;
    const struct pong_shot *shot = &shots->items[index];
    const int along = pong_is_side(from->seat) ? from->ball.vy : from->ball.vx;
    int widest = 0;
    for (int i = 0; trait == PONG_TRAIT_WIDTH && i < shots->count; i++) {
        widest = int_max(widest, width_of(&shots->items[i]));
    }
    const int traits[PONG_TRAITS] = {
        [PONG_TRAIT_PART] = shot->part,
        [PONG_TRAIT_TURN] = shot->part * int_sign(along),
        [PONG_TRAIT_INWARD] = from->place > middle_of(from->seat) ? -shot->part : shot->part,
        [PONG_TRAIT_LANDING] = shot->landing.place + shot->landing.seat * OTHER_WALL,
        [PONG_TRAIT_WIDTH] = widest - width_of(shot),
    };
    return traits[trait];
}

/* The shot that is most like an earlier one. */
static int follow_hunch(const struct pong_habits *habits, const struct pong_shots *shots, int ago,
                        enum pong_trait trait)
{
    const int wanted = habits->shots[ago][trait];
    int best = 0;
    for (int i = 1; i < shots->count; i++) {
        if (abs(trait_of(shots, i, trait) - wanted) < abs(trait_of(shots, best, trait) - wanted)) {
            best = i;
        }
    }
    return best;
}

void pong_habits_see_shot(struct pong_habits *habits, const struct pong_shots *shots, int played)
{
    const int landing = trait_of(shots, played, PONG_TRAIT_LANDING);
    for (int ago = 0; ago < int_min(habits->shot_count, PONG_LONGEST_CYCLE); ago++) {
        for (enum pong_trait trait = 0; trait < PONG_TRAITS; trait++) {
            const int hunch = follow_hunch(habits, shots, ago, trait);
            const int out = abs(trait_of(shots, hunch, PONG_TRAIT_LANDING) - landing);
            const int mark = int_max(0, FULL_MARK - MARK_A_COLUMN * out);
            habits->marks[ago][trait] += (mark - habits->marks[ago][trait]) * LEARNING / 100;
        }
    }
    memmove(habits->shots[1], habits->shots[0], sizeof habits->shots - sizeof habits->shots[0]);
    for (enum pong_trait trait = 0; trait < PONG_TRAITS; trait++) {
        habits->shots[0][trait] = trait_of(shots, played, trait);
    }
    habits->shot_count++;
}

void pong_habits_see_point(struct pong_habits *habits, const struct pong_meeting *landing)
{
    for (int zone = 0; zone < PONG_ZONES; zone++) {
        habits->scored[zone] =
            zone == zone_of(landing) ? POINT_WEIGHT : int_max(0, habits->scored[zone] - 1);
    }
}

void pong_habits_see_wait(struct pong_habits *habits, enum pong_seat seat, int place,
                          const struct pong_meeting *from)
{
    int *wait = &habits->waits[zone_of(from)];
    *wait = (*wait + place - middle_of(seat)) / 2;
}

int pong_habits_wait(const struct pong_habits *habits, enum pong_seat seat,
                     const struct pong_meeting *from)
{
    return middle_of(seat) + habits->waits[zone_of(from)];
}

const struct pong_shot *pong_habits_foresee(const struct pong_habits *habits,
                                            const struct pong_shots *shots)
{
    const struct pong_shot *foreseen = NULL;
    int least_mark = TRUSTED_MARK;
    for (int ago = 0; ago < PONG_LONGEST_CYCLE; ago++) {
        for (enum pong_trait trait = 0; trait < PONG_TRAITS; trait++) {
            if (habits->marks[ago][trait] >= least_mark) {
                least_mark = habits->marks[ago][trait] + 1;
                foreseen = &shots->items[follow_hunch(habits, shots, ago, trait)];
            }
        }
    }
    return foreseen;
}

const struct pong_meeting *pong_habits_guess(const struct pong_habits *habits,
                                             const struct pong_meeting *first,
                                             const struct pong_meeting *second, struct rng *rng)
{
    const int lead = habits->scored[zone_of(first)] - habits->scored[zone_of(second)];
    return rng_chance(rng, 50 + lead * POINT_PERCENT) ? first : second;
}
