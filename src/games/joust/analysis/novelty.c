#include "games/joust/analysis/novelty.h"

#include "games/joust/analysis/tape.h"

/* The total weight of each kind of event, however many cycles it takes. */
static const float crossing_interest = 100; /* A first ride over the whole tape. */
static const float writing_interest = 120;  /* Working every cell of the tape at length. */
static const float flag_interest = 110;     /* Bringing a flag all the way down. */
static const float zero_interest = 30;      /* A flag that stands at 0. */

enum { FRESH_WRITES = 8 }; /* Half the interest of working on a cell lies in this many writes. */

static float side_interest(struct novelty *novelty, const struct stepper *state,
                           enum joust_side side)
{
    const int cell = tape_cell(state, side);
    const float length = (float)state->charge.length;
    const char op = state->sides[side].last_op;
    float interest = 0;
    if (op == '<' || op == '>') {
        const uint32_t seen = novelty->arrivals[side][cell]++;
        interest = 2 * crossing_interest / length * novelty_fading(seen, 1);
        novelty->last_news = seen == 0 ? state->cycle : novelty->last_news;
    } else if (tape_wrote(&state->sides[side])) {
        interest =
            writing_interest / length * novelty_fading(novelty->writes[side][cell]++, FRESH_WRITES);
    }
    const int fall = JOUST_FLAG_VALUE - tape_flag_height(state, side);
    if (novelty->at_zero[side]) {
        interest += zero_interest * novelty_fading(novelty->zeroes[side]++, 1);
    }
    novelty->at_zero[side] = fall == JOUST_FLAG_VALUE;
    if (fall > novelty->deepest_fall[side]) {
        novelty->deepest_fall[side] = fall;
        novelty->last_news = state->cycle;
        /* A warrior that lowers its own flag is in no danger. */
        interest += tape_is_besieged(state, side) ? flag_interest / JOUST_FLAG_VALUE : 0;
    }
    return interest;
}

float novelty_observe(struct novelty *novelty, const struct stepper *state)
{
    return side_interest(novelty, state, JOUST_LEFT) + side_interest(novelty, state, JOUST_RIGHT);
}
