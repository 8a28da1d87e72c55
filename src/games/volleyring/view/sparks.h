/* Specks that fly and fade: bursts, dust, embers, fireworks. A zeroed set is empty. */
#ifndef GAMES_VOLLEYRING_VIEW_SPARKS_H
#define GAMES_VOLLEYRING_VIEW_SPARKS_H

#include "games/volleyring/view/pen.h"
#include "games/volleyring/view/props.h"

enum { VOLLEY_MAX_SPARKS = 128 };

struct volley_spark {
    int x; /* In fine units. */
    int y;
    int vx;
    int vy;
    int life;
    uint32_t colour;
};

struct volley_sparks {
    struct volley_spark items[VOLLEY_MAX_SPARKS];
    int next; /* A new one replaces the oldest. */
};

/* `count` sparks, spread evenly round a point. */
struct volley_burst {
    int x;
    int y;
    int count; /* 1, 2, 4, 8 or 16. */
    int speed; /* Fine units a tick. */
    int life;
    uint32_t colour;
};

void volley_sparks_add(struct volley_sparks *sparks, struct volley_burst burst);
void volley_sparks_step(struct volley_sparks *sparks);
void volley_sparks_draw(const struct volley_sparks *sparks, const struct volley_props *props,
                        struct volley_pen pen);

#endif
