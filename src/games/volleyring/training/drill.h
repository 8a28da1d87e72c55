/* One try after another: the feeder sends a ring, and the learner's answer is judged. The lessons
 * are made of these, and so are most trials. */
#ifndef GAMES_VOLLEYRING_TRAINING_DRILL_H
#define GAMES_VOLLEYRING_TRAINING_DRILL_H

#include "games/volleyring/rules/fields.h"
#include "games/volleyring/training/lessons.h"

/* As training_judge_touch. */
typedef enum training_verdict training_judge(const struct training_state *state,
                                             const struct volley_player *before);

void training_enter(struct training_state *state, enum training_stage stage);

/* Hangs up the ring for the next try, which begins once the stage is TRAINING_TRYING. */
void training_drill_ready(struct training_state *state);

/* One step of the court. When a try is over it is counted, and the stage is TRAINING_VERDICT. */
void training_drill_step(struct training_state *state, uint8_t input, training_judge *judge,
                         struct sim_events *events);

_Static_assert(offsetof(struct training_state, court) == 0, "the court's fields must fit");

/* Entries for a table of fields, for a struct that is, or begins with, a struct training_state. */
/* clang-format off */
#define TRAINING_FIELD(member) {"drill_" #member, .offset = offsetof(struct training_state, member)}
#define TRAINING_FIELDS \
    VOLLEY_FIELDS, TRAINING_FIELD(lesson), TRAINING_FIELD(feed), TRAINING_FIELD(stage), \
    TRAINING_FIELD(timer), TRAINING_FIELD(hits), TRAINING_FIELD(tries), TRAINING_FIELD(passed), \
    TRAINING_FIELD(verdict), TRAINING_FIELD(move), TRAINING_FIELD(moved), TRAINING_FIELD(struck)
/* clang-format on */

#endif
