/* A seeded monkey at the arcade: buttons, sticks, keys, text, clicks, fingers, drops, resizes,
 * changes of focus, and pads coming and going, all at random. */
#ifndef TESTS_ARCADE_MONKEY_H
#define TESTS_ARCADE_MONKEY_H

#include "arcade/sofa.h"

enum { MONKEY_PADS = 3, MONKEY_FILES = 8 };

struct monkey {
    struct sofa sofa;
    struct rng rng;
    long earlier_ticks; /* Before the last restart. */
    bool plugged[MONKEY_PADS];
    const char *files[MONKEY_FILES];
};

/* End it with sofa_end. */
struct monkey monkey_start(uint64_t seed);

/* Does one thing. If that quits the arcade, it is started again. */
void monkey_act(struct monkey *monkey);

long monkey_ticks(const struct monkey *monkey);

/* Lets go of everything, and leaves pad 0 plugged in. */
void monkey_calm(struct monkey *monkey);

#endif
