/* Real matches between computers, put straight into a scratch folder's data/replays. */
#ifndef TESTS_ARCADE_REPLAYS_SAMPLE_H
#define TESTS_ARCADE_REPLAYS_SAMPLE_H

#include "core/sim/replay.h"
#include "support/scratch.h"

enum { SAMPLE_TO_THE_END = 0 };

struct sample_match {
    const char *game;
    const char *names[2]; /* Each may be NULL. */
    uint32_t ticks;       /* After which it is left. */
    uint8_t value;        /* Of the option. */
    const char *option;   /* The key of one that is not at its default, or NULL. */
    uint64_t seed;
};

/* Release it with replay_free. */
struct replay sample_play(struct sample_match match);

/* Saves it as the arcade would have at that minute of one day, with a title or "". Returns its
 * path. */
const char *sample_put(struct scratch *scratch, struct replay *replay, int minute,
                       const char *title);

/* Both of those. */
const char *sample_add(struct scratch *scratch, struct sample_match match, int minute,
                       const char *title);

#endif
