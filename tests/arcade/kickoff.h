/* Starts a match without the title screen, for tests of the match's own screens. */
#ifndef TESTS_ARCADE_KICKOFF_H
#define TESTS_ARCADE_KICKOFF_H

#include "arcade/sofa.h"
#include "core/shell/match/flow.h"

#define KICKOFF_KEYS ((enum seat)DEVICE_CURSOR_KEYS)
#define KICKOFF_SECOND_KEYS ((enum seat)DEVICE_SECOND_KEYS)
#define KICKOFF_PAD(pad) ((enum seat)(DEVICE_FIRST_PAD + (pad)))

/* `names` has one for each seat, or is NULL. */
struct match_plan kickoff_plan(const struct sofa *sofa, const char *game, struct seats seats,
                               const char *const *names);

void kickoff_open(const struct sofa *sofa, struct scene *scene);
void kickoff(const struct sofa *sofa, const char *game, struct seats seats,
             const char *const *names);

#endif
