/* A course of lessons made ready: their warriors, what they really score, and their examples. */
#ifndef GAMES_JOUST_UI_LESSONS_COURSE_H
#define GAMES_JOUST_UI_LESSONS_COURSE_H

#include "games/joust/analysis/hill_builder.h"
#include "games/joust/ui/lessons/scripts.h"

/* A match with the lesson on the left, and the charge in it that makes the point. */
struct example {
    const char *label;
    struct warrior *opponent;
    struct joust_plan plan;
    int charge;
};

struct lesson {
    const struct lesson_script *script;
    struct warrior *warrior;
    struct warrior *to_beat; /* The same, or a symbol's exercise. */
    struct warrior *partner; /* Whom that plays; or NULL for the house hill. */
    struct hill *hill;       /* Those opponents, with `to_beat` as the challenger. */
    struct example examples[LESSON_MAX_EXAMPLES];
    int example_count;
};

/* Set `script` in a zeroed one. It owns all the warriors and hills: release it with course_free. */
struct course {
    const struct course_script *script;
    struct lesson lessons[COURSE_MAX_LESSONS];

    /* The course's own: */
    struct roster cast;
    int ready;
    struct hill_builder *opponents;
    struct tournament *tournament;
};

/* A job_step that fills the lessons. */
bool course_step(struct job *job, void *context);

void course_free(struct course *course);

#endif
