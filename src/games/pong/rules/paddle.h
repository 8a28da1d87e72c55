/* A paddle on its wall. Places along a wall are columns, or at the sides rows. */
#ifndef GAMES_PONG_RULES_PADDLE_H
#define GAMES_PONG_RULES_PADDLE_H

#include "core/base/common.h"

enum {
    PONG_PADDLE_REACH = 4, /* Columns on each side of the middle of a whole one, at either end. */
    PONG_PADDLE_WIDTH = 2 * PONG_PADDLE_REACH + 1,
    PONG_PADDLE_GEARS = 3,
};

/* How the paddles at the ends behave, or those at the sides. */
struct pong_wall {
    int32_t first; /* The places that a paddle can cover. */
    int32_t last;
    int32_t length;
    int32_t least_length; /* To which a shrinking one comes. */
    /* Ticks from a held paddle's first move to its second, and so on. The last repeats. */
    int32_t delays[PONG_PADDLE_GEARS];
    /* Of a return, by the size of its part: columns in a hundred rows, and at least 100. */
    int32_t slopes[PONG_PADDLE_REACH + 1];
};

struct pong_paddle {
    int32_t start; /* Its first place. */
    int32_t length;
    int32_t heading;    /* -1, 0 or 1: the way that it is being held. */
    int32_t gear;       /* Which of the delays follows its next move. */
    int32_t delay;      /* Ticks until that move. */
    int32_t still_hits; /* Since it last moved. */
};

/* Whole, and in the middle. */
struct pong_paddle pong_paddle_make(const struct pong_wall *wall);

/* One tick of being held that way. */
void pong_paddle_move(struct pong_paddle *paddle, const struct pong_wall *wall, int heading);

/* Takes a cell from its first end if `way` is negative, and else from its last. */
void pong_paddle_chip(struct pong_paddle *paddle, const struct pong_wall *wall, int way);

/* Makes it whole again, where it stands. */
void pong_paddle_mend(struct pong_paddle *paddle, const struct pong_wall *wall);

/* The part that is at a place which it covers: from -PONG_PADDLE_REACH at its first end to
 * PONG_PADDLE_REACH at its last, whatever its length. */
int pong_paddle_part(const struct pong_paddle *paddle, int place);

/* How long a paddle at rest takes to go that far. */
int pong_paddle_ticks(const struct pong_wall *wall, int places);

static inline int pong_wall_middle(const struct pong_wall *wall)
{
    return (wall->first + wall->last) / 2;
}

static inline bool pong_paddle_covers(const struct pong_paddle *paddle, int place)
{
    return place >= paddle->start && place < paddle->start + paddle->length;
}

static inline int pong_paddle_middle(const struct pong_paddle *paddle)
{
    return paddle->start + paddle->length / 2;
}

/* The nearest start to that one at which it is all on the wall. */
static inline int pong_paddle_fit(const struct pong_paddle *paddle, const struct pong_wall *wall,
                                  int start)
{
    return int_clamp(start, wall->first, wall->last + 1 - paddle->length);
}

#endif
