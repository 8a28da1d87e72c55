/* The arcade with all its games and some pads, and ways to see what it has stored. */
#ifndef TESTS_ARCADE_SOFA_H
#define TESTS_ARCADE_SOFA_H

#include "core/sim/playback.h"
#include "support/driver.h"

struct sofa {
    struct scratch *scratch;
    struct driver *driver;
};

/* At the launcher, with that many identical pads. */
struct sofa sofa_start(int pads);

/* Quits, and starts again on the same data folder. */
void sofa_restart(struct sofa *sofa, int pads);

/* Quits, checks the exit status, and deletes the folder. */
void sofa_end(struct sofa *sofa);

size_t sofa_replay_count(const struct sofa *sofa);

/* The newest replay in the replay folder, verified. The caller frees it. */
struct playback *sofa_last_match(const struct sofa *sofa);

/* Every button that a seat held during the newest replay. */
uint8_t sofa_buttons_used(const struct sofa *sofa, int seat);

#endif
