/* The short count between everyone's being ready and the start. */
#ifndef CORE_SHELL_PARTY_COUNTDOWN_H
#define CORE_SHELL_PARTY_COUNTDOWN_H

#include "core/party/party.h"
#include "core/scene/scene.h"

/* Zeroed, it is not running. */
struct countdown {
    int ticks;
    int beat; /* In ticks. */
};

/* Once a tick. Returns whether it has run out. It goes slowly while a pad has not joined, since
 * someone may be reaching for that. */
bool countdown_tick(struct countdown *count, struct services *services, bool all_ready);

/* Whether it has been seen for long enough that a press is meant to cut it short. */
bool countdown_can_be_cut(const struct countdown *count);

/* The primary button, which shows the count. While that runs there is a line beneath it. */
bool countdown_add(const struct countdown *count, struct ui *ui, const struct party *party,
                   const char *id, const char *label);

#endif
