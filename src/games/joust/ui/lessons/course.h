/* The five lessons: what each says, what it really scores, and the matches that show it. */
#ifndef GAMES_JOUST_UI_LESSONS_COURSE_H
#define GAMES_JOUST_UI_LESSONS_COURSE_H

#include "games/joust/hill/house.h"
#include "games/joust/ui/scores/challenge.h"
#include "games/joust/ui/scores/hill_builder.h"

enum { COURSE_MAX_EXAMPLES = 3 };

/* A match with the lesson on the left, and the charge in it that makes the point. */
struct example {
    const char *label;
    struct warrior *opponent;
    struct joust_plan plan;
    int charge;
};

struct lesson {
    const char *title;
    const char *idea;
    int score_in_2009;
    struct warrior *warrior;
    struct hill *hill; /* The house hill, with the lesson as its last warrior. */
    struct example examples[COURSE_MAX_EXAMPLES];
    int example_count;
};

/* It owns all the warriors and hills. Release it with course_free. */
struct course {
    struct roster roster;
    struct lesson lessons[HOUSE_LESSON_COUNT];
    int ready;
    struct hill_builder *house;
    struct tournament *tournament;
};

/* A job_step that fills a zeroed course. */
bool course_step(struct job *job, void *context);
void course_free(struct course *course);

#endif
