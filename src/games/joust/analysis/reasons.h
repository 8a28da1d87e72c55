/* Why a match went as it did: its charges in groups that ended alike, and the most telling. */
#ifndef GAMES_JOUST_ANALYSIS_REASONS_H
#define GAMES_JOUST_ANALYSIS_REASONS_H

#include "core/base/buffer.h"
#include "games/joust/analysis/ending.h"

enum { REASONS_HIGHLIGHTS = 3 };

/* The charges with one winner and one cause. Sets of charges have a bit for each. */
struct reason {
    enum joust_side winner;
    enum ending_cause cause;
    uint64_t charges;
    int count;
    uint32_t least_margin;
    uint32_t most_margin;
    int example; /* The charge in the middle, by margin and then in order. */
};

struct reasons {
    struct reason items[JOUST_MAX_CHARGES]; /* The largest first. */
    int count;
    /* An example of each side's largest group, then of the largest groups left, and then the
     * closest and the widest of the largest: REASONS_HIGHLIGHTS in all, if there are so many. */
    uint64_t highlights;
    int chosen[REASONS_HIGHLIGHTS]; /* The same, in that order. */
    int chosen_count;
};

static inline uint64_t reasons_bit(int charge)
{
    return UINT64_C(1) << charge;
}

/* From the endings of that many charges. */
void reasons_find(struct reasons *reasons, const struct ending *endings, int count);

/* Up to so many of the highlights, as a set. Two have a win of each side that has any. */
uint64_t reasons_best(const struct reasons *reasons, int count);

const struct reason *reasons_of_charge(const struct reasons *reasons, int charge);

/* Which tapes those charges had: "sieve on 10-14, 17 cells; kettle on 12". */
void reasons_describe_tapes(const struct joust_plan *plan, uint64_t charges, struct buffer *text);

#endif
