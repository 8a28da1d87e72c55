/* What each lesson asks for, and the judging of a try. */
#ifndef GAMES_VOLLEYRING_TRAINING_LESSONS_H
#define GAMES_VOLLEYRING_TRAINING_LESSONS_H

#include "games/volleyring/training/state.h"

struct training_task {
    const char *name; /* These two are yet to be translated. */
    const char *instruction;
    enum volley_shot shot;
    /* The target, as the least and the greatest ring_x. For a block it is where to stand, and a
     * dive has none. */
    int target_from;
    int target_to;
    enum training_feed feed;
};

extern const struct training_task training_tasks[TRAINING_LESSON_COUNT];

/* Of the learner's touch in the last step, which he made as `before`. Undecided if the lesson wants
 * another. */
enum training_verdict training_judge_touch(const struct training_state *state,
                                           const struct volley_player *before);

/* Why that touch was not a better one. */
enum training_verdict training_explain_mishit(const struct training_state *state,
                                              const struct volley_player *before);

/* Why the ring has come down without the touch that was wanted. */
enum training_verdict training_judge_miss(const struct training_state *state);

/* Translated. There is none while it is undecided. */
const char *training_verdict_text(enum training_verdict verdict);

#endif
