/* What the screens of a match answer as they close. The flow acts on it. */
#ifndef CORE_SHELL_MATCH_ANSWER_H
#define CORE_SHELL_MATCH_ANSWER_H

enum match_answer {
    MATCH_LEAVE,
    MATCH_BACK, /* To the results, if there are any. */
    MATCH_FINISHED,
    MATCH_AGAIN, /* A restart, or a rematch. */
    MATCH_WATCH,
    MATCH_TAKE_OVER,
    MATCH_TRAIN,
};

#endif
