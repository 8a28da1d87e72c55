#include "games/pong/rules/habits.h"

#include <limits.h>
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

/* A shot's measure, for the traits that compare it with the others. */
static int reach_of(const struct pong_shot *shot, enum pong_trait trait)
{
    const int across = shot->landing.place - middle_of(shot->landing.seat);
    return trait == PONG_TRAIT_WIDTH ? abs(across) : trait == PONG_TRAIT_LAST ? across : -across;
}

static int trait_of(const struct pong_shots *shots, int index, enum pong_trait trait)
{
    const struct pong_meeting *from = &shots->from;
    const struct pong_shot *shot = &shots->items[index];
    switch (trait) {
    case PONG_TRAIT_PART:
        return shot->part;
    case PONG_TRAIT_TURN:
        return shot->part * int_sign(pong_is_side(from->seat) ? from->ball.vy : from->ball.vx);
    case PONG_TRAIT_INWARD:
        return from->place > middle_of(from->seat) ? -shot->part : shot->part;
    case PONG_TRAIT_LANDING:
        return shot->landing.place + shot->landing.seat * OTHER_WALL;
    default:
        break;
    }
    int spare = 0;
    for (int i = 0; i < shots->count; i++) {
        spare = int_max(spare, reach_of(&shots->items[i], trait) - reach_of(shot, trait));
    }
    return spare;
}

/* The shot that is most like an earlier one. */
static int follow_hunch(const struct pong_habits *habits, const struct pong_shots *shots, int ago,
                        enum pong_trait trait)
{
    int best = 0;
    for (int i = 0, least = INT_MAX; i < shots->count; i++) {
        const int unlike = abs(trait_of(shots, i, trait) - habits->shots[ago][trait]);
        if (unlike < least) {
            least = unlike;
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
